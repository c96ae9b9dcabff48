"""The rows behind one line of the ledger."""

from itertools import accumulate

from pygame import FRect

from play.party import ledger
from play.party.lines import LedgerLine
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.theme import BODY, INK, PINE, SEPIA, STRONG, TOUCH, WINE, Colour
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, rows
from ui.scene import Pop, Scene
from ui.transition import Action
from ui.widgets import Button, Pager
from words.common import labels
from words.party import chat as chat_words
from words.party import ledger as words

DETAIL_HEIGHT = 26


def _strike(canvas: Canvas, rect: FRect) -> None:
    canvas.line([rect.midleft, rect.midright], SEPIA)


def ink_for(gold: int) -> Colour:
    return PINE if gold > 0 else WINE if gold else INK


class Details(Scene):
    """Every row of one line."""

    overlay = True

    def __init__(self, title: str, line: LedgerLine, coin: str, copy_round: Action | None) -> None:
        self._title, self._entries, self._coin, self._copy_round = title, line.rows, coin, copy_round
        changes = (0 if row.voided else row.change for row in line.rows)
        self._purses = list(accumulate(changes, initial=line.purse - line.change))[1:]
        self._pager = Pager()

    def draw(self, ui: Ui) -> None:
        canvas, count = ui.canvas, len(self._entries)
        height = DETAIL_HEIGHT * (1.5 if canvas.portrait or count < 3 else 1)
        body = widgets.sheet(ui, self._title, 620, 128 + height * count)
        listing, foot = rows(body, REST, TOUCH)
        pages, done = columns(foot, 150, REST)
        fit = max(1, min(count, int(listing.height / height + 0.2)))
        for cell, index in zip(
            grid(listing, 1, fit, gap=0), self._pager.show(ui, pages, count, fit), strict=False
        ):
            row = self._entries[index]
            what, change, purse = columns(cell, REST, 56, 56)
            taken = canvas.text(
                words.row(row),
                what,
                BODY.sized(16),
                SEPIA if row.voided else INK,
                LEFT,
                wrap=True,
                elide=True,
            )
            if row.voided and row.action is not ledger.Action.UNDO:
                _strike(canvas, taken)
            if row.change:
                canvas.text(
                    words.gold(row.change, row, self._coin),
                    change,
                    STRONG,
                    SEPIA if row.voided else ink_for(row.change),
                    RIGHT,
                    elide=True,
                )
            if row.player is not None and not row.voided:
                after = words.gold(self._purses[index], row, self._coin, sign=False)
                canvas.text(after, purse, STRONG, INK, RIGHT, elide=True)
        copy = [Button("copy_round", chat_words.COPY_ROUND, self._copy_round)] if self._copy_round else []
        widgets.buttons(
            ui, done if count > fit else foot, [*copy, Button("done", labels.DONE, Pop, primary=True)]
        )
