"""Printing for a console or a pipe."""

import os
import sys


def print_lines(*lines: str) -> None:
    """Plain hyphens, because a console or a pipe may not take the typeset minus."""
    try:
        print("\n".join(lines).replace("−", "-"), flush=True)
    except BrokenPipeError:  # the reader has all it wants, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
