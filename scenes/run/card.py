"""One card for anything that has a picture, a name and a line: a charm, a ware, a rule."""

from typing import NamedTuple

from pygame import FRect

from play.run.content.characters import Character
from play.run.content.charms import charm_for
from play.run.content.dice import NAMED_DICE
from play.run.content.twists import Twist, twist_for
from play.run.definitions import Charm, Condition, Drink, Rarity
from play.run.night import Offer
from rules.catalogue import GAMES
from rules.dice import Face, OwnDie
from scenes.common.own_dice import draw_faces, draw_own_die
from scenes.common.people import Mood, draw_portrait
from scenes.table.acting.stages import STAGES
from sprites import art, panels
from sprites.canvas import CENTRE, LEFT, RIGHT, TOP, Canvas
from sprites.panels import Panel
from sprites.theme import (
    BODY,
    CAPTION,
    CREAM,
    DICE_SETS,
    EMBER,
    GOLD,
    HEADING,
    INK,
    NIGHT,
    OAK,
    PINE,
    SEPIA,
    STRONG,
    WINE,
    Colour,
    mixed,
)
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, around, columns, grid, inset, rows, within
from words.common import glossary, labels
from words.run import build as build_words
from words.table import aiming

RARITY_INKS = {Rarity.COMMON: SEPIA, Rarity.UNCOMMON: (10, 88, 124), Rarity.RARE: (150, 20, 110)}
PAPER = Panel(CREAM, INK, 8, 1.5, 2)
CHOSEN = Panel(mixed(CREAM, GOLD, 0.7), INK, 8, 3.5)
LINE = 16
"""This is the height of a card's small lines: its tag, its games and its note."""
PRICE_WIDTH, PRICE_HEIGHT = 48, 24
ROOM_FOR_PRICE = 230
"""A card at least this high has its price along the foot, and not in a corner."""
ROOM_FOR_TEXT = (200, 130)
BONE = DICE_SETS["bone"]
ROOM_FOR_A_LETTER = 300
"""An upright card with less area than this for each letter of its text has a smaller picture."""
FADED = 0.4
SMALLEST_FACE, ROOM_FOR_FACES = 18, 76
BLANK_FRONT = (-0.08, 0.09)
"""The front of the sprite `die-blank` is centred this far from the sprite's middle, in side lengths."""


class Price(NamedTuple):
    favours: int
    affordable: bool


class Portrait(NamedTuple):
    who: str


class Card(NamedTuple):
    icon: str | Face | OwnDie | Portrait
    """The icon is a sprite's name, a face of a die, a whole die, or a person's portrait."""
    name: str
    text: str
    tag: str = ""
    tag_ink: Colour = SEPIA
    games: tuple[str, ...] = ()
    note: str = ""
    note_ink: Colour = PINE
    price: Price | None = None
    faded: bool = False
    lists_faces: bool = True
    """A die's faces are shown too, if there is room."""


def charm_card(charm: Charm) -> Card:
    rarity = charm.rarity
    return Card(
        charm.icon, charm.name, charm.text, build_words.RARITIES[rarity], RARITY_INKS[rarity], charm.games
    )


def die_card(die: OwnDie) -> Card:
    named = NAMED_DICE.get(die.id)
    if named is None:
        name, text = aiming.die(die)
        return Card(die, name, text, build_words.DIE)
    tag = build_words.kind_of_die(named.rarity, die.sides)
    return Card(die, named.name, named.text, tag, RARITY_INKS[named.rarity] if named.rarity else SEPIA)


def drink_card(drink: Drink) -> Card:
    return Card(drink.icon, drink.name, drink.text, build_words.DRINK)


def ware_by_id(id_: str) -> Card:
    """Return the card of a charm or a named die."""
    return die_card(NAMED_DICE[id_].die) if id_ in NAMED_DICE else charm_card(charm_for(id_))


def condition_card(condition: Condition, tag: str, icon: str = "pact") -> Card:
    return Card(icon, condition.name, condition.text, tag)


def character_card(character: Character, tag: str) -> Card:
    return Card(Portrait(character.id), character.name, character.text, tag)


def twist_icon(twist: Twist) -> str:
    """Return the sprite of a twist's sign. A twist that this release does not know gets the plain sign."""
    name = f"twist-{twist.id}"
    return name if name in art.boxes() else "twist-plain"


def table_card(offer: Offer) -> Card:
    twist = twist_for(offer)
    return Card(twist_icon(twist), twist.name, twist.text, build_words.TABLE, games=(offer.game,))


def offer_card(ui: Ui, control: Control, card: Card, chosen: bool = False) -> None:
    look = ui.offer(control)
    rect = control.rect.move(0, look.shift)
    widgets.ring(ui.canvas, rect, look)
    draw_card(ui.canvas, rect, card, chosen)
    _explain_words(ui, control.rect, card)


def show_card(ui: Ui, rect: FRect, card: Card) -> None:
    """Draw a card that cannot be pressed."""
    draw_card(ui.canvas, rect, card)
    _explain_words(ui, rect, card)


def _explain_words(ui: Ui, rect: FRect, card: Card) -> None:
    if _is_small(rect):
        ui.explain(rect, card.name, glossary.with_meanings(card.text))
    elif meanings := glossary.explained(card.text):
        ui.explain(rect, card.name, meanings)


def draw_card(canvas: Canvas, rect: FRect, card: Card, chosen: bool = False) -> None:
    """Draw a card: upright in a tall box, and with its picture at the side in a wide one."""
    canvas.panel(rect, CHOSEN if chosen else panels.INSET if card.faded else PAPER)
    if card.tag_ink != SEPIA and not chosen:
        canvas.panel(inset(rect, 1), Panel(None, card.tag_ink, 7, 2.5))
    inner = inset(rect, 7, 5).move(0, -1)
    if _is_small(rect):
        _draw_small(canvas, inset(rect, 4).move(0, -1), card)
    elif rect.height > 0.7 * rect.width:
        _draw_upright(canvas, inner, card)
    else:
        _draw_sideways(canvas, inner, card)


def _is_small(rect: FRect) -> bool:
    """Whether a card has no room for its text, which is then left to a note."""
    return rect.width < ROOM_FOR_TEXT[0] and rect.height < ROOM_FOR_TEXT[1]


def _draw_small(canvas: Canvas, rect: FRect, card: Card) -> None:
    top, name = rows(rect, REST, 29, gap=0)
    icon, price = columns(top, REST, PRICE_WIDTH - 8, gap=0) if card.price else (top, top)
    draw_icon(canvas, icon, card)
    if card.price:
        _draw_price(canvas, within(price, PRICE_WIDTH - 8, PRICE_HEIGHT - 3), card.price)
    canvas.text(card.name, name, STRONG.sized(15), WINE, wrap=True)


def _draw_upright(canvas: Canvas, rect: FRect, card: Card) -> None:
    tag, rect = rows(rect, LINE, REST, gap=1)
    price = None
    if card.price and rect.height >= ROOM_FOR_PRICE:
        rect, foot = rows(rect, REST, 1.4 * PRICE_HEIGHT)
        price = within(foot, 1.5 * PRICE_WIDTH, foot.height)
    elif card.price:
        price = FRect(tag.right - PRICE_WIDTH + 3, tag.y + 1, PRICE_WIDTH, PRICE_HEIGHT)
        tag.width -= PRICE_WIDTH - 2
    canvas.text(card.tag, tag, CAPTION, card.tag_ink, LEFT if price and price.y < rect.y else CENTRE)
    grand = min(1.2, rect.width / 130, rect.height / 150)
    share = 0.18 if len(card.text) * ROOM_FOR_A_LETTER > rect.width * rect.height else 0.33
    icon, name, text = rows(rect, min(rect.width * 0.6, rect.height * share, 104), 24 * grand, REST, gap=1)
    draw_icon(canvas, icon, card)
    canvas.text(card.name, name, HEADING.sized(22 * grand), WINE)
    if card.games:
        text, games = rows(text, REST, LINE, gap=1)
        draw_games(canvas, games, card.games)
    if isinstance(card.icon, OwnDie) and card.lists_faces and rect.width / card.icon.sides >= SMALLEST_FACE:
        text, faces = rows(text, REST, min(26, rect.width / card.icon.sides), gap=1)
        draw_faces(canvas, faces, card.icon, BONE)
    if card.note:
        text, note = rows(text, REST, LINE - 1, gap=0)
        canvas.text(card.note, note, CAPTION, card.note_ink)
    canvas.text(card.text, text, BODY.sized(max(15, 16 * grand)), INK, valign=TOP, wrap=True)
    if price and card.price:
        _draw_price(canvas, price, card.price)


def _draw_sideways(canvas: Canvas, rect: FRect, card: Card) -> None:
    side = min(max(rect.height, PRICE_WIDTH), rect.width * 0.22, 84)
    icon, words = columns(rect, side, REST)
    if card.price:
        icon, price = rows(within(icon, side, side + PRICE_HEIGHT), REST, PRICE_HEIGHT, gap=1)
        _draw_price(canvas, within(price, PRICE_WIDTH, PRICE_HEIGHT), card.price)
    draw_icon(canvas, icon, card)
    grand = 1.15 if words.height > 84 and words.width > 200 else 1
    head, text = rows(within(words, words.width, 100 * grand), 20 * grand, REST, gap=0)
    if words.width > 170:
        head.width -= canvas.text(card.tag, head, CAPTION, card.tag_ink, RIGHT).width + 4
    canvas.text(card.name, head, HEADING.sized(20 * grand), WINE, LEFT)
    if (
        isinstance(card.icon, OwnDie)
        and card.lists_faces
        and text.height >= ROOM_FOR_FACES
        and text.width / card.icon.sides >= SMALLEST_FACE
    ):
        text, faces = rows(text, REST, min(26, text.width / card.icon.sides), gap=1)
        faces.width = faces.height * card.icon.sides
        draw_faces(canvas, faces, card.icon, BONE)
    if card.games or card.note:
        text, foot = rows(text, REST, LINE, gap=1)
        games, note = columns(foot, min(foot.width * 0.52, 140), REST, gap=3)
        draw_games(canvas, games, card.games)
        canvas.text(
            card.note, note if card.games else foot, CAPTION, card.note_ink, RIGHT if card.games else LEFT
        )
    canvas.text(card.text, text, BODY.sized(16 * grand), INK, LEFT, valign=0.2, wrap=True)


def draw_icon(canvas: Canvas, rect: FRect, card: Card) -> None:
    if isinstance(card.icon, Face):
        side = min(rect.size)
        canvas.picture("die-blank", rect)
        front = around(rect.center, side, side).move(BLANK_FRONT[0] * side, BLANK_FRONT[1] * side)
        canvas.text(str(card.icon.number), front, STRONG.sized(side * 0.62), INK, alpha=1)
    elif isinstance(card.icon, OwnDie):
        draw_own_die(canvas, rect, card.icon, BONE)
    elif isinstance(card.icon, Portrait):
        draw_portrait(canvas, rect, card.icon.who, Mood.IDLE)
    else:
        canvas.picture(card.icon, rect, alpha=FADED if card.faded else 1)


def _draw_price(canvas: Canvas, rect: FRect, price: Price) -> None:
    canvas.panel(rect, Panel(GOLD if price.affordable else NIGHT, INK, rect.height / 2))
    icon, number = columns(inset(rect, 2), rect.height - 4, REST, gap=0)
    canvas.picture("favour", icon)
    canvas.text(
        str(price.favours), number, STRONG.sized(0.8 * rect.height), INK if price.affordable else EMBER
    )


def draw_games(
    canvas: Canvas, rect: FRect, games: tuple[str, ...], for_all: str = build_words.ANY_GAME
) -> None:
    """Name each game on a strip of its own felt, or draw one strip that says `for_all` for all the games."""
    strips = {labels.short_name(game): STAGES[game].felt for game in games}
    if len(games) == len(GAMES) and for_all:
        strips = {for_all: OAK}
    widths = [rect.width * (len(name) + 2) / sum(len(other) + 2 for other in strips) for name in strips]
    for cell, (name, felt) in zip(columns(rect, *widths, gap=0), strips.items(), strict=True):
        canvas.panel(inset(cell, 0.5, 0), Panel(felt, None, 4))
        canvas.text(name, inset(cell, 2, 0), CAPTION, CREAM)


def card_cells(canvas: Canvas, rect: FRect, count: int, tallest: float = 110) -> list[FRect]:
    """Return boxes for so many cards: side by side, or one above another on an upright screen."""
    if canvas.portrait:
        return grid(FRect(rect.topleft, (rect.width, min(rect.height, tallest * count))), 1, count, gap=5)
    return grid(rect, count)
