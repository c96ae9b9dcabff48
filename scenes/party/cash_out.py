"""Cashing out: what each player writes on their sheet."""

from functools import partial

from pygame import FRect

from play.party.money import SettleLoans
from play.party.sheets import CashOut
from play.party.standing import Player
from scenes.common import chrome
from scenes.overlays.backups import after_an_evening
from scenes.overlays.menu import confirm
from scenes.party.game_master import GameMaster
from scenes.party.recap import RecapSheet
from sprites.canvas import LEFT, RIGHT, TOP, Canvas
from sprites.panels import Panel
from sprites.theme import BODY, HEADING, INK, SEATS, STRONG, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button, Pager
from words.common import labels
from words.party import chat as chat_words
from words.party import sheets as words
from words.party import standings as standings_words

LOWEST_ROW, HIGHEST_ROW = 68, 110


class CashOutScreen(Scene):
    def __init__(self, gm: GameMaster) -> None:
        self._gm, self._party, self._pager = gm, gm.party, Pager()

    def draw(self, ui: Ui) -> None:
        canvas, now = ui.canvas, self._party.now
        body = chrome.screen(
            ui, self._gm.context, words.CASH_OUT, aside=words.ENDED if now.cashed_out else words.WRITE
        )
        sheet, foot = rows(body, REST, 2 * TOUCH + 6 if canvas.portrait else TOUCH)
        listing = pages = chrome.parchment(canvas, sheet)
        players, across = words.who_cashes_out(now), 1 if canvas.portrait else 2
        if len(players) > across * int(listing.height / LOWEST_ROW):
            listing, pages = rows(listing, REST, TOUCH, gap=2)
        down = max(1, min(int(listing.height / LOWEST_ROW), -(-len(players) // across)))
        shown = self._pager.show(ui, pages, len(players), across * down)
        listing.height = min(listing.height, HIGHEST_ROW * down)
        for cell, index in zip(grid(listing, across, down, gap=4), shown, strict=False):
            self._draw_player(canvas, cell, players[index])
        for cell, button in zip(
            grid(foot, *((2, 2) if canvas.portrait else (4, 1))), self._buttons(), strict=True
        ):
            widgets.button(ui, cell, button)

    def _buttons(self) -> list[Button]:
        gm, now = self._gm, self._party.now
        end = partial(confirm, "confirm_cash_out", words.ENDING, self._end)
        settle = partial(gm.attempt, SettleLoans()) if now.loans and not now.cashed_out else None
        return [
            Button("settle_loans", words.SETTLE, settle),
            Button("copy", chat_words.COPY, lambda: gm.copy(chat_words.cash_out(self._party))),
            Button("recap", standings_words.RECAP, lambda: Push(RecapSheet(gm))),
            Button("done", labels.DONE, Pop, primary=True)
            if now.cashed_out
            else Button("end_evening", words.END, end, primary=True),
        ]

    def _end(self) -> Transition | None:
        reminders = after_an_evening(self._gm.context)
        return Push(*reminders) if self._gm.carries_out(CashOut()) and reminders else None

    def _draw_player(self, canvas: Canvas, rect: FRect, player: Player) -> None:
        now = self._party.now
        canvas.panel(rect, Panel(SEATS[player.colour], INK, 8, 1.5, 2))
        head, notes = rows(inset(rect, 9, 3), min(36, rect.height * 0.4), REST, gap=0)
        name, sum_ = columns(head, REST, head.width * 0.52)
        canvas.text(player.name, name, STRONG.sized(22), INK, LEFT, elide=True)
        canvas.text(words.to_write(now, player), sum_, HEADING.sized(30), INK, RIGHT, elide=True)
        canvas.text(words.tonight(now, player), notes, BODY, INK, LEFT, valign=TOP, wrap=True, elide=True)
