"""Trains the evaluators' networks on games that they play themselves."""
