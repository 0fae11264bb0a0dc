"""Tournaments: pairing and scoring, and the service that opens each round's tables."""
