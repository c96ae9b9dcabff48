"""What lies on the felt under the dice: the piles of coins, and the labels of the hands."""

from dataclasses import dataclass
from typing import Self

from pygame import FRect

from play.round import Round
from play.terms import Terms
from rules.dice import HOUSE
from scenes.table.celebrations import HOARD, PURSE, STAKE
from scenes.table.presenter import Hand, RoundPresenter
from scenes.table.strips import MARKS
from scenes.table.tray import Tray
from sprites import furniture
from sprites.canvas import CENTRE, LEFT, RIGHT, TOP, Canvas
from sprites.panels import Panel
from sprites.theme import BANNER, CAPTION, CREAM, GOLD, HEADING, INK, SMALL, STRONG, Colour, mixed
from ui.layout import REST, around, columns, inset, within
from words import labels, outcomes, prompts
from words import table as table_words
from words.games import GAME_WORDS
from words.numbers import signed

TAG_HEIGHT = 24


@dataclass(frozen=True)
class Markings:
    """Everything that the picture depends on, so that equal markings need not be drawn twice."""

    colour: Colour
    game: str
    small_print: str
    terms: Terms
    number: int | None
    hands: tuple[tuple[int, Hand], ...]
    places: int
    piles: tuple[int, int, int]
    bare: bool
    dice_in_hand: bool

    @classmethod
    def of(cls, presenter: RoundPresenter, round_: Round, purse: int, stake: int) -> Self:
        return cls(
            colour=presenter.stage.felt,
            game=round_.game,
            small_print=prompts.small_print(round_.game, round_.terms),
            terms=(presenter.round or round_).terms,
            number=presenter.number,
            hands=tuple(presenter.hands.items()),
            places=presenter.tray.hands,
            piles=(purse, stake, presenter.status.hoard),
            bare=all(piece.die.hand == HOUSE for piece in presenter.tray.pieces)
            and presenter.tray.hands == 1,
            dice_in_hand=bool(presenter.hands and presenter.tray.in_hand),
        )

    def draw(self, canvas: Canvas, tray: Tray) -> None:
        if self.bare:
            self._draw_emblem(canvas, tray.rect)
        self._draw_piles(canvas, tray)
        (x, y), radius = tray.hand_centre(HOUSE), tray.radius
        if self.number is not None:
            name = f"{GAME_WORDS[self.game].number} {self.number}"
            canvas.text(name, FRect(x - 1.45 * radius - 90, y - 14, 90, 28), HEADING, CREAM, RIGHT)
        corner = FRect(x + 1.6 * radius, tray.rect.y + 2, tray.rect.right - x - 1.6 * radius - 4, 46)
        canvas.text(self.small_print, corner, CAPTION, GOLD, RIGHT, valign=TOP, wrap=True)
        for index, hand in self.hands:
            x, y = tray.hand_centre(index)
            width = min(tray.rect.width / self.places - 4, 190)
            top = y + 1.25 * radius
            self._draw_label(canvas, FRect(x - width / 2, top, width, tray.rect.bottom - top), hand)

    def _draw_emblem(self, canvas: Canvas, rect: FRect) -> None:
        """The game's name, woven into the cloth."""
        thread = mixed(self.colour, CREAM, 0.13)
        oval = within(rect, rect.width * 0.6, rect.height * 0.44).move(0, rect.height * 0.09)
        canvas.panel(oval, Panel(None, thread, oval.height / 2, 2.5))
        canvas.panel(inset(oval, 6), Panel(None, thread, oval.height / 2 - 6, 1))
        name = inset(oval, oval.height * 0.3, 10)
        canvas.text(GAME_WORDS[self.game].name, name, BANNER, thread, wrap=True, alpha=1)

    def _draw_piles(self, canvas: Canvas, tray: Tray) -> None:
        zoom = min(1.1, tray.rect.height / 230, tray.rect.width / 480)
        for name, spot, gold in zip(
            (labels.PURSE, table_words.STAKE, table_words.HOARD),
            (PURSE, STAKE, HOARD),
            self.piles,
            strict=True,
        ):
            if spot != HOARD and self.places > 2:
                continue  # eight dice and their captions need the room
            x, y = tray.spot(*spot)
            mat = around((x, y), 82 * zoom, 46 * zoom)
            canvas.panel(mat, Panel(None, mixed(self.colour, GOLD, 0.35), 23 * zoom, 1.2))
            if not gold:
                canvas.text(name, mat, CAPTION, CREAM)
            furniture.pile(canvas, (x, y + 2), gold, zoom)

    def _draw_label(self, canvas: Canvas, rect: FRect, hand: Hand) -> None:
        """A hand's total and, once it is settled, what came of it."""
        gold, judged = hand.gold or 0, hand.gold is not None or hand.in_reach
        glyph, colour = MARKS[hand.outcome.result] if judged else ("", CREAM)
        width = 104 if gold else 56 if judged else 40
        tag = within(FRect(rect.topleft, (rect.width, TAG_HEIGHT)), width, TAG_HEIGHT)
        canvas.panel(tag, Panel(colour, INK, 12))
        if not judged:
            canvas.text(str(hand.total), tag, STRONG, INK)
            return
        words = inset(tag, 6, 0)
        if len(signed(gold)) < tag.width / 15:  # a long sum needs the room, and has its sign
            mark, words = columns(words, 12, REST, gap=2)
            canvas.picture(f"glyph-{glyph}", mark, INK)
        taken = canvas.text(str(hand.total), words, STRONG, INK, LEFT if gold else CENTRE)
        if gold:
            rest = FRect(taken.right + 2, tag.y, words.right - taken.right - 2, tag.height)
            canvas.text(signed(gold), rest, STRONG.sized(15), INK, RIGHT)
        if self.places > 1 and not self.dice_in_hand:
            room = FRect(rect.x, tag.bottom + 1, rect.width, rect.bottom - tag.bottom - 1)
            kind, tall = hand.outcome.kind, room.height > 44
            why = outcomes.explained(kind, hand.total, self.number or 0, self.terms)
            canvas.text(
                why if tall else outcomes.NAMES[kind], room, SMALL, valign=TOP, wrap=tall, outlined=True
            )
