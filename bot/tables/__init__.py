"""Lobbies, moves, clocks and computer turns. Knows games and storage, not Discord."""
