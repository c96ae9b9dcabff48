"""What is written on the cloth: the game's name, the small print, and a tag under each hand.

The small print and the tags are hidden while any die is loose on the cloth.
"""

from typing import NamedTuple, Self

from pygame import FRect

from play.round import Round
from play.terms import Terms
from scenes.table.acting.presenter import Hand, RoundPresenter
from scenes.table.acting.tray import TAG_HEIGHT
from scenes.table.parts.edges import MARKS
from sprites.canvas import RIGHT, TOP, Canvas, Point
from sprites.panels import Panel
from sprites.theme import BANNER, CAPTION, CREAM, GOLD, INK, NIGHT, SMALL, STRONG, Colour, mixed
from ui.controls import Ui
from ui.layout import REST, columns, inset, within
from words.games import GAME_WORDS, outcomes
from words.table import labels as table_words
from words.table import notes, prompts

TOTAL_WIDTH = 30


class Markings(NamedTuple):
    colour: Colour
    emblem: str
    small_print: tuple[str, Terms] | None
    terms: Terms
    number: int
    hands: tuple[tuple[Point, Hand], ...]
    """Each hand, with the centre of its dice."""
    several_hands: bool
    hand_share: float
    radius: float
    dice_in_hand: bool

    @classmethod
    def of(cls, presenter: RoundPresenter, round_: Round) -> Self:
        tray, summed_up = presenter.tray, bool(presenter.status.summary) and presenter.round is None
        hands = {} if tray.scattered else presenter.hands
        return cls(
            colour=presenter.stage.felt,
            emblem="" if presenter.round or summed_up or tray.felt else GAME_WORDS[round_.game].name,
            small_print=None
            if tray.scattered or presenter.receipt or summed_up or tray.fixed
            else (round_.game, round_.terms),
            terms=(presenter.round or round_).terms,
            number=presenter.number or 0,
            hands=tuple((tray.hand_centre(index), hand) for index, hand in hands.items()),
            several_hands=tray.hands > 1,
            hand_share=tray.hand_share if tray.hands > 1 else 1,
            radius=tray.radius,
            dice_in_hand=bool(presenter.hands and tray.in_hand),
        )

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        if self.emblem:
            self._draw_emblem(canvas, rect)
        corner = FRect(rect.centerx + 1.4 * self.radius, rect.y + 3, 0, 44)
        corner.width = rect.right - 6 - corner.x
        if self.small_print and (small_print := prompts.small_print(*self.small_print)):
            taken = canvas.text(small_print, corner, CAPTION, GOLD, RIGHT, valign=TOP, wrap=True)
            ui.explain(taken, *notes.SMALL_PRINT)
        for (x, y), hand in self.hands:
            width, top = min(rect.width * self.hand_share - 8, 250), y + 1.25 * self.radius
            room = FRect(x - width / 2, top, width, rect.bottom - top)
            draw_tag(canvas, room, hand)
            if hand.judged and self.several_hands and not self.dice_in_hand:
                self._draw_reason(canvas, room.clip(room.move(0, TAG_HEIGHT + 1)), hand)

    def _draw_emblem(self, canvas: Canvas, rect: FRect) -> None:
        """Draw the game's name as if it were woven into the cloth."""
        thread = mixed(self.colour, CREAM, 0.13)
        oval = within(rect, rect.width * 0.6, rect.height * 0.44).move(0, rect.height * 0.14)
        canvas.panel(oval, Panel(None, thread, oval.height / 2, 2.5))
        canvas.panel(inset(oval, 6), Panel(None, thread, oval.height / 2 - 6, 1))
        canvas.text(self.emblem, inset(oval, oval.height * 0.3, 10), BANNER, thread, wrap=True, alpha=1)

    def _draw_reason(self, canvas: Canvas, room: FRect, hand: Hand) -> None:
        kind, tall = hand.outcome.kind, room.height > 44
        why = outcomes.explained(kind, hand.total, self.number, self.terms)
        if room.height >= 13:
            canvas.text(
                why if tall else outcomes.NAMES[kind], room, SMALL, valign=TOP, wrap=tall, outlined=True
            )


def draw_tag(canvas: Canvas, rect: FRect, hand: Hand) -> None:
    """Draw a hand's total at the top of the box, and beside it the hand's result."""
    total, verdict = table_words.tag(hand.total, hand.outcome.result, hand.gold)
    width = TOTAL_WIDTH + (18 + 8 * len(verdict) if hand.judged else 6)
    number = tag = within(FRect(rect.topleft, (rect.width, TAG_HEIGHT)), width, TAG_HEIGHT)
    if hand.judged and tag.width < TOTAL_WIDTH + 6 * len(verdict) + 2:  # the colour alone gives the result
        canvas.panel(
            number := within(tag, TOTAL_WIDTH + 6, TAG_HEIGHT), Panel(MARKS[hand.outcome.result][1], INK, 13)
        )
        canvas.text(total, number, STRONG.sized(19), INK)
        return
    if hand.judged:
        canvas.panel(tag, Panel(MARKS[hand.outcome.result][1], INK, 13))
        number, words = columns(tag, TOTAL_WIDTH - 4 * (tag.width < width), REST, gap=0)
        canvas.text(verdict, inset(words, 2, 0).move(-1, 0), STRONG.sized(16), INK)
    canvas.panel(number, Panel(NIGHT, INK, 13))
    canvas.text(total, number, STRONG.sized(19), CREAM)
