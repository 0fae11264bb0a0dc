"""Slash commands, a few lines each, and the listeners for presses and gateway events."""
