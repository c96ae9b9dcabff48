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
        """A ledger's pages may be left out."""

    def read(self, name: str) -> bytes | None:
        """The file, or None if there is none."""

    def write(self, name: str, data: bytes, copies: Mapping[str, str], backup: str | None) -> None:
        """Replace the file whole or not at all, and only while the lock is ours.

        `copies` maps new names to the files to copy there. They are made first, unless they exist,
        and the write fails if they do. What the file held goes to `backup`, if there is room.
        """

    def rename(self, name: str, new_name: str) -> None: ...

    def delete(self, name: str) -> None:
        """If it exists."""

    def fullness(self) -> float:
        """How much of its room is used, from 0 to 1. It does not raise."""

    def path(self, name: str) -> str | None:
        """Where the player can find a file, if they can reach it at all."""

    def export(self, name: str, data: bytes) -> str | None:
        """Give the player a file to keep. Returns its path, or None for a browser's download."""

    def importable(self) -> list[str]:
        """The paths of backups and parties among the exports and the player's downloads, newest first."""
