"""What Discord should show of each table, against what it is known to show."""
