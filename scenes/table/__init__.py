"""The table that the three games share, made of parts."""
