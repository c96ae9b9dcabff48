"""What lies outside the window: the clipboard, other programs, and files that the player brings."""

import base64
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import pygame

from ui.inputs import command_of
from ui.page import IN_BROWSER, tavern

MOST_BYTES = 65 * 2**20
"""How much of an imported file is read. It is more than a save may hold, so that the reader can say so."""


class Brought(NamedTuple):
    name: str
    data: bytes | None
    """None if it could not be read."""


class System(Protocol):
    def copy(self, text: str) -> bool:
        """Put text on the clipboard, if there is one."""

    def pasted(self, events: list[pygame.event.Event]) -> str:
        """What the player has just pasted, if anything."""

    def open(self, path: str | None) -> bool:
        """Show a file or a folder in another program. In a browser, with no path, the last download."""

    def pick_file(self) -> bool:
        """Ask for a file, which then turns up in `brought`. False where files can only be dropped."""

    def bring(self, path: str) -> None:
        """As if it had been dropped. A browser has no paths."""

    def brought(self, events: list[pygame.event.Event]) -> list[Brought]: ...


class Desktop:
    def __init__(self) -> None:
        self._paths: list[str] = []
        _restore_library_path()

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def pasted(self, events: list[pygame.event.Event]) -> str:
        try:
            return pygame.scrap.get_text() if any(command_of(event) == "v" for event in events) else ""
        except (pygame.error, UnicodeError):
            return ""

    def open(self, path: str | None) -> bool:
        import subprocess

        try:
            if sys.platform == "win32":
                with _own_libraries_hidden():
                    os.startfile(str(path))
            else:
                opener = "open" if sys.platform == "darwin" else "xdg-open"
                subprocess.Popen([opener, str(path)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        except OSError:
            return False
        return True

    def pick_file(self) -> bool:
        return False

    def bring(self, path: str) -> None:
        self._paths.append(path)

    def brought(self, events: list[pygame.event.Event]) -> list[Brought]:
        paths, self._paths = self._paths + [e.file for e in events if e.type == pygame.DROPFILE], []
        return [_read(Path(path)) for path in paths]


def _restore_library_path() -> None:
    """The packaged app puts its own libraries first, which can break a program that inherits the path.

    That is `xdg-open`, or the `fc-list` that pygame finds fonts with. Our own loader has read it already.
    """
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original


@contextmanager
def _own_libraries_hidden() -> Iterator[None]:
    """On Windows the packaged app's folder of libraries is a setting of the process, which is inherited."""
    if sys.platform == "win32" and (folder := getattr(sys, "_MEIPASS", None)):
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(folder)
    else:
        yield


def _read(path: Path) -> Brought:
    try:
        with path.open("rb") as file:
            return Brought(path.name, file.read(min(path.stat().st_size, MOST_BYTES)))
    except (OSError, ValueError):
        return Brought(path.name, None)


class Web:
    """See `web/clipboard.js` and `web/files.js` for the other half."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def copy(self, text: str) -> bool:
        return bool(self._page.copy(json.dumps(text)))

    def pasted(self, events: list[pygame.event.Event]) -> str:
        return str(json.loads(str(self._page.pasted())))

    def open(self, path: str | None) -> bool:
        self._page.openDownload()
        return True

    def pick_file(self) -> bool:
        self._page.pickFile()
        return True

    def bring(self, path: str) -> None:
        pass

    def brought(self, events: list[pygame.event.Event]) -> list[Brought]:
        files = json.loads(str(self._page.brought()))
        return [Brought(name, None if data is None else base64.b64decode(data)) for name, data in files]


def open_system() -> System:
    if IN_BROWSER:
        return Web(tavern())
    return Desktop()
