"""Royal Turtle, by Gary Kim."""
