"""The coach's messages: hints, reviews and puzzles."""
