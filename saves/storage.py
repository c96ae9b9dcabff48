"""What the game needs from a place that keeps files."""

from typing import Protocol


class Taken(OSError):
    """Another copy of the game has written this file since we read it."""


class Storage(Protocol):
    """Every method may raise `OSError`."""

    def names(self) -> list[str]: ...

    def read(self, name: str) -> bytes | None:
        """The file, or None if there is none."""

    def write(self, name: str, data: bytes, backup: str | None = None) -> None:
        """Replace the file whole or not at all, and keep what it held under the name `backup`."""

    def rename(self, name: str, new_name: str) -> None: ...

    def claim(self, name: str) -> bool:
        """Reserve the name for this copy of the game. False if another copy has it."""

    def hand_over(self, name: str, data: bytes) -> str:
        """Give the player a file to keep, and say where it went."""

    def close(self) -> None: ...
