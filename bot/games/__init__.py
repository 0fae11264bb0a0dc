"""All that shows a game: a folder for each, and the registry that lists them."""
