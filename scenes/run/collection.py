"""Every charm, die, drink, person and feat, and how to come by those that are locked."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from play.run.arcade import Arcade
from play.run.content.bosses import BOSSES, QUILL
from play.run.content.characters import CHARACTERS
from play.run.content.charms import CHARMS
from play.run.content.dice import NAMED_DICE
from play.run.content.drinks import DRINKS
from play.run.definitions import Rarity
from play.run.feats import FEATS, Feat, locked_characters, locked_wares
from scenes.common import chrome
from scenes.common.context import Context
from scenes.run.card import Card, character_card, draw_icon, drink_card, show_card, ware_by_id
from scenes.run.nights import boss_card
from sprites import panels
from sprites.theme import CAPTION, CREAM, DUST, GOLD, PINE, TOUCH, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Scene
from words.run import build as build_words
from words.run import collection as collection_words
from words.run.patrons import SPEAKERS

SMALLEST_TILE, LARGEST_TILE, NAMED_FROM = TOUCH + 4, 150, 76


class Item(NamedTuple):
    id: str
    card: Card
    found: bool


class Shelf(NamedTuple):
    id: str
    name: str
    items: list[Item]


def _item(id_: str, card: Card, met: bool, waits_for: Feat | None = None) -> Item:
    """What has not been met is hidden, and what is locked shows only the feat that opens it."""
    if waits_for:
        card = Card(
            "locked", collection_words.LOCKED, collection_words.hint(waits_for), card.tag, card.tag_ink
        )
    elif not met:
        card = Card(
            "unknown", collection_words.NOT_MET, collection_words.ABOUT_NOT_MET, card.tag, card.tag_ink
        )
    return Item(id_, card, met and waits_for is None)


def _feat_item(feat: Feat, done: bool) -> Item:
    tag, ink = (collection_words.DONE, PINE) if done else (collection_words.NOT_DONE, WINE)
    return Item(
        f"feat_{feat.id}", Card("laurel", feat.name, collection_words.feat_in_full(feat), tag, ink), done
    )


def _people(arcade: Arcade) -> list[Item]:
    locked = locked_characters(arcade.feats)
    cast = (
        _item(f"character_{id_}", character_card(who, collection_words.CHARACTER), True, locked.get(id_))
        for id_, who in CHARACTERS.items()
    )
    bosses = (
        _item(f"boss_{boss.id}", boss_card(boss), boss.id in arcade.met) for boss in (*BOSSES.values(), QUILL)
    )
    cards = {
        id_: Card(f"regular-{id_}", who.name, who.about, collection_words.REGULAR)
        for id_, who in SPEAKERS.items()
    }
    regulars = (_item(f"regular_{id_}", card, card.icon in arcade.met) for id_, card in cards.items())
    return [*cast, *bosses, *regulars]


def _shelves(arcade: Arcade) -> list[Shelf]:
    locked = locked_wares(arcade.feats)

    def wares(kind: str, ids: Iterable[str]) -> list[Item]:
        return [_item(f"{kind}_{id_}", ware_by_id(id_), id_ in arcade.met, locked.get(id_)) for id_ in ids]

    by_rarity = sorted(CHARMS, key=lambda id_: list(Rarity).index(CHARMS[id_].rarity))
    drinks = [_item(f"drink_{id_}", drink_card(drink), id_ in arcade.met) for id_, drink in DRINKS.items()]
    feats = [_feat_item(feat, feat.id in arcade.feats) for feat in FEATS.values()]
    return [
        Shelf("tab_charms", build_words.CHARMS, wares("charm", by_rarity)),
        Shelf("tab_dice", build_words.DICE, wares("die", NAMED_DICE)),
        Shelf("tab_drinks", collection_words.DRINKS, drinks),
        Shelf("tab_characters", collection_words.CHARACTERS, _people(arcade)),
        Shelf("tab_feats", collection_words.FEATS, feats),
    ]


def _room_in(rect: FRect) -> int:
    """Return how many tiles that are large enough to tap the box can hold."""
    return max(1, int(rect.width // SMALLEST_TILE) * int(rect.height // SMALLEST_TILE))


def _tiles(rect: FRect, count: int) -> list[FRect]:
    """Return `count` squares, as large as fit in the box."""

    def side(across: int) -> float:
        return min(rect.width / across, rect.height / -(-count // across))

    across = max(range(1, count + 1), key=side)
    down, size = -(-count // across), min(side(across), LARGEST_TILE)
    return grid(within(rect, size * across, size * down), across, down, gap=3)[:count]


class Collection(Scene):
    def __init__(self, context: Context) -> None:
        self._context, self._shelves = context, _shelves(context.profile.arcade)
        self._open = self._chosen = 0
        self._pager = widgets.Pager()

    def _show(self, shelf: int) -> None:
        self._open, self._chosen, self._pager.page = shelf, 0, 0

    def _choose(self, index: int) -> None:
        self._chosen = index

    def draw(self, ui: Ui) -> None:
        canvas, items = ui.canvas, self._shelves[self._open].items
        found = collection_words.found(sum(item.found for item in items), len(items))
        head, body = rows(chrome.screen(ui, self._context, collection_words.TITLE, aside=found), TOUCH, REST)
        chrome.tabs(ui, head, {shelf.id: shelf.name for shelf in self._shelves}, self._open, self._show)
        tiles, detail = rows(body, REST, 130) if canvas.portrait else columns(body, REST, body.width * 0.27)
        page, per_page = range(len(items)), len(items)
        if _room_in(tiles) < len(items):
            if canvas.portrait:
                tiles, pages = rows(tiles, REST, TOUCH)
            else:
                detail, pages = rows(detail, REST, TOUCH)
            per_page = _room_in(tiles)
            page = self._pager.show(ui, pages, len(items), per_page)
        self._chosen = self._chosen if self._chosen in page else page[0]
        shown = items[self._chosen]
        for index, cell in zip(page, _tiles(tiles, per_page), strict=False):
            item, chosen = items[index], index == self._chosen
            look = ui.offer(Control(item.id, cell, partial(self._choose, index), primary=chosen))
            if look.highlighted if ui.steered else look.hovered:
                shown = item
            widgets.ring(canvas, cell, look)
            canvas.panel(cell, panels.PLAQUE._replace(edge=GOLD) if look.hovered else panels.PLAQUE)
            picture = inset(cell, 4)
            if cell.height >= NAMED_FROM:
                picture, name = rows(picture, REST, 26, gap=0)
                canvas.text(item.card.name, name, CAPTION, CREAM if item.found else DUST, wrap=True)
            draw_icon(canvas, picture, item.card._replace(faded=not item.found))
        show_card(ui, within(detail, detail.width, 1.3 * detail.width), shown.card)
