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

MOST_BYTES = 300 * 2**20
"""Of a file that is brought: more than any save may be, so that the reader can say so."""


class Brought(NamedTuple):
    name: str
    data: bytes | None
    """None if it could not be read."""


class System(Protocol):
    def copy(self, text: str) -> bool:
        """Put text on the clipboard, if there is one."""

    def open(self, path: str | None) -> bool:
        """Show a file or a folder in another program. In a browser, with no path, the last download."""

    def pick_file(self) -> bool:
        """Ask for a file, which then turns up in `brought`. False where files can only be dropped."""

    def brought(self, events: list[pygame.event.Event]) -> list[Brought]: ...


class Desktop:
    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def open(self, path: str | None) -> bool:
        import subprocess

        try:
            if sys.platform == "win32":
                with _own_libraries_hidden():
                    os.startfile(str(path))
            else:
                opener = "open" if sys.platform == "darwin" else "xdg-open"
                quiet = subprocess.DEVNULL
                subprocess.Popen([opener, str(path)], stdout=quiet, stderr=quiet, env=_players_environment())
        except OSError:
            return False
        return True

    def pick_file(self) -> bool:
        return False

    def brought(self, events: list[pygame.event.Event]) -> list[Brought]:
        return [_read(Path(event.file)) for event in events if event.type == pygame.DROPFILE]


def _players_environment() -> dict[str, str]:
    """As it was before the packaged app put its own libraries first, which would break other programs."""
    if not getattr(sys, "frozen", False):
        return dict(os.environ)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    if sys.platform == "linux":
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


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
    """See `web/page.js` for the other half."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def copy(self, text: str) -> bool:
        return bool(self._page.copy(json.dumps(text)))

    def open(self, path: str | None) -> bool:
        return bool(self._page.openDownload())

    def pick_file(self) -> bool:
        self._page.pickFile()
        return True

    def brought(self, events: list[pygame.event.Event]) -> list[Brought]:
        files = json.loads(str(self._page.brought()))
        return [Brought(name, None if data is None else base64.b64decode(data)) for name, data in files]


def open_system() -> System:
    if sys.platform == "emscripten":
        import platform

        return Web(platform.window.tavern)
    return Desktop()
