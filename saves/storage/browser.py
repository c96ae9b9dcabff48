"""Storage in a browser: localStorage and a lock, reached through the page's `tavern` object.

Only ASCII crosses over, so text goes as JSON. The page catches what localStorage throws, because a
JavaScript exception does not become a Python one. See `web/storage.js`.
"""

import base64
import errno
import json
import zlib
from collections.abc import Mapping
from typing import Any

from saves.format.codec import MOST_BYTES
from saves.storage.interface import NotOurs
from saves.storage.lock import Holder
from saves.storage.names import PAGES

QUOTA = 2_600_000
"""How many letters the least generous browsers let a site store."""


class BrowserLock:
    def __init__(self, page: Any) -> None:
        self._page = page

    def claim(self) -> None:
        self._page.claim()

    def ask(self) -> None:
        self._page.ask()

    def seize(self) -> None:
        self._page.seize()

    def holder(self) -> Holder:
        return Holder(str(self._page.holder()))

    def announce(self, holder: Holder) -> None:
        self._page.announce(holder.value)

    def wanted(self) -> bool:
        """The page hands the lock over by itself, since a tab in the background runs no frames."""
        return False

    def release(self) -> None:
        self._page.release()


class Browser:
    def __init__(self, page: Any) -> None:
        self._page = page
        self.lock = BrowserLock(page)

    def names(self) -> list[str]:
        return sorted(json.loads(str(self._page.names())))

    def read(self, name: str) -> bytes | None:
        text = json.loads(str(self._page.read(json.dumps(name))))
        data = None if text is None else str(text).encode(errors="replace")
        return _unpacked(data) if data and name.startswith(PAGES) else data

    def write(self, name: str, data: bytes, copies: Mapping[str, str], backup: str | None) -> None:
        order = {"name": name, "text": _packed(name, data), "copies": dict(copies), "backup": backup}
        _check(self._page.write(json.dumps(order)))

    def write_together(self, files: Mapping[str, bytes]) -> None:
        texts = {name: _packed(name, data) for name, data in files.items()}
        _check(self._page.writeTogether(json.dumps(texts)))

    def finish_writing(self) -> None:
        pass

    def delete(self, name: str) -> None:
        _check(self._page.remove(json.dumps(name)))

    def fullness(self) -> float:
        own, _ = self._usage()
        return 1 - int(str(self._page.free(max(0, QUOTA - own)))) / QUOTA

    def crowded(self) -> bool:
        own, others = self._usage()
        return others > own

    def _usage(self) -> tuple[int, int]:
        """How many letters the game holds, and how many the other pages of its site do."""
        own, others = json.loads(str(self._page.usage()))
        return own, others

    def path(self, name: str) -> None:
        return None

    def importable(self) -> list[str]:
        return []

    def export(self, name: str, data: bytes) -> None:
        self._page.download(name, base64.b64encode(data).decode())


def _packed(name: str, data: bytes) -> str:
    """Pages are compressed: room is short here, and nobody can read the files anyway."""
    return (base64.b64encode(zlib.compress(data)) if name.startswith(PAGES) else data).decode()


def _unpacked(data: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(base64.b64decode(data), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        return data  # for the reader to refuse


def _check(answer: object) -> None:
    match str(answer):
        case "not_ours":
            raise NotOurs
        case "full":
            raise OSError(errno.ENOSPC, "the browser's storage is full")
        case "denied":
            raise OSError(errno.EACCES, "the browser allows no storage")
