"""How Royal Turtle looks."""
