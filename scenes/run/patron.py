"""A regular stops the player between nights, and wants an answer."""

from collections.abc import Sequence
from functools import partial
from math import sin

from pygame import FRect

from play.run import changes, visits
from play.run.build import SLOTS, Build
from play.run.changes import Change
from play.run.content.charms import charm_for
from play.run.content.drinks import DRINKS
from play.run.meeting import Answer
from play.run.state import Run
from rules.dice import OwnDie
from scenes.common import chrome, sets
from scenes.common.context import Context
from scenes.run import nights
from scenes.run.card import Card, offer_card, show_card
from scenes.run.holdings import Holdings
from sprites.theme import SEPIA, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.intents import Intent
from ui.layout import REST, columns, grid, rows, within
from ui.scene import Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.run import changes as change_words
from words.run import patrons as words

MOST_ANSWERS, TALLEST_ANSWER = 3, 130
BUST_WIDTH, BUST_HEIGHT = 330, 345
ON_THE_TABLE = ("hound", "cat")


class Patron(Scene):
    keeps_focus = False  # whoever has picked an answer wants the highlight on Choose

    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._who, self._night = visits.scene_for(run).patron, run.night_number
        self._holdings = Holdings(context, run)
        self._talk = visits.talk(run)
        self._chosen: str | None = None
        self._upshot: tuple[str, Card] | None = None
        """Once the answer is given, this is the reply and a card of what it changed."""

    @property
    def lively(self) -> bool:
        return self._holdings.drag.active

    def handle(self, intent: Intent) -> Transition | None:
        self._holdings.drag.handle(intent)
        return super().handle(intent)

    def _choose(self, id_: str) -> None:
        self._chosen = id_

    def _give(self, answer: Answer) -> None:
        before = self._run.build.after(())
        reply, made = visits.give(self._run, answer.id)
        card = Card(_icon(made, before), words.WHAT_CAME_OF_IT, change_words.offered(made, before))
        self._upshot = (reply, card)
        self._context.profile.arcade.notice(self._run)
        self._context.sounds.play("charm" if made is answer.changes else "lose")

    def draw(self, ui: Ui) -> None:
        canvas, run, roomy = ui.canvas, self._run, chrome.roomy(ui.canvas)
        if not self._upshot:
            self._talk = visits.talk(run)  # a charm may have been sold or moved
        body, ahead = chrome.body_of(canvas), None
        if canvas.portrait:
            speaker, answers, build, button = rows(body, REST, 366 if roomy else 318, 48, 48)
            slots, dice = columns(build, SLOTS * 47, REST)
        else:
            body, foot = rows(body, REST, 62 if roomy else 46)
            body, ahead = rows(body, REST, 46) if roomy else (body, None)
            speaker, answers = columns(body, body.width * (0.4 if roomy else 0.32), REST, gap=8)
            slots, dice, button = columns(foot, SLOTS * (foot.height + 2), foot.height * 3.4, REST)
        self._draw_patron(ui, speaker)
        chrome.heading(
            canvas, self._holdings.draw_purse(ui, chrome.header(ui, self._context)), words.title(self._night)
        )
        cells = grid(within(answers, 640, TALLEST_ANSWER * MOST_ANSWERS), 1, MOST_ANSWERS, gap=4)
        if self._upshot:
            show_card(ui, cells[1], self._upshot[1])
            way_on = Button("go_on", words.GO_ON, self._onward, primary=True, weighty=True)
        else:
            way_on = self._offer_answers(ui, cells)
        if ahead:
            nights.offer_nights(ui, ahead, run, nights.coming(run, 5))
        self._holdings.offer_build(ui, slots, dice)
        widgets.buttons(ui, button, [way_on], widest=360)
        self._holdings.drag.draw(canvas)

    def _draw_patron(self, ui: Ui, rect: FRect) -> None:
        shot, sprite = sets.shot_in(rect, BUST_WIDTH, height=BUST_HEIGHT), f"regular-{self._who}"
        sets.draw_set(ui.canvas, sets.Set.HEARTH, shot.view)
        if self._who in ON_THE_TABLE and shot.view.origin[1] < shot.picture.bottom:
            ui.canvas.sprite(sprite, shot.view.origin, shot.view.zoom)
        else:
            sets.draw_bust(ui.canvas, shot, sprite, (0, 1.5 * sin(1.6 * self._context.idle_time(ui))))
        speech = self._upshot[0] if self._upshot else self._talk.speech
        sets.draw_speech(ui, shot.speech, words.SPEAKERS[self._who], speech)

    def _offer_answers(self, ui: Ui, cells: list[FRect]) -> Button:
        """Offer each answer, and return the button that gives the chosen one."""
        build, give = self._run.build, Button("choose", words.CHOOSE, None, words.PICK_ONE)
        ready = next(answer for answer in self._talk.answers if not visits.obstacle(self._run, answer))
        for cell, answer in zip(cells, self._talk.answers, strict=False):
            obstacle, chosen = visits.obstacle(self._run, answer), answer.id == self._chosen
            tag = change_words.OBSTACLES[obstacle] if obstacle and not chosen else words.odds(answer)
            card = Card(_icon(answer.changes, build), answer.label, words.terms(answer, build), tag)
            first = self._chosen is None and answer is ready
            control = Control(f"answer_{answer.id}", cell, partial(self._choose, answer.id), primary=first)
            offer_card(
                ui, control, card._replace(tag_ink=WINE if tag else SEPIA, faded=bool(obstacle)), chosen
            )
            if chosen and obstacle:
                give = give._replace(note=change_words.OBSTACLES[obstacle], primary=True)
            elif chosen:
                give = Button("choose", words.CHOOSE, partial(self._give, answer), answer.label, True, True)
        return give


def _icon(deal: Sequence[Change], build: Build) -> str | OwnDie:
    """Return a picture of what is gained, or else of what is changed or lost."""
    gains: list[str | OwnDie] = []
    others: list[str | OwnDie] = []
    for change in deal:
        match change:
            case changes.GainCharm(id_):
                gains.append(charm_for(id_).icon)
            case changes.GainDie(die) | changes.SwapDie(_, die):
                gains.append(die)
            case changes.GainDrink(id_):
                gains.append(DRINKS[id_].icon)
            case changes.ChangeFace(face=face):
                gains.append(f"inlay-{face.setting}")
            case changes.Destroy(id_) | changes.Grow(id_):
                others.append(charm_for(id_).icon)
            case changes.LoseDie(place):
                others.append(build.dice[place])
            case changes.Agree() | changes.Debt():
                others.append("pact")
    return next(iter(gains + others), "favour")
