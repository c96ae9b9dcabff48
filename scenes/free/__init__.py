"""Free play: its table, a replay at it, and the record."""
