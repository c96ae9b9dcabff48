"""The scene: the tavern and its dealer, the rivals, and the way to everything else in the story."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from play.party.standing import MOST_RIVALS, RIVALS_COLOUR, Player
from play.party.story.places import NamePlace
from scenes.common import chrome
from scenes.common.people import Mood, draw_person, draw_portrait
from scenes.common.room import PARTY_NIGHT, paint_room
from scenes.party.chat import chat_menu, chat_state
from scenes.party.game_master import GameMaster
from scenes.party.story import things
from scenes.party.story.contest import open_contest
from scenes.party.story.load import ask_to_load
from scenes.party.story.places import places_menu
from scenes.party.story.portraits import PortraitPicker
from scenes.party.story.rivals import RivalSheet
from scenes.table.parts.portrait import BUST
from sprites import furniture
from sprites.canvas import LEFT
from sprites.panels import Panel
from sprites.theme import BODY, HEADING, INK, SEATS, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.party import chat as chat_words
from words.party import rivals as rival_words
from words.party import scene as words
from words.party import story


class SceneScreen(Scene):
    def __init__(self, gm: GameMaster) -> None:
        self._gm, self._party = gm, gm.party

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        body = chrome.screen(ui, self._gm.context, words.TITLE, aside=self._party.now.place.name)
        body, foot = rows(body, REST, 3 * (TOUCH + 6) if canvas.portrait else TOUCH + 6)
        place, rivals = (
            rows(body, REST, body.height * 0.52)
            if canvas.portrait
            else columns(body, REST, body.width * 0.44)
        )
        self._draw_place(ui, chrome.parchment(canvas, place))
        self._draw_rivals(ui, chrome.parchment(canvas, rivals))
        buttons = self._buttons()
        cells = grid(foot, 2, 3) if canvas.portrait else grid(foot, len(buttons))
        cells[len(buttons) - 1].union_ip(cells[-1])
        for cell, button in zip(cells, buttons, strict=False):
            widgets.button(ui, cell, button)

    def _buttons(self) -> list[Button]:
        gm, now = self._gm, self._party.now
        contest = words.UNDER_WAY if now.contest else words.CONTEST_NOTE
        return [
            Button("contest", words.CONTEST, partial(open_contest, gm), contest),
            Button(
                "things", words.THINGS, partial(things.things_of, gm, None), words.things(len(now.things))
            ),
            Button("load", words.LOAD, partial(ask_to_load, gm), words.LOAD_NOTE),
            Button("chat", chat_words.CHAT, partial(chat_menu, gm), chat_state(gm)),
            Button("done", labels.DONE, Pop, primary=True),
        ]

    def _change(self, **changes: Any) -> None:
        place = self._party.now.place
        self._gm.attempt(replace(NamePlace(place.name, place.dealer, place.portrait), **changes))

    def _pick_face(self) -> Transition:
        return Push(PortraitPicker(self._party.now.place.portrait, lambda who: self._change(portrait=who)))

    def _draw_place(self, ui: Ui, rect: FRect) -> None:
        canvas, gm, now, place = ui.canvas, self._gm, self._party.now, self._party.now.place
        alcove, side = columns(rect, rect.width * 0.5, REST, gap=8)
        widgets.ring(canvas, alcove, ui.offer(Control("face", alcove, self._pick_face)))
        ui.explain(alcove, story.dealer(place), words.TAP_THE_FACE)
        window = inset(alcove, furniture.RAIL - 2)
        paint_room(canvas, window, PARTY_NIGHT)
        with canvas.clipped(window):
            zoom = min(window.width / BUST[0], window.height / BUST[1])
            draw_person(canvas, place.portrait, Mood.IDLE, window.midbottom, zoom, gm.context.idle_time(ui))
        furniture.rail(canvas, alcove)
        name_tavern = partial(
            gm.ask_name, words.NAME_TAVERN, lambda name: self._change(name=name), place.name
        )
        name_dealer = partial(
            gm.ask_name, words.NAME_DEALER, lambda name: self._change(dealer=name), place.dealer
        )
        buttons = [
            Button("tavern", story.tavern(place), name_tavern, words.NAME_TAVERN, type=STRONG),
            Button("dealer", story.dealer(place), name_dealer, words.NAME_DEALER, type=STRONG),
            Button("places", words.PLACES, partial(places_menu, gm), words.places(now), type=STRONG),
        ]
        for cell, button in zip(grid(within(side, side.width, 220), 1, 3, gap=4), buttons, strict=True):
            widgets.button(ui, cell, button)

    def _draw_rivals(self, ui: Ui, rect: FRect) -> None:
        rivals = self._party.now.rivals
        head, body = rows(rect, 26, REST, gap=2)
        ui.canvas.text(rival_words.RIVALS, head, HEADING, WINE, LEFT)
        cells = grid(body, 1, MOST_RIVALS, gap=4)
        for seat, rival in enumerate(rivals):
            self._draw_rival(ui, cells[seat], seat, rival)
        if free := cells[len(rivals) :]:
            add = Button("add_rival", rival_words.ADD, lambda: Push(RivalSheet(self._gm, None)))
            widgets.button(ui, within(free[0], free[0].width, TOUCH + 16), add)
        if not rivals:
            ui.canvas.text(rival_words.MEANING, free[1].union(free[-1]), BODY, INK, wrap=True)

    def _draw_rival(self, ui: Ui, rect: FRect, seat: int, player: Player) -> None:
        assert player.rival is not None
        look = ui.offer(Control(f"rival_{seat}", rect, lambda: Push(RivalSheet(self._gm, player.id))))
        rect = rect.move(0, look.shift / 2)
        widgets.ring(ui.canvas, rect, look)
        ui.canvas.panel(rect, Panel(SEATS[RIVALS_COLOUR], INK, 9, 1.6, 3))
        face, text = columns(inset(rect, 6, 4), min(rect.height, 96), REST)
        draw_portrait(ui.canvas, face, player.rival.portrait, Mood.IDLE)
        name, about = rows(within(text, text.width, 54), REST, 18, gap=0)
        ui.canvas.text(player.name, name, STRONG.sized(24), INK, LEFT, elide=True)
        ui.canvas.text(rival_words.about(self._party.now, player), about, STRONG, INK, LEFT, elide=True)
