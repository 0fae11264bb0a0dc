"""Keeps tournaments' messages current, and starts the threads of their tables."""
