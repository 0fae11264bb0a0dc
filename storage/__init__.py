"""All SQL: the store, its migrations and its queries."""
