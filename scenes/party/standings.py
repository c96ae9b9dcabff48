"""A party's results, ready for the character sheets."""

from play.party.standing import Player
from play.party.state import Party
from scenes.common import chrome
from scenes.common.context import Context
from scenes.party.ledger import LedgerScreen, export
from sprites.canvas import LEFT, RIGHT
from sprites.panels import Panel
from sprites.theme import HEADING, INK, SEATS, SEPIA, STRONG, TOUCH, Colour
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.widgets import Button, Pager
from words import labels
from words import party as party_words

ROW = 50


def seat_colour(player: Player) -> Colour:
    return list(SEATS.values())[player.colour]


class Standings(Scene):
    def __init__(self, context: Context, party: Party) -> None:
        self._context, self._party = context, party
        self._pager = Pager()

    def draw(self, ui: Ui) -> None:
        canvas, party = ui.canvas, self._party
        aside = party_words.round_number(party.now.number)
        sheet, foot = rows(chrome.screen(ui, self._context, labels.RESULTS, aside=aside), REST, TOUCH + 4)
        table, bottom = rows(chrome.parchment(canvas, sheet), REST, TOUCH)
        ranked = sorted(party.now.players, key=lambda player: -player.won)
        across = 1 if canvas.portrait or table.height > ROW * len(ranked) else 2
        down = max(1, min(int(table.height / ROW), -(-len(ranked) // across)))
        house, pages = columns(bottom, REST, 150) if len(ranked) > across * down else (bottom, bottom)
        table = within(table, 700 * across, 84 * down)
        for cell, index in zip(
            grid(table, across, down, gap=4),
            self._pager.show(ui, pages, len(ranked), across * down),
            strict=False,
        ):
            player = ranked[index]
            canvas.panel(cell, Panel(seat_colour(player), INK, 8, 1.5, 3))
            rank, name, result = columns(inset(cell, 10, 4).move(0, -1), 24, REST, cell.width * 0.46)
            canvas.text(
                str(1 + sum(other.won > player.won for other in ranked)), rank, HEADING.sized(30), INK
            )
            canvas.text(player.name, name, STRONG.sized(26), INK, LEFT, elide=True)
            won, purse = rows(result, result.height * 0.58, REST, gap=0)
            canvas.text(
                party_words.result(player.won, party.coin), won, STRONG.sized(22), INK, RIGHT, elide=True
            )
            canvas.text(party_words.final_purse(player), purse, STRONG.sized(15), INK, RIGHT, elide=True)
        on_table = sum(player.stake for player in ranked)
        note = party_words.house_result(party.now.house, party.coin, on_table)
        canvas.text(note, house, STRONG.sized(20), SEPIA, wrap=True, elide=True)
        specs = [
            Button("ledger", party_words.LEDGER, lambda: Push(LedgerScreen(self._context, party))),
            Button("export", party_words.EXPORT, lambda: export(self._context, party)),
        ]
        widgets.buttons(ui, foot, [*specs, Button("done", labels.DONE, Pop, primary=True)])
