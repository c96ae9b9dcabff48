"""Feats that have just been done: a banner, and a sheet of what each unlocks."""

from collections.abc import Iterable

from pygame import FRect

from play.run.content.characters import character_for
from play.run.feats import FEATS, Feat
from scenes.run.card import Card, card_cells, character_card, draw_icon, show_card, ware_by_id
from sprites.canvas import LEFT
from sprites.panels import Panel
from sprites.theme import BODY, CREAM, GOLD, HEADING, INK, PINE, SMALL, TOUCH
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.widgets import Button
from words.common import labels
from words.run import collection as collection_words

BANNER_HEIGHT = 56
MOST_ICONS = 3


def known_feats(ids: Iterable[str]) -> list[Feat]:
    return [FEATS[id_] for id_ in ids if id_ in FEATS]


def rewards(feat: Feat) -> list[Card]:
    people = (
        [character_card(character_for(feat.character), collection_words.CHARACTER)] if feat.character else []
    )
    return [*people, *map(ware_by_id, feat.wares)] or [Card("laurel", feat.name, feat.text)]


def offer_banner(ui: Ui, rect: FRect, feats: list[Feat]) -> None:
    canvas = ui.canvas
    look = ui.offer(Control("new_feats", rect, lambda: Push(Unlocks(feats))))
    rect = rect.move(0, -2 if look.hovered else 0)
    widgets.ring(canvas, rect, look)
    canvas.panel(rect, Panel(PINE, GOLD, 9, 2))
    shown = [card for feat in feats for card in rewards(feat)][:MOST_ICONS]
    inner = within(inset(rect, 8, 4), rect.width, BANNER_HEIGHT + 8)
    words, *icons = columns(inner, REST, *[min(inner.height, inner.width / 8)] * len(shown), gap=2)
    name, unlocked = rows(words, words.height * 0.46, REST, gap=0)
    canvas.text(collection_words.new_feats(feats), name, HEADING, GOLD, LEFT)
    canvas.text(collection_words.unlocks(feats), unlocked, SMALL.sized(15), CREAM, LEFT, wrap=True)
    for cell, card in zip(icons, shown, strict=True):
        draw_icon(canvas, cell, card)


class Unlocks(Scene):
    overlay = True

    def __init__(self, feats: list[Feat]) -> None:
        self._feats, self._pager = feats, widgets.Pager()

    def draw(self, ui: Ui) -> None:
        canvas, feat = ui.canvas, self._feats[self._pager.page % len(self._feats)]
        text, row, foot = rows(widgets.sheet(ui, feat.name, 520, 400), 42, REST, TOUCH)
        canvas.text(collection_words.feat_done(feat), text, BODY, INK, wrap=True)
        cards = rewards(feat)
        row = row if canvas.portrait else within(row, 200 * len(cards), row.height)
        for cell, card in zip(card_cells(canvas, row, len(cards)), cards, strict=True):
            show_card(ui, cell, card)
        if len(self._feats) > 1:
            pages, foot = columns(foot, REST, REST)
            self._pager.show(ui, pages, len(self._feats), 1)
        widgets.buttons(ui, foot, [Button("done", labels.DONE, Pop, primary=True)])
