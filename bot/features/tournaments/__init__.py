"""Tournaments: their rules, the director that runs their rounds, and their messages."""
