"""What a tournament shows: its card, its standings and its podium."""
