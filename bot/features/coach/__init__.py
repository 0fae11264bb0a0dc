"""Hints, reviews and the daily puzzle."""
