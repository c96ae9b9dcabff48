"""Why something is not saved. These are facts: the scenes put them into words."""

import errno
from enum import Enum, auto


class Trouble(Enum):
    NEWER = auto()
    """The file is from a later release, and is left alone."""
    UNOPENABLE = auto()
    """The file could not be opened, and is left alone."""
    FULL = auto()
    DENIED = auto()
    WRITE_FAILED = auto()
    TOO_LARGE = auto()
    INVALID = auto()
    """The document holds something that could not be read back."""
    NOT_OURS = auto()

    @property
    def may_pass(self) -> bool:
        """Whether the same write is worth trying again."""
        return self in (Trouble.FULL, Trouble.DENIED, Trouble.WRITE_FAILED)


def trouble_from(error: OSError) -> Trouble:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Trouble.FULL
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Trouble.DENIED
    return Trouble.WRITE_FAILED
