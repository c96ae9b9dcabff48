"""Printing for a console or a pipe."""

import errno
import os
import sys

from cli.arguments import BadInput


def print_lines(*lines: str) -> None:
    """Plain hyphens, because a console or a pipe may not take the typeset minus."""
    if sys.stdout:
        text = "\n".join([*lines, ""]).replace("−", "-").replace("\n", os.linesep)
        print_bytes(text.encode(sys.stdout.encoding, errors="backslashreplace"))


def print_bytes(data: bytes) -> None:
    if not sys.stdout:  # it was closed, or this is a program with no console
        return
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or closing it would fail again
        # A reader that has all it wants, as `head` does, is no fault. Windows calls it an invalid argument.
        if not isinstance(error, BrokenPipeError) and error.errno != errno.EINVAL:
            raise BadInput(f"the output could not be written: {error.strerror}") from None
