"""How quickly a command from one phone reaches every other, and what hosting costs the window."""

import asyncio
import gc
import json
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, redirect_stdout
from io import BytesIO, TextIOWrapper
from multiprocessing import get_context
from pathlib import Path
from statistics import quantiles
from time import perf_counter
from typing import Any

import aiohttp
import pygame

from cli.arguments import Request
from play.party.apply import apply
from play.party.command import MASTER
from play.party.options import ChangeGame
from remote.page_files import first_load
from remote.server import PROTOCOL
from saves.storage.disk import Disk
from saves.store import Store
from saves.writer import Background
from scenes.shell import launch
from scenes.shell.app import App
from tools.measure.party import party_with
from ui.scene import Pop

PLAYERS, WATCHERS, COMMANDS = 6, 20, 300
PAUSE = 0.12
"""Commands come this many seconds apart, which is far brisker than six people play."""
Json = dict[str, Any]


class _Page:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket, self.view = socket, dict[str, Any]()

    async def next(self, kind: str) -> None:
        while (message := json.loads(await self.socket.receive_str(timeout=10)))["type"] != kind:
            self.view = message if message["type"] == "view" else self.view
        self.view = message if kind == "view" else self.view

    def move(self) -> Json | None:
        """Bet 5, or press the first button that is open."""
        panel = self.view["panels"][0]
        if panel["bet"] and not panel["bet"]["answered"]:
            return dict(panel["bet"]["bet"], amount="5")
        return next((each["message"] for each in panel["actions"] if each["message"]), None)


async def _play(players_link: str, masters_link: str) -> list[float]:
    """Return the seconds from each command to the last view of it."""
    base = players_link.split("#")[0]
    async with aiohttp.ClientSession() as session:

        async def page(link: str) -> _Page:
            secrets = (PROTOCOL, link.split("#")[1])
            opened = _Page(
                await session.ws_connect(f"{base}socket", protocols=secrets, origin=base.rstrip("/"))
            )
            await opened.next("view")
            return opened

        seats = []
        for seat in range(PLAYERS):
            seats.append(joining := await page(players_link))
            await joining.socket.send_json(joining.view["seats"][seat]["message"])
            await asyncio.gather(*(each.next("view") for each in seats))
        master = await page(masters_link)
        pages, seconds = [master, *seats, *[await page(players_link) for _ in range(WATCHERS)]], list[float]()
        await asyncio.sleep(2)
        while len(seconds) < COMMANDS:
            turn = len(seconds) % PLAYERS
            moves = [(each, move) for each in seats[turn:] + seats[:turn] if (move := each.move())]
            sender, move = moves[0] if moves else (master, master.view["master"]["buttons"][0]["message"])
            began = perf_counter()
            await sender.socket.send_json(move)
            await asyncio.gather(*(each.next("view") for each in pages))
            seconds.append(perf_counter() - began)
            await asyncio.sleep(PAUSE)
    return seconds


def _phones(players_link: str, masters_link: str) -> list[float]:
    return asyncio.run(_play(players_link, masters_link))


def _evening(home: Path, rows: int, focused: bool) -> str:
    """Run the real frame loop at 1920×1080, with the phones in another process."""
    store, party = Store(Disk(home), Background()), party_with(rows, PLAYERS)
    apply(party, MASTER, ChangeGame("vaults"))
    store.add_party(party)
    request = Request("host", party="party1", size=(1920, 1080), bind="127.0.0.1", port=0)
    with redirect_stdout(TextIOWrapper(BytesIO())):  # the links are of no use to a reader
        app, work = launch.open_app(request, store), list[float]()
    host = app.context.host
    assert host is not None
    gc.freeze()  # as a launch does
    _time_frames(app, work)
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST))
    with ProcessPoolExecutor(1, get_context("spawn")) as pool, closing(launch.run(app)) as frames:
        phones = pool.submit(_phones, host.link(master=False), host.link(master=True))
        while not phones.done():
            next(frames)
            if host.watchers == WATCHERS and app.stack.top.welcomes:
                app.stack.go(Pop())
    app.context.stop_hosting()
    store.close()
    reach, frame = 1000 * quantiles(phones.result(), n=20)[-1], 1000 * quantiles(work, n=100)[-1]
    return (
        f"95% of commands reach every view in {reach:.0f} ms; 99% of {len(work):,} frames take {frame:.1f} ms"
    )


def _time_frames(app: App, work: list[float]) -> None:
    frame = app.frame

    def timed(events: list[pygame.event.Event], seconds: float) -> None:
        began, at_table = perf_counter(), not app.stack.top.overlay
        frame(events, seconds)
        work.extend([perf_counter() - began] * at_table)

    vars(app)["frame"] = timed


def phones(home: Path) -> None:
    for rows, focused in ((2000, True), (2000, False), (20_000, True)):
        window = "focused" if focused else "unfocused"
        print(f"{rows:6,} rows, {window:9}: {_evening(home / f'{rows}-{window}', rows, focused)}")
    print(f"The page's first load: at most {first_load() / 1000:.0f} KB")
