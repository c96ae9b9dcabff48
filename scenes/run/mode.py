"""A night of the run at a table."""

from play.round import Round, Step
from play.run.charms import CHARMS, fired
from play.run.state import Run
from scenes.common.context import Context
from scenes.overlays.menu import confirm
from scenes.run import parts
from scenes.run.pouch import Pouch
from scenes.table.mode import Perform, TableMode, TableStatus
from ui.scene import Pop, Push
from ui.transition import Action, Transition
from ui.widgets import Button
from words.numbers import amount, plural


class RunMode(TableMode):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        super().__init__(context, run)
        self._run, self._onward = run, onward

    def status(self) -> TableStatus:
        run = self._run
        charms = tuple((name, run.uses_left(name) if CHARMS[name].trick else None) for name in run.charms)
        paid = sum(dawn.debt for dawn in run.dawns)
        return TableStatus(parts.sums(run), run.purse, paid, run.last_bet, charms=charms)

    def invitation(self) -> str:
        run = self._run
        which = (
            "Last round of the night"
            if run.rounds_left == 1
            else f"Night {run.night_number}, {run.offer.twist.name}"
        )
        return f"{which}: bet up to {amount(run.limits.most)}"

    def instead_of_betting(self, perform: Perform) -> list[Button]:
        run = self._run
        if run.purse < run.night.debt:
            return []
        text = (
            f"Pay the {amount(run.night.debt)} now, and give up tonight's {plural(run.rounds_left, 'round')}."
        )
        return [Button("Pay up", lambda: confirm("Call it a night?", text, "Pay up now", self._dawn))]

    def tools(self, perform: Perform) -> list[Button]:
        return [Button("Pouch", lambda: Push(Pouch(self._run)), glyph="book")]

    def closed(self) -> tuple[str, list[Button]]:
        why = "The night is over" if self._run.purse else "Your purse is empty"
        return why, [Button("Face the dawn", self._dawn, primary=True, weighty=True)]

    def charms_fired(self, before: Round, after: Round) -> list[str]:
        return list(fired(before, after, self._run.offer.rules, list(self._run.charms)))

    def leave(self) -> Transition | None:
        return Pop()

    def keep(self, step: Step | None) -> None:
        self.context.profile.record.see(step.events if step else ())
        super().keep(step)

    def _dawn(self) -> Transition | None:
        self.context.profile.arcade.face_dawn(self._run)
        return self._onward()
