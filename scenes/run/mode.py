"""A night of the run at a table."""

from play.round import Step
from play.run.charms import charm_for
from play.run.state import Run
from scenes.common.context import Context
from scenes.overlays.menu import confirm
from scenes.run import parts
from scenes.run.pouch import Pouch
from scenes.table.mode import Perform, TableMode, TableStatus, Token
from ui.scene import Pop, Push
from ui.transition import Action, Transition
from ui.widgets import Button, glyph_button
from words import run as run_words
from words import table as table_words


class RunMode(TableMode):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        super().__init__(context, run)
        self._run, self._onward = run, onward

    def status(self) -> TableStatus:
        run = self._run
        charms = tuple(
            Token(charm.id, charm.icon, run.uses_left(charm.id) if charm.uses else None)
            for charm in map(charm_for, run.charms)
        )
        paid = sum(dawn.debt for dawn in run.dawns)
        return TableStatus(parts.sums(run), run.purse, paid, run.last_bet, charms=charms)

    def invitation(self) -> str:
        return run_words.invitation(self._run)

    def instead_of_betting(self, perform: Perform) -> list[Button]:
        run = self._run
        if run.purse < run.night.debt:
            return []
        question = run_words.ask_pay_up(run.night.debt, run.rounds_left)
        return [Button("pay_up", run_words.PAY_UP, lambda: confirm("confirm_pay_up", question, self._dawn))]

    def tools(self, perform: Perform) -> list[Button]:
        return [glyph_button("pouch", "book", lambda: Push(Pouch(self._run)))]

    def closed(self) -> tuple[str, list[Button]]:
        why = run_words.NIGHT_OVER if self._run.purse else table_words.PURSE_EMPTY
        return why, [Button("face_dawn", run_words.FACE_DAWN, self._dawn, primary=True, weighty=True)]

    def leave(self) -> Transition | None:
        return Pop()

    def keep(self, step: Step | None) -> None:
        self.context.profile.record.see(step.events if step else ())
        super().keep(step)

    def _dawn(self) -> Transition | None:
        self.context.profile.arcade.face_dawn(self._run)
        return self._onward()
