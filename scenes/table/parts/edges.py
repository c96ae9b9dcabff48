"""The parts that lie along the felt's edges, clear of the dice."""

from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from play.promises import TWO_ONES, Cell, strip
from play.round import Round
from play.run.prospects import dead_rows
from play.terms import Terms
from rules.machine import Outcome, PayRow, Result
from sprites import furniture
from sprites.canvas import LEFT, RIGHT
from sprites.panels import Panel
from sprites.theme import (
    CAPTION,
    CREAM,
    DUST,
    EMBER,
    GOLD,
    HEADING,
    HOUSE_DICE,
    INK,
    MINT,
    NIGHT,
    SKY,
    STRONG,
    Colour,
)
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows
from words.common import labels
from words.games import GAME_WORDS, ROWS
from words.games.game import pays
from words.table import labels as table_words
from words.table import notes

MARKS = {
    Result.WIN: ("check", MINT),
    Result.PUSH: ("level", DUST),
    Result.DROP: ("down", SKY),
    Result.LOSE: ("close", EMBER),
}
"""Each result has a glyph as well as a colour, for players who cannot tell the colours apart."""
SHADED = Panel(NIGHT, None, 6, opacity=135)
ROOM_FOR_A_LINE = 94
CELL, WIDE_CELL, FEWEST_CELLS = 36, 1.7, 11
PILE_NAMES = {"purse": labels.PURSE, "stake": table_words.STAKE, "hoard": table_words.HOARD}


class Border(NamedTuple):
    colour: Colour

    def draw(self, ui: Ui, rect: FRect) -> None:
        furniture.rail(ui.canvas, rect, self.colour)


class HouseNumber(NamedTuple):
    game: str
    number: int | None
    terms: Terms

    def draw(self, ui: Ui, rect: FRect) -> None:
        game, number, terms = self
        ui.explain(rect, *notes.number(game, terms))
        ui.canvas.panel(rect, Panel(HOUSE_DICE.body, INK, 6) if number else SHADED)
        name = f"{GAME_WORDS[game].number} {number or '?'}"
        ui.canvas.text(name, inset(rect, 2, 0), HEADING.sized(21), (255, 255, 255) if number else CREAM)


def lit_rows(table: tuple[PayRow, ...], rolled: tuple[Outcome, ...]) -> tuple[PayRow, ...]:
    """Return the rows to highlight: those in play, or once hands have landed, those that pay them."""
    if not rolled:
        return tuple(row for row in table if row.live)
    kinds, won = [outcome.kind for outcome in rolled], any(o.result is Result.WIN for o in rolled)
    return tuple(row for row in table if (row.kind in kinds if row.by_hand else row.live and won))


class PayTable(NamedTuple):
    against: Round
    rolled: tuple[Outcome, ...]
    caught: bool

    @property
    def lit(self) -> tuple[PayRow, ...]:
        lit = () if self.caught else lit_rows(self.against.state.pay_table(), self.rolled)
        possible = {cell.outcome.kind for cell in strip(self.against) if cell.outcome}
        return tuple(row for row in lit if self.rolled or not row.by_hand or row.kind in possible)

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, lit, round_ = ui.canvas, self.lit, self.against
        dead = dead_rows(round_.game, round_.terms)
        table = [row for row in round_.state.pay_table() if row.key not in dead]
        for cell, row in zip(grid(rect, len(table), gap=3), table, strict=True):
            ui.explain(cell, *notes.pay_row(row, round_))
            canvas.panel(cell, Panel(GOLD, INK, 6) if row in lit else SHADED)
            name_ink, odds_ink = (INK, INK) if row in lit else (CREAM, GOLD)
            if cell.width >= ROOM_FOR_A_LINE:
                name, odds = columns(inset(cell, 2, 0), cell.width * 0.56, REST, gap=5)
                canvas.text(ROWS[row.key], name, CAPTION, name_ink, RIGHT)
                canvas.text(pays(row.odds), odds, HEADING.sized(20), odds_ink, LEFT)
            else:
                name, odds = rows(inset(cell, 1, 0), cell.height * 0.46, REST, gap=0)
                canvas.text(ROWS[row.key], name, CAPTION.sized(12), name_ink)
                canvas.text(pays(row.odds), odds, HEADING.sized(17), odds_ink)


def folded(cells: tuple[Cell, ...], most: int) -> list[tuple[Cell, ...]]:
    """Join the last totals of the longest stretches that come to the same, until there are few enough."""
    stretches: list[list[tuple[Cell, ...]]] = [
        [(cell,) for cell in alike]
        for _, alike in groupby(cells, lambda cell: (cell.total == TWO_ONES, cell.outcome))
    ]
    while sum(map(len, stretches)) > most and len(longest := max(stretches, key=len)) > 1:
        longest[-2:] = [longest[-2] + longest[-1]]
    return [span for stretch in stretches for span in stretch]


class Strip(NamedTuple):
    """Every total that a hand can roll, marked with its result. The `rolled` totals are ringed."""

    against: Round
    rolled: frozenset[int]

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, spans = ui.canvas, folded(strip(self.against), max(FEWEST_CELLS, int(rect.width // CELL)))
        shares = [1 if len(span) == 1 else WIDE_CELL for span in spans]
        unit = (rect.width - 2 * (len(spans) - 1)) / sum(shares)
        for box, span in zip(columns(rect, *(unit * share for share in shares), gap=2), spans, strict=True):
            ui.explain(box, *notes.cells(self.against, span))
            outcome = span[0].outcome
            glyph, colour = MARKS[outcome.result] if outcome else ("", DUST)
            filled = outcome is not None and outcome.result is not Result.LOSE
            canvas.panel(box, Panel(colour, INK, 5, 1) if filled else SHADED._replace(radius=5))
            number, mark = rows(inset(box, 0.5, 1), REST, box.height * 0.36, gap=0) if outcome else (box, box)
            canvas.text(
                table_words.totals(span[0].total, span[-1].total), number, STRONG, INK if filled else CREAM
            )
            if glyph:
                canvas.picture(f"glyph-{glyph}", mark, INK if filled else colour)
            if any(cell.total in self.rolled for cell in span):
                canvas.panel(box.inflate(2, 2), Panel(None, INK, 6, 4))
                canvas.panel(box.inflate(1, 1), Panel(None, GOLD, 5.5, 2.2))


class Pile(NamedTuple):
    """A pile of coins: the purse, the stake or the hoard."""

    id: str
    gold: int

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, (id_, gold) = ui.canvas, self
        if rect.width < 1:
            return
        ui.explain(rect, PILE_NAMES[id_], notes.pile(id_, gold))
        canvas.panel(rect, SHADED._replace(radius=rect.height / 2))
        if gold:
            furniture.pile(
                canvas, (rect.centerx, rect.centery + 4), gold, min(rect.width / 74, rect.height / 44)
            )
        else:
            canvas.text(PILE_NAMES[id_], rect, CAPTION, CREAM)
