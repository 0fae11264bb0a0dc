"""Messages as values, the screens that games share, and drawing tools."""
