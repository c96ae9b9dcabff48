"""A party's results, tonight and in all, ready for the character sheets."""

from functools import partial

from pygame import FRect

from play.party.options import BeginEvening
from play.party.standing import Player
from scenes.common import chrome
from scenes.overlays.menu import confirm
from scenes.party.game_master import GameMaster
from scenes.party.ledger import LedgerScreen
from scenes.party.recap import RecapSheet
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import CAPTION, HEADING, INK, SEATS, SEPIA, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.widgets import Button, Pager
from words.common import labels
from words.party import ledger as ledger_words
from words.party import money
from words.party import standings as words

LOWEST_ROW, UPRIGHT_ROW, HIGHEST_ROW = 27, 50, 66


def _cells(rect: FRect) -> list[FRect]:
    """The rank, the name, tonight and all time."""
    return columns(inset(rect, 8, 2), 22, REST, rect.width * 0.25, rect.width * 0.25, gap=8)


class Standings(Scene):
    def __init__(self, gm: GameMaster) -> None:
        self._gm, self._party = gm, gm.party
        self._pager = Pager()

    def draw(self, ui: Ui) -> None:
        canvas, gm, party = ui.canvas, self._gm, self._party
        aside = ledger_words.evening(party.evening, party.evenings[-1], long=True)
        body = chrome.screen(ui, gm.context, words.STANDINGS, aside=aside)
        sheet, foot = rows(body, REST, 2 * TOUCH + 6 if canvas.portrait else TOUCH)
        head, table, bottom = rows(
            within(chrome.parchment(canvas, sheet), 760, 900),
            16,
            REST,
            72 if canvas.portrait else TOUCH,
            gap=1,
        )
        listed = (p for p in party.now.players if p.seated or p.won_tonight or not p.rival)
        ranked = sorted(listed, key=lambda player: (not player.seated, -player.won_tonight, -player.won))
        down = max(1, min(int(table.height / (UPRIGHT_ROW if canvas.portrait else LOWEST_ROW)), len(ranked)))
        house, pages = columns(bottom, REST, 150) if len(ranked) > down else (bottom, bottom)
        for cell, title in zip(_cells(head)[2:], (words.TONIGHT, words.ALL_TIME), strict=True):
            canvas.text(title, cell.inflate(0, 4), CAPTION.sized(15), WINE, RIGHT)
        table.height = min(table.height, HIGHEST_ROW * down)
        for cell, index in zip(
            grid(table, 1, down, gap=2), self._pager.show(ui, pages, len(ranked), down), strict=False
        ):
            rank = 1 + sum(other.won_tonight > ranked[index].won_tonight for other in party.now.seated)
            self._draw_player(canvas, cell, rank, ranked[index])
        note = words.house(-sum(player.won_tonight for player in ranked), party)
        canvas.text(note, house, STRONG.sized(18), SEPIA, wrap=True, elide=True)
        new_evening = partial(
            confirm, "begin_evening", words.NEW_EVENING, partial(gm.attempt, BeginEvening())
        )
        buttons = [
            Button("recap", words.RECAP, lambda: Push(RecapSheet(gm))),
            Button("ledger", ledger_words.LEDGER, lambda: Push(LedgerScreen(gm))),
            Button(
                "new_evening",
                words.NEW_EVENING.yes,
                *((new_evening, "") if party.at_rest else (None, words.MID_ROUND)),
            ),
            Button("done", labels.DONE, Pop, primary=True),
        ]
        for cell, button in zip(grid(foot, *((2, 2) if canvas.portrait else (4, 1))), buttons, strict=True):
            widgets.button(ui, cell, button)

    def _draw_player(self, canvas: Canvas, rect: FRect, rank: int, player: Player) -> None:
        canvas.panel(rect, Panel(SEATS[player.colour], INK, 8, 1.5, 2))
        number, who, tonight, all_time = _cells(rect.move(0, -1))
        canvas.text(str(rank) if player.seated else "", number, HEADING.sized(28), INK)
        name, purse = (
            rows(within(who, who.width, min(44, who.height - 4)), REST, 16, gap=0)
            if rect.height >= 44
            else columns(who, REST, who.width * 0.42)
        )
        canvas.text(player.name, name, STRONG.sized(24), INK, LEFT, elide=True)
        canvas.text(words.purse(player), purse, STRONG.sized(15), INK, LEFT, elide=True)
        for cell, net in ((tonight, player.won_tonight), (all_time, player.won)):
            canvas.text(
                money.result(net, self._party.now.coin),
                cell,
                STRONG.sized(16 if canvas.portrait else 20),
                INK,
                RIGHT,
                wrap=True,
                elide=True,
            )
