"""Runs the coach's thinking in a worker, and keeps what comes of it."""
