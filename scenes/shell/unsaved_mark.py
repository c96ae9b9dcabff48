"""The strip along the foot of every screen for as long as something is unsaved."""

from pygame import FRect

from saves.trouble import Trouble
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import CREAM, STRONG, WINE
from ui import page
from ui.layout import inset
from words.shell import saves as saves_words

HEIGHT = 20
"""The strip's height in layout units. The scenes are laid out above it, so it covers nothing."""


def _reason(trouble: Trouble) -> str:
    browser = page.IN_BROWSER
    return {
        Trouble.NEWER: saves_words.NEWER,
        Trouble.UNOPENABLE: saves_words.UNOPENABLE,
        Trouble.FULL: saves_words.full(browser),
        Trouble.DENIED: saves_words.denied(browser),
        Trouble.WRITE_FAILED: saves_words.WRITE_FAILED,
        Trouble.TOO_LARGE: saves_words.TOO_LARGE,
        Trouble.INVALID: saves_words.INVALID,
        Trouble.NOT_OURS: saves_words.NOT_OURS,
    }[trouble]


def draw(canvas: Canvas, trouble: Trouble, top: float) -> None:
    strip = FRect(0, top, canvas.bounds.width, canvas.size[1] / canvas.scale - top)
    canvas.panel(strip, Panel(WINE, None, 0))
    canvas.text(_reason(trouble), inset(strip, 6, 0), STRONG.sized(14), CREAM)
