"""The sheet for a cleared debt: the news, and what it has unlocked."""

from pygame import FRect

from play.run.state import Run
from scenes.common import chrome
from scenes.run.card import Card, show_card
from sprites.theme import BANNER, BODY, INK, PINE
from ui.controls import Ui
from ui.layout import REST, rows, within
from words.run import dawn as dawn_words

WIDEST = 400
UPRIGHT_CARD, ROOM_FOR_UPRIGHT = (240, 250), 170


def draw_victory(ui: Ui, rect: FRect, run: Run, prize: Card | None) -> None:
    """Draw the victory sheet. The burnt ledger holds the prize's place until there is a prize to show."""
    canvas = ui.canvas
    sheet = within(chrome.parchment(canvas, rect), WIDEST, rect.height)
    verdict, story, rest = rows(sheet, min(64, sheet.height * 0.24), min(46, sheet.height * 0.2), REST)
    canvas.text(dawn_words.CLEARED, verdict, BANNER, PINE)
    canvas.text(dawn_words.ledger_burnt(run), story, BODY.sized(19), INK, wrap=True)
    place = within(rest, *UPRIGHT_CARD) if rest.height >= ROOM_FOR_UPRIGHT else rest
    if prize:
        show_card(ui, place, prize._replace(tag=dawn_words.UNLOCKED, tag_ink=PINE))
    else:
        canvas.picture("ledger-burnt", within(place, 220, place.height))
