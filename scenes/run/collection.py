"""Every charm, character and feat, and how to come by those that are locked."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from play.run.characters import CHARACTERS
from play.run.charm import Rarity
from play.run.charms import CHARMS
from play.run.feats import FEATS, Feat, locked_characters, locked_charms
from scenes.common import chrome
from scenes.common.context import Context
from scenes.run.card import Card, character_card, charm_card, draw_icon, show_card
from scenes.run.feats import rewards
from sprites import panels
from sprites.theme import CAPTION, CREAM, DUST, GOLD, PINE, TOUCH, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Scene
from words.run import build as build_words
from words.run import collection as collection_words

LARGEST_TILE, NAMED_FROM = 150, 76


class Item(NamedTuple):
    id: str
    card: Card
    found: bool


class Shelf(NamedTuple):
    id: str
    name: str
    items: list[Item]


def _item(id_: str, card: Card, waits_for: Feat | None) -> Item:
    if waits_for:
        card = Card(
            "locked", collection_words.LOCKED, collection_words.hint(waits_for), card.tag, card.tag_ink
        )
    return Item(id_, card, waits_for is None)


def _feat_item(feat: Feat, done: bool) -> Item:
    tag, ink = (collection_words.DONE, PINE) if done else (collection_words.NOT_DONE, WINE)
    icon = rewards(feat)[0].icon if done else "locked"
    return Item(f"feat_{feat.id}", Card(icon, feat.name, collection_words.feat_in_full(feat), tag, ink), done)


def _shelves(done: list[str]) -> list[Shelf]:
    charms, people = locked_charms(done), locked_characters(done)

    def of_rarity(rarity: Rarity) -> Shelf:
        some = [charm for charm in CHARMS.values() if charm.rarity is rarity]
        items = [_item(f"charm_{charm.id}", charm_card(charm), charms.get(charm.id)) for charm in some]
        return Shelf(f"tab_{rarity}", build_words.RARITIES[rarity], items)

    cast = [
        _item(f"character_{id_}", character_card(who, collection_words.CHARACTER), people.get(id_))
        for id_, who in CHARACTERS.items()
    ]
    return [
        *map(of_rarity, Rarity),
        Shelf("tab_characters", collection_words.CHARACTERS, cast),
        Shelf("tab_feats", collection_words.FEATS, [_feat_item(f, f.id in done) for f in FEATS.values()]),
    ]


def _tiles(rect: FRect, count: int) -> list[FRect]:
    """Return `count` squares, as large as fit in the box."""

    def side(across: int) -> float:
        return min(rect.width / across, rect.height / -(-count // across))

    across = max(range(1, count + 1), key=side)
    down, size = -(-count // across), min(side(across), LARGEST_TILE)
    return grid(within(rect, size * across, size * down), across, down, gap=3)[:count]


class Collection(Scene):
    def __init__(self, context: Context) -> None:
        self._context, self._shelves = context, _shelves(context.profile.arcade.feats)
        self._open = self._chosen = 0

    def _show(self, shelf: int) -> None:
        self._open, self._chosen = shelf, 0

    def _choose(self, index: int) -> None:
        self._chosen = index

    def draw(self, ui: Ui) -> None:
        canvas, items = ui.canvas, self._shelves[self._open].items
        found = collection_words.found(sum(item.found for item in items), len(items))
        head, body = rows(chrome.screen(ui, self._context, collection_words.TITLE, aside=found), TOUCH, REST)
        chrome.tabs(ui, head, {shelf.id: shelf.name for shelf in self._shelves}, self._open, self._show)
        tiles, detail = rows(body, REST, 130) if canvas.portrait else columns(body, REST, body.width * 0.27)
        shown = items[self._chosen]
        for index, (cell, item) in enumerate(zip(_tiles(tiles, len(items)), items, strict=True)):
            chosen = index == self._chosen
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
