"""The words of Seven Nights: a module for each screen, and `night` for the table."""
