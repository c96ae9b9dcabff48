"""The command line: its arguments, and the commands that need no window."""

__version__ = "2.0.0"
