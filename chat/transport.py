"""Sends one request at a time without waiting for it: on a thread, or in a browser through the page."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from ssl import SSLContext

TIMEOUT, MOST_BYTES = 15, 2**16
HEADERS = {"Content-Type": "application/json", "User-Agent": "DiscordBot (tavern-dice, 2)"}


class Reply(NamedTuple):
    status: int
    """It is 0 if no answer came."""
    headers: dict[str, str]
    """Their names are in lower case."""
    body: str


class Transport(Protocol):
    def post(self, url: str, body: str) -> None: ...

    def reply(self) -> Reply | None:
        """The answer to the latest request, once there is one."""


@cache
def _trust() -> "SSLContext":
    import ssl

    import certifi

    return ssl.create_default_context(cafile=certifi.where())


class OnAThread:
    def __init__(self) -> None:
        self._reply: Reply | None = None

    def post(self, url: str, body: str) -> None:
        from threading import Thread

        self._reply = None
        Thread(target=self._request, args=(url, body), name="chat", daemon=True).start()

    def reply(self) -> Reply | None:
        return self._reply

    def _request(self, url: str, body: str) -> None:
        """It follows no redirect, so the address goes nowhere else."""
        from contextlib import closing
        from http.client import HTTPConnection, HTTPException, HTTPSConnection

        scheme, host, path, query, _ = urlsplit(url)
        try:
            connection = (
                HTTPSConnection(host, timeout=TIMEOUT, context=_trust())
                if scheme == "https"
                else HTTPConnection(host, timeout=TIMEOUT)
            )
            with closing(connection):
                connection.request("POST", f"{path}?{query}", body, HEADERS)
                response = connection.getresponse()
                headers = {name.lower(): value for name, value in response.getheaders()}
                self._reply = Reply(
                    response.status, headers, response.read(MOST_BYTES).decode(errors="replace")
                )
        except (OSError, OverflowError, HTTPException):
            self._reply = Reply(0, {}, "")


class ThroughThePage:
    """See `web/page.js` for the other half."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def post(self, url: str, body: str) -> None:
        self._page.post(url, body)

    def reply(self) -> Reply | None:
        answer = json.loads(str(self._page.reply()))
        return answer and Reply(*answer)
