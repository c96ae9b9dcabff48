"""The words of free play's results and record."""
