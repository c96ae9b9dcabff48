"""The parts of the table that are drawn, each painted from one frozen value."""
