"""What a run's screens share: a character with something to say, the debt, the seven nights."""

from math import sin
from typing import NamedTuple

from pygame import FRect

from play.run.bosses import boss_of
from play.run.schedule import NIGHTS
from play.run.state import Run
from scenes.table.mode import Stat
from sprites import art, furniture, panels
from sprites.canvas import LEFT, Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, CREAM, DUST, EMBER, GOLD, INK, MINT, WINE
from ui import widgets
from ui.layout import REST, columns, grid, inset, rows
from ui.widgets import Figure
from words import characters, labels
from words import run as run_words
from words.numbers import amount


class Speaker(NamedTuple):
    name: str
    sprite: str
    backdrop: str


LENDER = Speaker(characters.LENDER, "lender", "giants-backdrop")
STERN_LENDER = LENDER._replace(sprite="lender-stern")
FENCE = Speaker(characters.FENCE, "fence", "pickpocket-backdrop")


def sums(run: Run) -> tuple[Stat, ...]:
    gap = run.purse - run.night.debt
    return (
        Stat("purse", labels.PURSE, run.purse, GOLD),
        Stat("due", run_words.DUE, run.night.debt),
        Stat("short_by", run_words.SHORT_BY, -gap, EMBER)
        if gap < 0
        else Stat("to_spare", run_words.TO_SPARE, gap, MINT),
        Stat("rounds_left", run_words.ROUNDS_LEFT, run.rounds_left),
    )


def draw_sums(canvas: Canvas, rect: FRect, run: Run) -> None:
    widgets.plaques(
        canvas, rect, [Figure(stat.label, amount(int(stat.gold)), stat.colour) for stat in sums(run)]
    )


def draw_nights(canvas: Canvas, rect: FRect, run: Run) -> None:
    """Seven nights with their debts, and a word under each that has a boss."""
    latest = list(enumerate(run.nights, 1))[-NIGHTS:]
    for (number, night), cell in zip(latest, grid(rect, NIGHTS, gap=3), strict=True):
        now, paid, boss = number == run.night_number, number <= run.nights_paid, boss_of(night)
        canvas.panel(
            cell, Panel(GOLD, INK, 6) if now else Panel(WINE, INK, 6) if boss and not paid else panels.PLAQUE
        )
        label, debt = rows(inset(cell, 2, 2), REST, REST, gap=0)
        name = boss.name if boss and cell.width > 96 else run_words.boss_night(number)
        canvas.text(name if boss else run_words.night(number), label, CAPTION, INK if now else DUST)
        canvas.text(
            run_words.PAID if paid else amount(night.debt),
            debt,
            CAPTION.sized(17),
            INK if now else MINT if paid else CREAM,
        )


def draw_speaker(canvas: Canvas, rect: FRect, speaker: Speaker, line: str, time: float) -> None:
    """A character in a frame, with their words under them, or beside them in a wide box."""
    if rect.width > 1.5 * rect.height and rect.height < 215:
        picture, speech = columns(rect, min(rect.height * 1.05, rect.width * 0.45), REST)
    else:
        picture, speech = rows(rect, REST, min(100, rect.height * (0.42 if rect.width < 300 else 0.3)))
    window = inset(picture, furniture.RAIL - 2)
    # A low frame shows the head and shoulders instead of shrinking the whole figure.
    zoom = min(window.width / 280, max(window.height / 340, min(0.72, window.height / 200)))
    feet = max(window.bottom + 3, window.top + 340 * zoom)
    area = canvas.pixels(window)
    view = canvas.cache.get(
        (speaker.backdrop, area.size),
        lambda: art.cover(speaker.backdrop, area.size, zoom * canvas.scale, (area.width / 2, area.height)),
    )
    canvas.surface.blit(view, area)
    with canvas.clipped(window):
        canvas.sprite(speaker.sprite, (window.centerx, feet + 1.5 * sin(1.6 * time)), zoom)
    furniture.rail(canvas, picture)
    canvas.panel(speech, panels.NOTE)
    who, what = rows(inset(speech, 9, 6), 17, REST, gap=0)
    canvas.text(speaker.name, who, CAPTION.sized(15), WINE, LEFT)
    canvas.text(characters.quoted(line), what, BODY.sized(18), INK, LEFT, wrap=True)
