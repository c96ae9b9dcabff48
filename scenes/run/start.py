"""The screen that begins a run: choosing a character and stakes, the daily run, or a typed seed."""

from datetime import date
from functools import partial

from pygame import FRect

from play.chance import Chance
from play.run.content.characters import CHARACTERS, FIRST_CHARACTER, Character
from play.run.content.stakes import STAKES
from play.run.feats import locked_characters
from play.run.seeds import new_seed, parse_seed
from scenes.common import chrome, sets
from scenes.common.context import Context
from scenes.common.own_dice import draw_dice
from scenes.common.people import Mood, draw_person
from scenes.overlays.entry import Keyboard
from scenes.run.beginning import start_run
from scenes.run.collection import Collection
from scenes.run.flow import run_scene
from scenes.run.records import Records
from scenes.run.set_runs import Challenges, Daily
from sprites import panels
from sprites.canvas import LEFT
from sprites.panels import Panel
from sprites.theme import BODY, HEADING, INK, PINE, SEPIA, SMALL, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Push, Replace, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import characters, glossary
from words.overlays import menus
from words.run import build as build_words
from words.run import collection as collection_words
from words.run import ending as ending_words
from words.run import start as start_words

FOOT = 50
STEPPER_WIDTH = 190
BUST_HEIGHT, BUST_SHOWN = 256, 210
LOCKED_VEIL = 150


class RunStart(Scene):
    def __init__(self, context: Context) -> None:
        self._context, self._arcade = context, context.profile.arcade
        self._stakes, self._character = self._arcade.unlocked, CHARACTERS[FIRST_CHARACTER]
        self._locked = locked_characters(self._arcade.feats)
        self._start = partial(start_run, context)
        self._welcome = characters.pick(characters.WELCOME)

    def _new(self) -> Transition | None:
        seed = self._context.request.seed
        return self._with_seed(None if seed is None else new_seed(Chance(seed)))

    def _with_seed(self, seed: str | None) -> Transition | None:
        return self._start(lambda: self._arcade.begin(self._stakes, seed, self._character.id))

    def _type_seed(self) -> Transition | None:
        return Push(Keyboard(start_words.TYPE_SEED, parse_seed, self._with_seed, hint=start_words.SEED_HINT))

    def _raise(self, steps: int) -> None:
        self._stakes = (self._stakes + steps) % len(STAKES)

    def _be(self, id_: str) -> None:
        self._character = CHARACTERS[id_]

    def _why_not(self) -> str:
        if self._character.id in self._locked:
            return start_words.CHARACTER_LOCKED
        return start_words.stakes_locked(self._stakes) if self._stakes > self._arcade.unlocked else ""

    def draw(self, ui: Ui) -> None:
        canvas, roomy = ui.canvas, chrome.roomy(ui.canvas)
        page = chrome.body_of(canvas)
        if canvas.portrait:
            quill, sheet, foot = rows(page, REST, 400 if roomy else 350, 2 * FOOT + 6)
        else:
            body, foot = rows(page, REST, FOOT, gap=8)
            quill, sheet = columns(body, body.width * (0.32 if roomy else 0.26), REST, gap=8)
        shot = sets.shot_in(quill)
        sets.draw_set(canvas, sets.Set.DOOR, shot.view)
        sets.draw_bust(canvas, shot, "lender")
        sets.draw_speech(ui, shot.speech, characters.LENDER, self._welcome)
        chrome.heading(canvas, chrome.header(ui, self._context), menus.RUN)
        inner = chrome.parchment(canvas, sheet)
        premise, cast, about, stakes = rows(
            inner,
            52 if canvas.portrait else 44 if roomy else 30,
            min(inner.height * (0.38 if roomy else 0.28), inner.width / 4),
            REST,
            TOUCH + 8 if roomy or canvas.portrait else TOUCH,
            gap=8 if roomy else 3,
        )
        canvas.text(start_words.premise(), premise, BODY, SEPIA, wrap=True)
        self._offer_cast(ui, cast)
        self._describe(ui, about)
        self._offer_stakes(ui, stakes)
        self._offer_ways(ui, foot)

    def _offer_cast(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        for cell, who in zip(grid(rect, len(CHARACTERS)), CHARACTERS.values(), strict=True):
            look = ui.offer(Control(f"character_{who.id}", cell, partial(self._be, who.id)))
            widgets.ring(canvas, cell, look)
            canvas.panel(cell, Panel(WINE, INK, 9) if who is self._character else panels.INSET)
            locked, picture = who.id in self._locked, inset(cell, 2)
            self._draw_bust(ui, picture, who)
            if locked and who is not self._character:
                canvas.panel(cell, panels.INSET._replace(opacity=LOCKED_VEIL))
            if won := self._arcade.won_at.get(who.id):
                badge = FRect(picture.topleft, picture.scale_by(0.36).size)
                canvas.picture("laurel", badge)
                canvas.text(str(max(won) + 1), badge, STRONG, outlined=True)
            ui.explain(cell, who.name, glossary.with_meanings(who.text))
            if locked:
                side = picture.height * 0.34
                canvas.picture("locked", FRect(picture.right - side, picture.bottom - side, side, side))

    def _draw_bust(self, ui: Ui, rect: FRect, who: Character) -> None:
        chosen, zoom = who is self._character, rect.height / BUST_SHOWN
        at = (rect.centerx, rect.top + BUST_HEIGHT * zoom)
        with ui.canvas.clipped(rect):
            time = self._context.idle_time(ui) if chosen else 0
            draw_person(ui.canvas, who.id, Mood.PLEASED if chosen else Mood.IDLE, at, zoom, time)

    def _describe(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        who, feat = self._character, self._locked.get(self._character.id)
        if canvas.portrait:
            words, dice = rows(rect, REST, rect.height * 0.34, gap=2)
        else:
            words, dice = columns(within(rect, rect.width, 120), REST, rect.width * 0.32, gap=10)
        name, rule, note = rows(words, words.height * 0.28, REST, words.height * 0.22, gap=0)
        canvas.text(who.name, name, HEADING.sized(30), WINE, LEFT)
        canvas.text(who.text, rule, BODY.sized(19), INK, LEFT, wrap=True)
        if feat:
            canvas.text(start_words.to_unlock(feat), note, STRONG, WINE, LEFT)
        else:
            canvas.text(start_words.habits(who), note, STRONG, PINE, LEFT)
        draw_dice(canvas, dice, who.dice, self._context.resin)
        ui.explain(words, who.name, glossary.explained(f"{who.text} {start_words.habits(who)}"))
        ui.explain(dice, build_words.DICE, build_words.about_dice(who.dice))

    def _offer_stakes(self, ui: Ui, rect: FRect) -> None:
        stepper, rule = columns(rect, STEPPER_WIDTH, REST, gap=10)
        stepper, locked = within(stepper, STEPPER_WIDTH, TOUCH), self._stakes > self._arcade.unlocked
        widgets.stepper(ui, stepper, "stakes", ending_words.stakes(self._stakes), self._raise, arrows=True)
        text = start_words.stakes_rule(self._stakes, locked)
        ui.canvas.text(text, rule, SMALL.sized(16), WINE if locked else INK, LEFT, wrap=True)

    def _offer_ways(self, ui: Ui, rect: FRect) -> None:
        why_not, tried = self._why_not(), self._arcade.tried_daily(date.today())
        looks = [
            Button("collection", collection_words.TITLE, lambda: Push(Collection(self._context))),
            Button("records", ending_words.RECORDS, lambda: Push(Records(self._context, self._start))),
            Button(
                "challenges", start_words.CHALLENGES, lambda: Push(Challenges(self._context, self._start))
            ),
            Button("type_seed", start_words.TYPE_SEED, None if why_not else self._type_seed, why_not),
        ]
        daily_note = start_words.DAILY_AGAIN if tried else start_words.DAILY_NOTE
        run = self._arcade.run_in_progress
        starts = [
            Button("daily", start_words.DAILY, lambda: Push(Daily(self._context, self._start)), daily_note),
            Button("begin", start_words.BEGIN, None if why_not else self._new, why_not, primary=not run),
        ]
        if run:
            night = menus.at_night(run.night_number)
            starts.append(
                Button("go_on", menus.CONTINUE, lambda: Replace(run_scene(self._context)), night, True)
            )
        lines = [looks, starts] if ui.canvas.portrait else [looks + starts]
        for line, buttons in zip(grid(rect, 1, len(lines)), lines, strict=True):
            widgets.buttons(ui, line, buttons, widest=rect.width)
