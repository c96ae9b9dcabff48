"""Giving a player sleights for the evening."""

from dataclasses import replace
from functools import partial
from typing import Any

from play.party import seats
from play.party.skill_odds import evening_gain
from play.party.standing import Check
from play.sitting import Limits
from play.terms import Terms
from rules.touches import MOST_SLEIGHTS
from scenes.common.incremental import IncrementalTask
from scenes.house.odds import Evening
from scenes.party.game_master import GameMaster
from sprites.canvas import LEFT
from sprites.theme import SEPIA, SMALL, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Key
from ui.layout import REST, columns, grid, rows, within
from ui.scene import Pop, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.common.numbers import signed
from words.house.screen import EVENING_ROUNDS
from words.party import powers as words

BONUSES, DIFFICULTIES = Limits(-10, 30), Limits(1, 40)
CONTROL, SLICE = 170, 0.012


class SkillSheet(Scene):
    """It works on a draft, so that the ledger gets one row. Closing it in any way keeps the draft."""

    overlay = True

    def __init__(self, gm: GameMaster, id_: int) -> None:
        now = gm.party.now
        self._gm, self._draft = gm, now.player(id_)
        self._opened = self._draft
        self._check = self._draft.check or Check()
        self._bet = Evening(least=now.rules.least, most=now.rules.most).usual_bet
        self._change()

    @property
    def lively(self) -> bool:
        return self._cost.answer is None

    def update(self, seconds: float) -> Transition | None:
        self._cost.work(SLICE)
        return None

    def handle(self, intent: Intent) -> Transition | None:
        return self._done() if intent is Key.BACK else None

    def _change(self, **changes: Any) -> None:
        now, draft = self._gm.party.now, replace(self._draft, **changes)
        self._draft, self._check = draft, draft.check or self._check
        skills = [(draft.sleights, draft.caught_to)] if draft.sleights else []
        self._cost = IncrementalTask(
            evening_gain(now.game, Terms(now.rules.house), self._bet, skills, EVENING_ROUNDS)
        )

    @property
    def _kind(self) -> int:
        """The place of the player's kind of check in `words.CHECKS`."""
        check = self._draft.check
        return 0 if check is None else 2 if check.entered else 1

    def _step_sleights(self, by: int) -> None:
        self._change(sleights=Limits(0, MOST_SLEIGHTS).clamp(self._draft.sleights + by))

    def _step_kind(self, by: int) -> None:
        kind = (self._kind + by) % len(words.CHECKS)
        self._change(check=replace(self._check, entered=kind == 2) if kind else None)

    def _step_check(self, field: str, limits: Limits, by: int) -> None:
        change: dict[str, Any] = {field: limits.clamp(getattr(self._check, field) + by)}
        self._change(check=replace(self._check, **change))

    def _done(self) -> Transition:
        draft, opened = self._draft, self._opened
        if (draft.sleights, draft.check) == (
            opened.sleights,
            opened.check,
        ):  # a phone may have spent one since
            return Pop()
        return Pop(partial(self._gm.attempt, seats.SetSkill(draft.id, draft.sleights, draft.check)))

    def draw(self, ui: Ui) -> None:
        canvas, draft = ui.canvas, self._draft
        body = widgets.sheet(ui, words.skill_of(draft.name), 500, 380 if canvas.portrait else 340, self._done)
        form, foot = rows(body, 4 * (TOUCH + 5), REST)
        count, kind, bonus, difficulty = grid(form, 1, 4, gap=2)
        control = widgets.labelled(canvas, count, words.SLEIGHTS, CONTROL, words.SLEIGHTS_MEANING)
        widgets.stepper(ui, control, "sleights", str(draft.sleights), self._step_sleights)
        control = widgets.labelled(canvas, kind, words.CHECK, CONTROL, words.CHECK_MEANING)
        widgets.stepper(ui, control, "check", words.CHECKS[self._kind], self._step_kind, arrows=True)
        if check := draft.check:
            control = widgets.labelled(canvas, bonus, words.BONUS, CONTROL)
            widgets.stepper(
                ui, control, "bonus", signed(check.bonus), partial(self._step_check, "bonus", BONUSES)
            )
            control = widgets.labelled(canvas, difficulty, words.DIFFICULTY, CONTROL)
            step = partial(self._step_check, "difficulty", DIFFICULTIES)
            widgets.stepper(ui, control, "difficulty", str(check.difficulty), step)
        text, done = columns(foot, REST, 100)
        cost = words.skill_cost(draft, self._cost.answer, self._bet, EVENING_ROUNDS, self._gm.party.now.coin)
        canvas.text(cost, text, SMALL.sized(16), SEPIA, LEFT, wrap=True)
        widgets.button(
            ui, within(done, 100, TOUCH + 4), Button("done", labels.DONE, self._done, primary=True)
        )
