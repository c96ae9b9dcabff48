"""The screens of Seven Nights, a module for each. `words.night` has the table."""
