"""HTTP and WebSockets, on a thread of their own. It lets phones in or keeps them out, and knows no rule."""

import asyncio
import json
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple

from aiohttp import WSCloseCode, WSMsgType, web

from play.party.command import WATCHER, Actor
from play.party.standing import MOST_PLAYERS
from remote.addresses import origin_of
from remote.invitation import Invitation
from remote.page_files import page_files
from words.party import phone as words
from words.party.phone import Ending

PROTOCOL, SOCKET = "tavern-dice", "socket"
MOST_BYTES, MOST_CONNECTIONS, MOST_TABS = 4096, 64, 3
MOST_WATCHERS = MOST_CONNECTIONS - MOST_TABS * (MOST_PLAYERS + 1)
"""The other connections are kept for the seats and the game master."""
MOST_STREAMS = 256
"""A browser opens several streams to load the page, so there may be more of those than of phones."""
MESSAGES_A_SECOND, BURST = 8, 20
MOST_UNSENT, SEND_SECONDS = 64, 5
SETTLE_SECONDS = 0.05
"""This is long enough for a stream that was accepted to be counted, or for a last message to be written."""
PING_SECONDS, IDLE_SECONDS = 20, 10
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}

_SILENCE = logging.Logger("remote", logging.CRITICAL + 1)
"""A request may hold secrets, and a stranger's malformed one is nothing to tell the game master of."""


class Connection:
    """One open page. `send` and `end` may be called from any thread, and never wait."""

    def __init__(self, link: str, key: str, transport: asyncio.Transport) -> None:
        self.link, self.key = link, key
        self.transport, self._loop = transport, asyncio.get_running_loop()
        self._unsent = asyncio.Queue[str | None]()
        self._allowance, self._heard_at = float(BURST), monotonic()

    def send(self, text: str) -> None:
        self._loop.call_soon_threadsafe(self.queue, text)

    def end(self, ending: Ending) -> None:
        self.send(json.dumps({"type": "end", **ending._asdict()}))
        self._loop.call_soon_threadsafe(self.queue, None)

    def floods(self) -> bool:
        """Count a message, and say whether it is one too many."""
        now = monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._heard_at) * MESSAGES_A_SECOND) - 1
        self._heard_at = now
        return self._allowance < 0

    async def write_to(self, stream: web.WebSocketResponse) -> None:
        """A phone that stops reading is dropped."""
        try:
            while (text := await self._unsent.get()) is not None:
                await asyncio.wait_for(stream.send_str(text), SEND_SECONDS)
            await stream.close(code=WSCloseCode.POLICY_VIOLATION)
        except (TimeoutError, ConnectionError):
            self.transport.abort()

    def queue(self, text: str | None) -> None:
        """Only the server's thread may call this. None closes the connection."""
        if self._unsent.qsize() < MOST_UNSENT:
            self._unsent.put_nowait(text)
        else:
            self.transport.abort()


class Arrived(NamedTuple):
    connection: Connection


class Said(NamedTuple):
    connection: Connection
    text: str | bytes


class Left(NamedTuple):
    connection: Connection


class Server:
    def __init__(self, listener: socket.socket, invitation: Callable[[], Invitation]) -> None:
        self.inbox = SimpleQueue[Arrived | Said | Left]()
        self._listener, self._invitation, self._files = listener, invitation, page_files()
        self._connections: list[Connection] = []
        self._started = Event()
        self._thread = Thread(target=lambda: asyncio.run(self._serve()), name="phones", daemon=True)
        self._thread.start()
        self._started.wait()

    def send_all(self, messages: list[tuple[Connection, str]]) -> None:
        """Hand many messages over at once, since each wakening of the thread holds the frame up."""

        def queue() -> None:
            for connection, text in messages:
                connection.queue(text)

        self._loop.call_soon_threadsafe(queue)

    def stop(self, ending: Ending) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set_result, ending)
        self._thread.join()

    async def _serve(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(lambda loop, context: None)
        self._stopping: asyncio.Future[Ending] = self._loop.create_future()
        self._started.set()
        self._http = web.Server(
            self._answer, access_log=None, logger=_SILENCE, keepalive_timeout=IDLE_SECONDS
        )
        listening = await self._loop.create_server(self._protocol, sock=self._listener)
        ending = await self._stopping
        listening.close()
        for connection in self._connections:
            connection.end(ending)
        self._http.pre_shutdown()
        await asyncio.sleep(SETTLE_SECONDS)
        await self._http.shutdown(0.1)

    def _protocol(self) -> asyncio.Protocol:
        self._loop.call_later(SETTLE_SECONDS, self._make_room)
        return self._http()

    def _make_room(self) -> None:
        """When streams run out, the oldest that are not phones' make way."""
        phones = {connection.transport for connection in self._connections}
        streams = [each for each in self._http.connections if each.transport]
        for stream in [each for each in streams if each.transport not in phones][
            : max(0, len(streams) - MOST_STREAMS)
        ]:
            stream.force_close()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        """Only the last part of the path counts, so a proxy may keep its prefix or strip it."""
        name = request.path.rpartition("/")[2]
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405, headers=HEADERS)
        if name == SOCKET:
            return await self._converse(request)
        if (file := self._files.get(name)) is None:
            return web.Response(status=404, headers=HEADERS)
        headers = HEADERS | {"Content-Type": file.type}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.zipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.data, headers=headers)

    async def _converse(self, request: web.BaseRequest) -> web.StreamResponse:
        """The page gives its secrets as subprotocols, which unlike a query stay out of a proxy's log."""
        offered = [each.strip() for each in request.headers.get("Sec-WebSocket-Protocol", "").split(",")]
        protocol, link, key, *_ = (*offered, "", "")
        stream = web.WebSocketResponse(
            protocols=[PROTOCOL],
            heartbeat=PING_SECONDS,
            max_msg_size=MOST_BYTES + 1,
            compress=False,
            timeout=1,
        )
        if protocol != PROTOCOL or not self._is_our_page(request) or not stream.can_prepare(request):
            return web.Response(status=403, headers=HEADERS)
        await stream.prepare(request)
        assert request.transport is not None
        connection = Connection(link, key, request.transport)
        if refusal := self._refusal(connection):
            connection.end(refusal)
            await connection.write_to(stream)
            return stream
        self._connections.append(connection)
        self.inbox.put(Arrived(connection))
        writing = asyncio.create_task(connection.write_to(stream))
        try:
            await self._listen(connection, stream, writing)
        finally:
            writing.cancel()
            with suppress(ValueError):
                self._connections.remove(connection)
            self.inbox.put(Left(connection))
        return stream

    async def _listen(
        self, connection: Connection, stream: web.WebSocketResponse, writing: asyncio.Task[None]
    ) -> None:
        async for message in stream:
            if connection.floods():
                connection.end(words.FLOOD)
                await writing
                return
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                self.inbox.put(Said(connection, message.data))

    def _is_our_page(self, request: web.BaseRequest) -> bool:
        ours = [f"{scheme}://{request.headers.get('Host')}" for scheme in ("http", "https")]
        public = self._invitation().public_url
        return request.headers.get("Origin") in [*ours, *([origin_of(public)] if public else [])]

    def _refusal(self, new: Connection) -> Ending | None:
        """A seat's oldest connection makes way for a new one: a sleeping phone leaves its own behind."""
        if (actor := self._actor_of(new)) is None:
            return words.LINK_ENDED
        alike = [each for each in self._connections if self._actor_of(each) == actor]
        if actor != WATCHER and len(alike) >= MOST_TABS:
            alike[0].end(words.OPEN_ELSEWHERE)
            self._connections.remove(alike[0])
        full = len(self._connections) >= MOST_CONNECTIONS or (
            actor == WATCHER and len(alike) >= MOST_WATCHERS
        )
        return words.FULL if full else None

    def _actor_of(self, connection: Connection) -> Actor | None:
        return self._invitation().actor_for(connection.link, connection.key)
