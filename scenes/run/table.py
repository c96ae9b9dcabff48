"""A night of the run at a table."""

from functools import partial

from play.round import Step
from play.run.state import Run
from scenes.common.context import Context
from scenes.run.guide import Guide
from scenes.run.mode import RunNarrator, ruins, run_status, sleight_instruction
from scenes.run.pawn import Pawn
from scenes.run.pouch import Pouch
from scenes.table.coach import Coach
from scenes.table.director import Director
from scenes.table.input.aiming import Aiming
from scenes.table.input.betting import Betting
from scenes.table.input.choosing import Choosing
from scenes.table.input.controller import Controller
from scenes.table.input.request import InputRequest
from scenes.table.input.sleights import Sleights
from scenes.table.input.throwing import Throwing
from scenes.table.mode import TableMode
from scenes.table.scene import Table
from ui.scene import Pop, Push
from ui.transition import Action, Transition
from ui.widgets import Button, glyph_button
from words.run import night as words
from words.table import labels as table_words


def run_table(context: Context, run: Run, onward: Action) -> Table:
    coach = Guide(context, run) if run.guided and run.night_number <= 2 else Coach(context, run.game)
    status, ruinous = partial(run_status, run), partial(ruins, run)
    director = Director(TableMode(context, run, status, Pop, RunNarrator(run), coach, ruins=ruinous))
    night, sleights = (
        NightControls(director, run, onward),
        Sleights(director, partial(sleight_instruction, run)),
    )
    controllers = [
        night,
        Betting(director, night.closed, partial(words.invitation, run), night.pay_up),
        sleights,
        Aiming(director, sleights),
        Choosing(director),
        Throwing(director),
    ]
    return Table(director, controllers)


class NightControls(Controller):
    """Opens the pouch, records feats, and offers the ways to end a night or leave its table."""

    def __init__(self, director: Director, run: Run, onward: Action) -> None:
        super().__init__(director)
        self._context, self._run, self._onward = director.context, run, onward
        director.on_step.append(self._record)

    def tools(self) -> list[Button]:
        return [glyph_button("pouch", "pouch", self._open_pouch, shortcut="p")]

    def pay_up(self) -> Button | None:
        """Return the button that pays tonight's debt, if the purse covers it."""
        if self._run.purse < self._run.debt or self._run.lesson is not None:
            return None
        note = words.earns(sum(earning.favours for earning in self._run.earnings))
        return Button("pay_up", words.PAY_UP, self._face_dawn, note, primary=True, weighty=True)

    def closed(self) -> InputRequest:
        """Say why no more bets can be placed at this table, and offer the ways on."""
        run, pay_up = self._run, self.pay_up()
        if run.must_move_on:
            move_on = Button("move_on", words.MOVE_ON, self._move_on, primary=not pay_up, weighty=True)
            return InputRequest(words.TABLE_DONE, (move_on, pay_up) if pay_up else (move_on,))
        if pay_up:
            return InputRequest(words.NIGHT_OVER, (pay_up,))
        fall = Button("face_dawn", words.FACE_DAWN, self._face_dawn, words.RUIN, not run.can_pawn, True)
        if run.can_pawn:
            pawn = Button("pawn", words.PAWN, self._pawn, words.PAWN_NOTE, primary=True, weighty=True)
            return InputRequest(words.MAY_PAWN, (fall, pawn))
        return InputRequest(words.NIGHT_OVER if run.purse else table_words.PURSE_EMPTY, (fall,))

    def _record(self, step: Step | None) -> None:
        profile = self._context.profile
        profile.record.see(step.events if step else ())
        profile.arcade.notice_feats(self._run)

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
