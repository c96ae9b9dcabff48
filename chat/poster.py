"""The queue of posts for one webhook, which keeps to Discord's limits on length, mentions and rate.

They are in its developer documentation, under Execute Webhook and Rate Limits.
"""

import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from http import HTTPStatus
from math import isfinite

from chat.transport import Reply, Transport
from words.party import chat as words

LONGEST_POST = 2000
SUPPRESS_EMBEDS = 1 << 2
MOST_WAITING = 200
FIRST_RETRY, LONGEST_RETRY = 2.0, 60.0
WORTH_SAYING = 10
"""A wait for the rate limit of more seconds than this counts as a failure."""
_GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


class Poster:
    def __init__(self, address: str, transport: Transport, tell: Callable[[str], None]) -> None:
        # Without `wait`, Discord does not report a message that it failed to keep.
        self._url = f"{address}{'&' if '?' in address else '?'}wait=true"
        self._transport, self._tell = transport, tell
        self._waiting = deque[str]()
        self._sending = ""
        self._in_flight = self._stopped = False
        self._pause, self._retry = 0.0, FIRST_RETRY
        self.failure = ""
        """Why posting is failing, for as long as it is."""

    @property
    def waiting(self) -> int:
        return len(self._waiting) + bool(self._sending)

    @property
    def warning(self) -> str:
        return words.failing(self.failure, self.waiting) if self.failure else ""

    def add(self, text: str, delay: float = 0) -> None:
        """`delay` holds the queue for so many seconds, unless it is on the move already."""
        if self._stopped:
            return
        if not self.waiting:
            self._pause = max(self._pause, delay)
        self._waiting.extend(_pieces(text))
        while len(self._waiting) > MOST_WAITING:
            self._waiting.popleft()
            self._fail(words.BACKLOG)

    def work(self, seconds: float) -> None:
        self._pause -= seconds
        if self._in_flight:
            if reply := self._transport.reply():
                self._in_flight = False
                self._hear(reply)
        elif self.waiting and self._pause <= 0:
            self._send()

    def _send(self) -> None:
        """Whatever has gathered goes as one post, as far as it fits."""
        while (
            self._waiting
            and _length(joined := f"{self._sending}\n\n{self._waiting[0]}".strip()) <= LONGEST_POST
        ):
            self._sending = joined
            self._waiting.popleft()
        body = {"content": self._sending, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
        self._in_flight = True
        self._transport.post(self._url, json.dumps(body))

    def _hear(self, reply: Reply) -> None:
        spent = reply.headers.get("x-ratelimit-remaining") == "0"
        self._pause = _seconds(reply.headers.get("x-ratelimit-reset-after")) if spent else 0
        if reply.status in (HTTPStatus.OK, HTTPStatus.NO_CONTENT):
            if self.failure:
                self._tell(words.RECOVERED)
            self._sending, self._retry, self.failure = "", FIRST_RETRY, ""
        elif reply.status == HTTPStatus.TOO_MANY_REQUESTS:
            self._pause = max(self._pause, _retry_after(reply) or FIRST_RETRY)
            if self._pause > WORTH_SAYING:
                self._fail(words.TOO_FAST)
        elif reply.status in _GONE:  # Discord restricts whoever keeps trying one of these
            self._stopped, self._sending = True, ""
            self._waiting.clear()
            self._fail(words.GONE)
        elif not reply.status or reply.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            self._pause, self._retry = self._retry, min(2 * self._retry, LONGEST_RETRY)
            self._fail(words.answered(reply.status) if reply.status else words.UNREACHABLE)
        else:  # this post would be refused again
            self._sending = ""
            self._fail(words.answered(reply.status))

    def _fail(self, cause: str) -> None:
        if cause != self.failure:
            self.failure = cause
            self._tell(self.warning)


def _length(text: str) -> int:
    """In UTF-16 units, which is never less than in characters."""
    return len(text.encode("utf-16-le")) // 2


def _pieces(text: str) -> Iterator[str]:
    """The text in posts that are short enough, broken between lines where it can be."""
    half, piece = LONGEST_POST // 2, ""
    for line in text.splitlines():
        for part in (line[start : start + half] for start in range(0, len(line), half)):
            if _length(f"{piece}\n{part}") > LONGEST_POST and piece:
                yield piece
                piece = ""
            piece = f"{piece}\n{part}" if piece else part
    if piece:
        yield piece


def _seconds(value: str | float | None) -> float:
    with suppress(TypeError, ValueError):
        return seconds if isfinite(seconds := float(value or 0)) else 0
    return 0


def _retry_after(reply: Reply) -> float:
    """A browser may not be shown the header, and a refusal from in front of Discord has no JSON."""
    with suppress(ValueError, TypeError, KeyError):
        return _seconds(json.loads(reply.body)["retry_after"])
    return _seconds(reply.headers.get("retry-after"))
