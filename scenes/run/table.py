"""A night of the run at a table."""

from functools import partial

from play.round import Step
from play.run import bar
from play.run.content.drinks import DRINKS
from play.run.state import Run
from scenes.common.context import Context
from scenes.run.drinks import Drinks
from scenes.run.guide import Guide
from scenes.run.mode import RunNarrator, run_status, sleight_instruction
from scenes.run.news import tell_news
from scenes.run.pawn import Pawn
from scenes.run.pouch import Pouch
from scenes.table.coach import Coach
from scenes.table.input.aiming import Aiming
from scenes.table.input.betting import Betting
from scenes.table.input.choosing import Choosing
from scenes.table.input.controller import Controller
from scenes.table.input.request import InputRequest
from scenes.table.input.sleights import Sleights
from scenes.table.input.throwing import Throwing
from scenes.table.mode import TableMode
from scenes.table.scene import Table
from scenes.table.solo_director import SoloDirector
from ui.scene import Pop, Push
from ui.transition import Action, Transition
from ui.widgets import Button, glyph_button
from words.run import build as build_words
from words.run import changes as change_words
from words.run import night as words
from words.table import labels as table_words


def run_table(context: Context, run: Run, onward: Action) -> Table:
    coach = Guide(context, run) if run.guided and run.night_number <= 2 else Coach(context, run.game)
    status = partial(run_status, run)
    mode = TableMode(context, status, Pop, RunNarrator(run), coach, ruins=run.ruined_by)
    director = SoloDirector(mode, run)
    night = NightControls(director, run, onward)
    sleights = Sleights(director, partial(sleight_instruction, run), director.touch)
    controllers = [
        night,
        Betting(director, night.closed, partial(words.invitation, run), night.way_out),
        sleights,
        Aiming(director, sleights),
        Choosing(director),
        Throwing(director),
    ]
    return Table(director, controllers)


class NightControls(Controller):
    """Opens the pouch and the drinks, records feats, and offers the ways to leave the table."""

    director: SoloDirector

    def __init__(self, director: SoloDirector, run: Run, onward: Action) -> None:
        super().__init__(director)
        self._context, self._run, self._onward = director.context, run, onward
        director.on_step.append(self._record)
        director.on_idle.append(self._tell_news)

    def tools(self) -> list[Button]:
        pouch, drinks = glyph_button("pouch", "pouch", self._open_pouch, shortcut="p"), self._run.drinks
        if not drinks:
            return [pouch]
        picture = DRINKS[drinks[0]].icon if len(drinks) == 1 else "drinks"
        about = "\n".join(f"{DRINKS[id_].name}: {DRINKS[id_].text}" for id_ in drinks)
        return [
            Button(
                "drinks", build_words.DRINKS, self._open_drinks, shortcut="b", about=about, picture=picture
            ),
            pouch,
        ]

    def way_out(self) -> Button | None:
        """Return the button that leaves this table with the debt covered, if it may be left."""
        if self._run.may_move_on:
            return Button("move_on", words.MOVE_ON, self._move_on, primary=True, weighty=True)
        return self._pay_up()

    def _pay_up(self) -> Button | None:
        """Return the button that pays tonight's debt, if the purse covers it."""
        if not self._run.can_pay or self._run.lesson is not None:
            return None
        note = words.earns(sum(earning.favours for earning in self._run.earnings))
        return Button("pay_up", words.PAY_UP, self._face_dawn, note, primary=True, weighty=True)

    def closed(self) -> InputRequest:
        """Say why no more bets can be placed at this table, and offer the ways on."""
        run = self._run
        if way_out := self.way_out():
            return InputRequest(words.TABLE_DONE if run.may_move_on else words.NIGHT_OVER, (way_out,))
        may_drink, ways = bool(run.purse and bar.ready_drinks(run)), []
        if run.can_pawn:
            ways.append(Button("pawn", words.PAWN, self._pawn, words.PAWN_NOTE, not may_drink, weighty=True))
        if may_drink:
            drink = build_words.HAVE_A_DRINK
            ways.append(Button("have_a_drink", drink, self._open_drinks, primary=True, weighty=True))
        fall = Button("face_dawn", words.FACE_DAWN, self._face_dawn, words.RUIN, not ways, weighty=True)
        if ways:
            return InputRequest(words.MAY_DRINK if may_drink else words.MAY_PAWN, (fall, *ways))
        return InputRequest(words.NIGHT_OVER if run.purse else table_words.PURSE_EMPTY, (fall,))

    def _record(self, step: Step | None) -> None:
        profile = self._context.profile
        profile.record.see(step.events if step else ())
        profile.arcade.notice(self._run)

    def _tell_news(self) -> None:
        presenter = self.director.presenter
        news = tell_news(self._context, self._run)
        for source, text in {each.by.source: change_words.flourish(each) for each in news}.items():
            if text:
                presenter.celebrations.hook(source, text, presenter.counting.charms.get(source))

    def _open_drinks(self) -> Transition | None:
        return Push(Drinks(self._run, self._drink))

    def _drink(self, id_: str) -> None:
        self._context.sounds.play("charm")
        if step := bar.drink(self._run, id_):
            self.director.perform(step)
        else:
            self.director.show_now()

    def _open_pouch(self) -> Transition | None:
        return Push(Pouch(self._context, self._run))

    def _move_on(self) -> Transition | None:
        self._run.move_on()
        return self._onward()

    def _pawn(self) -> Transition | None:
        return Push(Pawn(self._context, self._run, self._onward))

    def _face_dawn(self) -> Transition | None:
        self._context.profile.arcade.face_dawn(self._run)
        return self._onward()
