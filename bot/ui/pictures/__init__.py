"""Pictures without words, so that one serves every language."""
