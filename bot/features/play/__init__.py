"""Opening a table, taking a seat, moving, and finding one's way."""
