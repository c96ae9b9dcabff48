"""The error that the command line expects."""


class BadInput(Exception):
    """One line for the player, and exit status 2."""
