"""How Camel Up looks."""
