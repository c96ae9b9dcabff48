"""The Invite sheet: the code to scan, who has joined, and the invitation's options."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from play.party.standing import MOST_PLAYERS, Player
from rules.machine import Refused
from scenes.overlays.entry import AddressPad
from scenes.overlays.menu import Menu, closing, confirm, notice
from scenes.overlays.settings import cycled
from scenes.party.game_master import GameMaster
from scenes.party.hosting import open_invitation
from sprites.canvas import LEFT
from sprites.panels import Panel
from sprites.qr_code import draw_qr_code
from sprites.theme import BODY, CAPTION, INK, SEATS, SEPIA, SMALL, STRONG, TOUCH, VELLUM, WINE, mixed
from ui import page, widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button, glyph_button
from words.common import labels
from words.overlays.entry import complaint
from words.party import invite as words

if TYPE_CHECKING:
    from remote.host import Host

WORRY_AFTER = 45
"""If no phone has got through after this many seconds, the sheet says what to check."""


def invite(gm: GameMaster) -> Transition:
    if page.IN_BROWSER:
        return notice(words.CANNOT, words.NOT_ON_THE_WEB)
    try:
        return Push(InviteSheet(gm, gm.host or open_invitation(gm)))
    except Refused as refused:
        return notice(words.CANNOT, complaint(refused))


class InviteSheet(Scene):
    overlay = welcomes = True

    def __init__(self, gm: GameMaster, host: "Host") -> None:
        self._gm, self._host = gm, host
        self._masters, self._age = False, 0.0

    def update(self, seconds: float) -> Transition | None:
        self._age += seconds
        return None if self._gm.host is self._host else Pop()

    def draw(self, ui: Ui) -> None:
        canvas, host = ui.canvas, self._host
        title = words.MASTERS_TITLE if self._masters else words.TITLE
        body, foot = rows(widgets.sheet(ui, title, 820, 760 if canvas.portrait else 470), REST, TOUCH, gap=4)
        if canvas.portrait:
            code, side = rows(body, REST, 44 + 3 * (TOUCH + 3) + 36)
            advice, seats, link = rows(side, 44, REST, 32, gap=2)
        else:
            code, side = columns(body, min(body.height, body.width * 0.42), REST, gap=12)
            advice, seats, link = rows(side, 54 if side.height > 260 else 42, REST, 32, gap=2)
        draw_qr_code(canvas, code, host.link(self._masters))
        text, worried = self._advice()
        canvas.text(text, advice, BODY, WINE if worried else INK, LEFT, wrap=True)
        canvas.text(host.link(self._masters), link, SMALL, SEPIA, LEFT, wrap=True, elide=True)
        cells = grid(seats, 2, MOST_PLAYERS // 2, gap=3)
        for index, (cell, player) in enumerate(zip(cells, self._gm.party.now.members, strict=False)):
            self._draw_seat(ui, cell, index, player)
        other = Button("options", words.MORE, self._options)
        if self._masters:
            other = Button("players_link", words.PLAYERS_LINK, partial(self._show, masters=False))
        done = Button("done", labels.DONE, Pop, words.watching(host.watchers), primary=True)
        widgets.buttons(ui, foot, [Button("copy", words.COPY, self._copy), other, done])

    def _advice(self) -> tuple[str, bool]:
        invitation = self._host.invitation
        if self._masters:
            return words.MASTERS_HOW, True
        if self._age > WORRY_AFTER and not self._host.anyone_came:
            online = words.NOBODY_YET_ONLINE.format(port=invitation.port)
            return online if invitation.public_url else words.NOBODY_YET, True
        return words.HOW_ONLINE if invitation.public_url else words.HOW, False

    def _draw_seat(self, ui: Ui, rect: FRect, index: int, player: Player) -> None:
        seating, colour = self._host.seating, SEATS[player.colour]
        state, buttons = words.OPEN_SEAT, list[Button]()
        if player.id in seating.held:
            state = words.CONNECTED if player.id in self._host.connected else words.AWAY
            free = partial(seating.free, player.id)
            buttons = [Button(f"free_{index}", words.FREE, free, weighty=True, type=CAPTION.sized(15))]
        elif player.id in seating.requests:
            state, answer = words.ASKING, partial(seating.approve, player.id)
            buttons = [
                glyph_button(f"let_in_{index}", "check", partial(answer, True), chosen=True),
                glyph_button(f"turn_away_{index}", "close", partial(answer, False)),
            ]
        fill = colour if player.id in self._host.connected else mixed(VELLUM, colour, 0.25)
        ui.canvas.panel(rect, Panel(fill, INK, 8, 1.4))
        text, *cells = columns(within(rect, rect.width - 4, TOUCH), REST, *[TOUCH] * len(buttons), gap=1)
        name, line = rows(inset(text, 5, 3), REST, 15, gap=0)
        ui.canvas.text(player.name, name, STRONG.sized(20), INK, LEFT, elide=True)
        ui.canvas.text(state, line, CAPTION, INK, LEFT, elide=True)
        for cell, button in zip(cells, buttons, strict=True):
            widgets.button(ui, cell, button)

    def _copy(self) -> None:
        context = self._gm.context
        copied = context.system.copy(self._host.link(self._masters))
        context.tell(words.COPIED if copied else words.NO_CLIPBOARD)

    def _show(self, masters: bool) -> None:
        self._masters = masters

    def _change(self, **changes: Any) -> None:
        self._host.seating.change(replace(self._host.invitation, **changes))

    def _options(self) -> Transition:
        host = self._host

        def buttons() -> list[Button]:
            invitation, address = host.invitation, host.address
            another = partial(self._change, address=cycled(host.addresses, address, 1), public_url="")
            counts = partial(self._change, counts_down=not invitation.counts_down)
            renew = partial(confirm, "confirm_renew", words.RENEW, host.renew)
            return [
                Button(
                    "masters_link", words.MASTERS_LINK, closing(partial(self._show, True)), words.MASTERS_NOTE
                ),
                Button(
                    "count",
                    words.COUNT,
                    counts,
                    words.AFTER_A_COUNT if invitation.counts_down else words.WHEN_PRESSED,
                ),
                Button("address", words.ADDRESS, another, address)
                if host.addresses[1:]
                else Button("address", words.ADDRESS, None, words.ONLY_ADDRESS),
                Button("online", words.ONLINE, closing(self._ask_public_url), words.ONLINE_NOTE),
                Button("new_link", words.NEW_LINK, closing(renew), words.NEW_LINK_NOTE),
                Button("close_invitation", words.CLOSE, closing(self._close), words.CLOSE_NOTE, weighty=True),
                Button("done", labels.DONE, Pop, primary=True),
            ]

        return Push(Menu(words.OPTIONS, buttons))

    def _ask_public_url(self) -> Transition:
        from remote.addresses import parse_public_url

        invitation = self._host.invitation
        hint = words.online_hint(invitation.port)
        return Push(
            AddressPad(
                words.ONLINE,
                parse_public_url,
                lambda url: self._change(public_url=url),
                invitation.public_url,
                hint,
            )
        )

    def _close(self) -> Transition:
        self._host.close()
        self._gm.context.stop_hosting()
        return Pop()
