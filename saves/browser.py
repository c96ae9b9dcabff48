"""Storage in a browser: localStorage, reached through the page's `tavern` object.

The page catches what localStorage throws, because a JavaScript exception does not become a
Python one. See `web/page.js`.
"""

import base64
import json
from typing import Any

from saves.storage import Taken


class Browser:
    def __init__(self, page: Any) -> None:
        self._page = page
        self._seen: dict[str, bytes | None] = {}

    def names(self) -> list[str]:
        return sorted(json.loads(str(self._page.names())))

    def read(self, name: str) -> bytes | None:
        text = json.loads(str(self._page.read(name)))
        return None if text is None else str(text).encode(errors="replace")

    def write(self, name: str, data: bytes, backup: str | None = None) -> None:
        previous = self.read(name)
        if backup and previous != self._seen.get(name):
            raise Taken(name)
        if backup and previous:
            self._put(backup, previous)
        self._put(name, data)
        self._seen[name] = data

    def rename(self, name: str, new_name: str) -> None:
        self._put(new_name, self.read(name) or b"")
        self._page.remove(name)
        self._seen[name] = None

    def claim(self, name: str) -> bool:
        """Tabs cannot lock each other out: `write` notices another's work instead."""
        self._seen[f"{name}.json"] = self.read(f"{name}.json")
        return True

    def hand_over(self, name: str, data: bytes) -> str:
        self._page.download(name, base64.b64encode(data).decode())
        return f"your downloads, as {name}"

    def close(self) -> None:
        pass

    def _put(self, name: str, data: bytes) -> None:
        if not self._page.write(name, data.decode(errors="replace")):
            raise OSError(0, "the browser refused to store it")
