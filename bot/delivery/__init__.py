"""Getting messages to Discord. Delivery can fail; the game cannot."""
