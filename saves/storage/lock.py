"""What the game needs from the lock that makes one copy of it the owner of the saves."""

from enum import StrEnum, auto
from typing import Protocol


class Holder(StrEnum):
    """Who has the lock."""

    UNKNOWN = auto()
    """A browser answers a moment after it is asked."""
    US = auto()
    OTHER = auto()
    PRACTICE = auto()
    """Another copy, which is only practising and gives way to anyone."""
    UNSAVED = auto()
    """Another copy, with progress that it has not been able to save."""
    FIRST_RELEASE = auto()
    """A copy that cannot be asked to let go, and would not notice the lock being seized."""


class Lock(Protocol):
    """It lapses when its holder is killed. No method raises, and none waits."""

    def claim(self) -> None:
        """Take the lock if it is free."""

    def ask(self) -> None:
        """Ask its holder to let go, and take it as soon as it is free."""

    def seize(self) -> None:
        """Take it from a holder that has not let go, which can then write nothing more."""

    def holder(self) -> Holder:
        """Called every frame."""

    def announce(self, holder: Holder) -> None:
        """Set what `holder` answers in the other copies while the lock is ours."""

    def wanted(self) -> bool:
        """Whether another copy is waiting for us to `release` it."""

    def release(self) -> None:
        """Let go, or stop asking."""
