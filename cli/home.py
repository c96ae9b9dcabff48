"""Refuses a folder for the saves that cannot exist."""

import errno
import os
import sys
from pathlib import Path

from cli.errors import BadInput
from cli.output import warn
from saves.storage.disk import data_folder

VARIABLE = "TAVERN_DICE_HOME"
WINDOWS_NAME_ERRORS = (123, 161, 206)
"""An invalid name, a bad path, and a name too long."""
LONGEST_NAME = 255


def check_name() -> Path:
    """All that the window asks. Any other obstacle may be gone later, so it plays on, unsaved."""
    try:
        folder = data_folder()
    except RuntimeError:
        raise _refusal("there is no such home folder") from None
    except OSError as error:
        raise _refusal(error.strerror) from None
    first, *_ = Path(os.environ.get(VARIABLE, "")).parts or [""]
    if first.startswith("~") and first != "~" and not os.path.lexists(Path(first).expanduser()):
        raise _refusal("there is no such home folder")  # Windows makes one up for any user
    if any(len(name) > LONGEST_NAME for name in folder.parts):  # Windows may only say that it is missing
        raise _refusal("a name in it is too long")
    # A system does not look at the names that follow a missing one, so each is tried where it will look.
    there = _nearest(folder)
    for path in (folder, *(there / name for name in folder.relative_to(there).parts)):
        try:
            path.stat()
        except OSError as error:
            if _is_bad_name(error):
                raise _refusal(error.strerror) from None
    return folder


def check_folder() -> None:
    """Checks the data folder. A file in the way is only warned of, since scripts expect a record."""
    there = _nearest(check_name())
    if not os.path.isdir(there):  # noqa: PTH112  (`Path.is_dir` may raise)
        warn(str(_refusal(f"{_short(there)!r} is not a folder")))


def _is_bad_name(error: OSError) -> bool:
    if sys.platform == "win32":
        return error.winerror in WINDOWS_NAME_ERRORS
    return error.errno == errno.ENAMETOOLONG


def _nearest(folder: Path) -> Path:
    """The longest start of the path that exists."""
    return next(filter(os.path.lexists, (folder, *folder.parents)), Path(folder.anchor))


def _short(path: Path | str) -> str:
    text = str(path)
    return text if len(text) <= 100 else f"{text[:50]}...{text[-47:]}"


def _refusal(why: str | None) -> BadInput:
    if home := os.environ.get(VARIABLE):
        return BadInput(f"{VARIABLE} cannot be {_short(home)!r}: {why}")
    return BadInput(f"there is no folder for the saves, so set {VARIABLE}: {why}")
