"""Tools for pictures. A picture holds no words, so that one serves every language."""
