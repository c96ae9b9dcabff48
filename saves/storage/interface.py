"""What the game needs from a place that keeps files."""

from collections.abc import Mapping
from typing import Protocol

from saves.storage.lock import Lock


class NotOurs(OSError):
    """Another copy of the game has taken the saves over, or has written this file."""


class Storage(Protocol):
    """Every method may raise `OSError`."""

    @property
    def lock(self) -> Lock: ...

    def names(self) -> list[str]:
        """Every file, the pages of ledgers included."""

    def read(self, name: str) -> bytes | None:
        """The file, or None if there is none."""

    def write(self, name: str, data: bytes, copies: Mapping[str, str], backup: str | None) -> None:
        """Replace the file whole or not at all, and only while the lock is ours.

        `copies` maps new names to the files to copy there. They are made first, unless they exist,
        and the write fails if they do. What the file held goes to `backup`, if there is room.
        """

    def write_together(self, files: Mapping[str, bytes]) -> None:
        """Writes all of the files or none, even if the game is killed on the way."""

    def finish_writing(self) -> None:
        """Tidies up after a `write_together` that was cut off. It does not raise."""

    def delete(self, name: str) -> None:
        """Deletes the file, if it exists."""

    def fullness(self) -> float:
        """How much of its room is used, from 0 to 1. It does not raise."""

    def crowded(self) -> bool:
        """Whether others hold more of its room than the game does. It does not raise."""

    def path(self, name: str) -> str | None:
        """Where the player can find a file, if they can reach it at all."""

    def export(self, name: str, data: bytes) -> str | None:
        """Give the player a file to keep. Returns its path, or None for a browser's download."""

    def importable(self) -> list[str]:
        """The paths of the files that the player may want to import, newest first."""
