"""What the table shows while a touch is on offer: the picked die's faces, fanned out with what each pays."""

from typing import NamedTuple

from pygame import FRect

from rules.dice import Face
from scenes.common.own_dice import draw_face
from sprites import panels
from sprites.canvas import Canvas, Point
from sprites.panels import Panel
from sprites.theme import (
    CAPTION,
    CREAM,
    DUST,
    EMBER,
    GOLD,
    INK,
    MINT,
    NIGHT,
    OAK,
    PINE,
    STRONG,
    TOUCH,
    WALNUT,
    Resin,
    mixed,
)
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, around, columns, grid, inset, rows, within
from ui.transition import Action
from ui.widgets import Button

NARROWEST_FACE, WIDEST_FACE = 56, 92
WIDEST_BUTTON = 160


class FaceCard(NamedTuple):
    """One face of the picked die. One that is up, or has been, has no action."""

    id: str
    face: Face
    payout: str
    distance: str
    price: str = ""
    action: Action | None = None
    about: tuple[str, str] = ("", "")
    better: bool = False
    risky: bool = False
    coin: str = ""
    """A picture of what the price is in: sleights, or the uses of a charm."""
    primary: bool = False
    rank: tuple[int, ...] = ()
    """The cards with the lowest ranks are left out when there is no room for all."""


class SleightPanel(NamedTuple):
    cards: tuple[FaceCard, ...]
    resin: Resin
    switches: tuple[Button, ...]
    """Square buttons: for the next die, and for paying with a risk."""
    buttons: tuple[Button, ...]

    def draw(self, ui: Ui, rect: FRect) -> None:
        squares = [TOUCH + 4] * len(self.switches)
        if not self.cards:
            fan, cells = None, columns(rect, *squares, *[REST] * len(self.buttons), gap=6)
        elif ui.canvas.portrait:
            fan, below = rows(rect, REST, TOUCH + 2, gap=4)
            cells = columns(below, *squares, *[REST] * len(self.buttons), gap=4)
        else:
            widths = [min(WIDEST_BUTTON, rect.width * 0.19)] * len(self.buttons)
            cells = columns(rect, *squares, REST, *widths, gap=5)
            fan = cells.pop(len(squares))
        for cell, button in zip(cells, (*self.switches, *self.buttons), strict=True):
            widgets.button(ui, cell, button)
        if fan:
            kept = sorted(self.cards, key=lambda card: card.rank, reverse=True)[
                : int(fan.width // NARROWEST_FACE)
            ]
            cards = [card for card in self.cards if card in kept]
            row = within(fan, WIDEST_FACE * len(cards), fan.height)
            for cell, card in zip(grid(row, len(cards), gap=2), cards, strict=True):
                self._draw_card(ui, cell, card)

    def _draw_card(self, ui: Ui, rect: FRect, card: FaceCard) -> None:
        canvas, highlighted = ui.canvas, False
        ui.explain_on_request(rect, *card.about)
        if card.action:
            look = ui.offer(Control(card.id, rect, card.action, primary=card.primary, weighty=True))
            highlighted = look.highlighted
            fill = GOLD if highlighted else PINE if card.better else mixed(OAK, WALNUT, 0.6)
            widgets.ring(canvas, rect, look, 8)
            canvas.panel(rect, Panel(mixed(fill, CREAM, 0.12 * look.hovered), INK, 7, 1.6, 2.4))
        else:
            canvas.panel(rect, Panel(NIGHT, GOLD if card.payout else WALNUT, 7, 1.6))
        top, payout, distance = rows(inset(rect, 3, 2).move(0, -0.5), REST, 17, 12, gap=0)
        face, price = (
            columns(within(top, 60, top.height), top.height, REST, gap=1) if card.price else (top, top)
        )
        draw_face(canvas, face, card.face, self.resin)
        if card.price:
            canvas.panel(within(price, price.width, 17), Panel(NIGHT, None, 5))
            if card.coin:
                coin, price = columns(price, price.width * 0.58, REST, gap=0)
                canvas.picture(card.coin, coin)
            canvas.text(card.price, price, CAPTION, EMBER if card.risky else CREAM)
        ink = INK if highlighted else CREAM
        canvas.text(card.payout, payout, STRONG, ink if highlighted or card.better else DUST)
        canvas.text(card.distance, distance.inflate(2, 2), CAPTION.sized(11), ink)


def draw_ring(canvas: Canvas, at: Point, radius: float) -> None:
    """Draw the ring that goes round the picked die."""
    canvas.panel(around(at, 2 * radius, 2 * radius), Panel(None, INK, radius, 8))
    canvas.panel(around(at, 2 * radius - 4, 2 * radius - 4), Panel(None, CREAM, radius, 4))


def draw_tags(canvas: Canvas, bounds: FRect, radius: float, tags: list[tuple[Point, str]]) -> None:
    """Tag each die: above it, or below it if another's tag is in the way."""
    taken: list[FRect] = []
    for (x, y), text in sorted(tags, key=lambda tag: tag[0][1]):
        places = [
            around((x, y + way * (1.5 * radius + 6)), 14 + 7 * len(text), 19).clamp(bounds) for way in (-1, 1)
        ]
        if tag := next((place for place in places if place.collidelist(taken) < 0), None):
            taken.append(tag)
            canvas.panel(tag, panels.PLAQUE)
            canvas.text(text, tag, CAPTION, MINT, alpha=1)
