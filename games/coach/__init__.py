"""Hints, reviews and puzzles, for any game that has an evaluator."""
