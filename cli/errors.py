"""The error that the command line expects."""


class BadInput(Exception):
    """The command prints this error as one line, and exits with status 2."""
