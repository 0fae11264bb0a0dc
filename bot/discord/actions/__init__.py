"""What each command and control does. A slash command and its button share one action."""
