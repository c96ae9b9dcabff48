"""The words of the table, in every mode."""
