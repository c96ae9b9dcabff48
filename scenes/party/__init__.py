"""The game master's table."""
