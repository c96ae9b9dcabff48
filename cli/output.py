"""Printing for a console, a pipe, a full disk, or nowhere at all."""

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO

from cli.errors import BadInput


def print_lines(*lines: str) -> None:
    if sys.stdout:
        print_bytes(_encoded("\n".join(lines), sys.stdout))


def print_bytes(data: bytes) -> None:
    if not sys.stdout:  # it was closed, or this is a program with no console
        return
    try:
        _write(data, sys.stdout)
    except OSError as error:
        if not _reader_has_gone(error):
            raise BadInput(f"the output could not be written: {error.strerror}") from None


def warn(message: str) -> None:
    """One line on standard error. If that fails too, there is nowhere left to say so."""
    if sys.stderr:
        with suppress(OSError):
            _write(_encoded(f"tavern-dice: {message}", sys.stderr), sys.stderr)


def give_up(message: str) -> None:
    """Say why the program stops. The Windows app has no console, and would seem to have done nothing."""
    warn(message)
    if sys.platform == "win32" and getattr(sys, "frozen", False) and not sys.stderr:
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Tavern Dice", error_icon)


def _encoded(text: str, stream: TextIO) -> bytes:
    """Plain hyphens, because a console or a pipe may not take the typeset minus."""
    # Windows gives a pipe or a file an old code page, in which most of the world's names are lost.
    code_page = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    plain = f"{text}\n".replace("−", "-").replace("\n", os.linesep)
    return plain.encode("utf-8" if code_page else stream.encoding, errors="backslashreplace")


def _write(data: bytes, stream: TextIO) -> None:
    try:
        stream.buffer.write(data)
        stream.buffer.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or closing it would fail again
        raise


def _reader_has_gone(error: OSError) -> bool:
    """A reader that has all it wants, as `head` does, is no fault. Windows calls it an invalid argument."""
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)
