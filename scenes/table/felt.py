"""What is printed on the felt, and the labels that lie on it."""

from functools import lru_cache

from pygame import FRect

from rules.machine import HOUSE, Kind, Result, State
from rules.outlook import TWO_ONES, strip
from scenes.table.flourishes import HOARD, PURSE, STAKE
from scenes.table.show import Show
from scenes.table.tray import Place
from sprites import furniture
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import (
    BANNER,
    CAPTION,
    CREAM,
    DUST,
    EMBER,
    GOLD,
    HEADING,
    INK,
    MINT,
    NIGHT,
    SKY,
    SMALL,
    STRONG,
    Colour,
    mixed,
)
from ui.layout import REST, around, grid, inset, rows, within
from words import outcomes
from words.games import GAME_WORDS, ROWS, pays
from words.numbers import signed

MARKS = {
    Result.WIN: ("check", MINT),
    Result.PUSH: ("level", DUST),
    Result.DROP: ("down", SKY),
    Result.LOSE: ("close", EMBER),
}
"""A shape as well as a colour for each result."""

_strip = lru_cache(maxsize=8)(strip)


def pay_table(canvas: Canvas, rect: FRect, state: State, rolled: list[Kind]) -> None:
    """A row that belongs to an outcome takes the light once a hand has come to it."""
    table = state.pay_table()
    landed = [row for row in table if row.kind in rolled]
    for cell, row in zip(grid(rect, len(table), gap=4), table, strict=True):
        lit = row in landed if landed else row.live
        canvas.panel(cell, Panel(GOLD, INK, 6) if lit else Panel(NIGHT, None, 6, opacity=90))
        name, odds = rows(inset(cell, 2, 1), cell.height * 0.42, REST, gap=0)
        canvas.text(ROWS[row.key], name, CAPTION, INK if lit else CREAM)
        canvas.text(pays(row.odds), odds, HEADING.sized(20), INK if lit else GOLD)


def totals(canvas: Canvas, rect: FRect, state: State, rolled: set[int]) -> None:
    cells = _strip(state)
    for box, (total, outcome, bendable) in zip(grid(rect, len(cells), gap=2), cells, strict=True):
        glyph, colour = MARKS[outcome.result] if outcome else ("", DUST)
        filled = outcome is not None and outcome.result is not Result.LOSE
        canvas.panel(
            box, Panel(colour, INK, 5, 1) if filled else Panel(NIGHT, None, 5, opacity=150 if outcome else 90)
        )
        number, mark = rows(inset(box, 0.5, 1.5), REST, box.height * 0.36, gap=0) if outcome else (box, box)
        canvas.text("1·1" if total == TWO_ONES else str(total), number, STRONG, INK if filled else CREAM)
        if glyph:
            canvas.picture(f"glyph-{glyph}", mark, INK if filled else colour)
        if bendable:
            canvas.sprite("star", (box.right - 4, box.top + 1), 0.45)
        if total in rolled:
            canvas.panel(box.inflate(6, 6), Panel(None, INK, 8, 4))
            canvas.panel(box.inflate(4, 4), Panel(None, GOLD, 7, 2.4))


def rolled_totals(show: Show) -> set[int]:
    def cell(hand: int, total: int) -> int:
        ones = [p for p in show.tray.pieces if p.die.hand == hand and p.die.slot < 2 and p.face == 1]
        return TWO_ONES if len(ones) == 2 else total

    return {cell(hand, shown.total) for hand, shown in show.hands.items()}


def piles(canvas: Canvas, show: Show, purse: int, stake: int, hoard: int) -> None:
    tray = show.tray
    zoom = min(1.1, tray.rect.height / 230, tray.rect.width / 480)
    for name, spot, gold in (("Purse", PURSE, purse), ("Stake", STAKE, stake), ("Hoard", HOARD, hoard)):
        if spot != HOARD and tray.hands > 2 and show.hands:
            continue  # the hands' captions need the room
        x, y = tray.spot(*spot)
        mat = around((x, y), 82 * zoom, 46 * zoom)
        canvas.panel(mat, Panel(None, mixed(show.stage.felt, GOLD, 0.35), 23 * zoom, 1.2))
        if not gold:
            canvas.text(name, mat, CAPTION, CREAM, alpha=0.6)
        furniture.pile(canvas, (x, y + 2), gold, zoom)


def emblem(canvas: Canvas, rect: FRect, game: str, cloth: Colour) -> None:
    """The game's name, woven into the cloth."""
    thread = mixed(cloth, CREAM, 0.13)
    oval = within(rect, rect.width * 0.6, rect.height * 0.44).move(0, rect.height * 0.04)
    canvas.panel(oval, Panel(None, thread, oval.height / 2, 2.5))
    canvas.panel(inset(oval, 6), Panel(None, thread, oval.height / 2 - 6, 1))
    name = inset(oval, oval.height * 0.3, 10)
    canvas.text(GAME_WORDS[game].name, name, BANNER, thread, wrap=True, alpha=1)


def labels(canvas: Canvas, show: Show, game: str, small_print: str) -> None:
    """The name of the house's die, and under each hand its total and what came of it."""
    tray, radius = show.tray, show.tray.radius
    x, y = tray.hand_centre(HOUSE)
    if show.number is not None:
        box = FRect(x - 1.45 * radius - 90, y - 14, 90, 28)
        canvas.text(f"{GAME_WORDS[game].number} {show.number}", box, HEADING, CREAM, RIGHT)
    corner = FRect(x + 1.6 * radius, tray.rect.y + 2, tray.rect.right - x - 1.6 * radius - 4, 46)
    canvas.text(small_print.replace(" · ", "\n"), corner, CAPTION, GOLD, RIGHT, valign=0, wrap=True)
    round_ = show.round
    waiting = any(piece.place is Place.HAND for piece in tray.pieces)
    for index, hand in show.hands.items():
        assert round_ is not None
        x, y = tray.hand_centre(index)
        width = min(tray.rect.width / tray.hands - 4, 190)
        glyph, colour = MARKS[hand.outcome.result] if hand.settled else ("", CREAM)
        tag = within(FRect(x - width / 2, y + 1.2 * radius, width, 24), 104 if hand.settled else 40, 24)
        canvas.panel(tag, Panel(colour, INK, 12))
        if not hand.settled:
            canvas.text(str(hand.total), tag, STRONG, INK)
            continue
        gold = hand.outcome.net * round_.bet
        canvas.picture(f"glyph-{glyph}", FRect(tag.x + 6, tag.centery - 6, 12, 12), INK)
        words = FRect(tag.x + 20, tag.y, tag.width - 26, tag.height)
        taken = canvas.text(str(hand.total), words, STRONG, INK, LEFT if gold else 0.35)
        if gold:
            rest = FRect(taken.right + 2, tag.y, words.right - taken.right - 2, tag.height)
            canvas.text(signed(gold), rest, STRONG.sized(15), INK, RIGHT)
        room = FRect(x - width / 2, tag.bottom + 1, width, tray.rect.bottom - tag.bottom - 1)
        if tray.hands > 1 and not waiting:
            kind, rules = hand.outcome.kind, round_.terms.rules
            fits = room.height > 44
            text = (
                outcomes.explained(kind, hand.total, show.number or 0, rules)
                if fits
                else outcomes.NAMES[kind]
            )
            canvas.text(text, room, SMALL, CREAM, valign=0, wrap=fits, outlined=True)
