"""Giving a player sleights for the evening."""

from dataclasses import replace
from typing import Any

from play.party import seats
from play.party.skill_odds import evening_gain
from play.party.standing import Check
from play.party.story.values import BONUSES, DIFFICULTIES
from play.terms import Terms
from rules.touches import MOST_SLEIGHTS
from scenes.common.incremental import IncrementalTask
from scenes.house.odds import Evening
from scenes.overlays.form import Cycle, Form, Number, Setting
from scenes.party.game_master import GameMaster
from ui.call import Call
from ui.scene import Pop
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.house.screen import EVENING_ROUNDS
from words.party import powers as words

SLICE = 0.012


class SkillSheet(Form):
    """It works on a draft, so that the ledger gets one row. Closing it in any way keeps the draft."""

    def __init__(self, gm: GameMaster, id_: int) -> None:
        now = gm.party.now
        self._gm, self._draft = gm, now.player(id_)
        super().__init__(words.skill_of(self._draft.name))
        self._opened, self._check = self._draft, self._draft.check or Check()
        self._bet = Evening(least=now.rules.least, most=now.rules.most).usual_bet
        self._change()

    @property
    def lively(self) -> bool:
        return self._cost.answer is None

    def update(self, seconds: float) -> Transition | None:
        self._cost.work(SLICE)
        return None

    def settings(self) -> list[Setting]:
        counts, check = range(MOST_SLEIGHTS + 1), self._check
        return [
            Number(
                "sleights",
                words.SLEIGHTS,
                self._draft.sleights,
                counts,
                self._set_sleights,
                words.SLEIGHTS_MEANING,
            ),
            Number("bonus", words.BONUS, check.bonus, BONUSES, lambda bonus: self._set_check(bonus=bonus)),
            Number(
                "difficulty",
                words.DIFFICULTY,
                check.difficulty,
                DIFFICULTIES,
                lambda dc: self._set_check(difficulty=dc),
            ),
            Cycle("check", words.CHECK, words.CHECKS[self._kind], self._step_kind, words.CHECK_MEANING),
        ]

    def text(self) -> str:
        return words.skill_cost(
            self._draft, self._cost.answer, self._bet, EVENING_ROUNDS, self._gm.party.now.coin
        )

    def buttons(self) -> list[Button]:
        draft = self._draft
        switch = Call(self._change, allowance=0 if draft.allowance else draft.sleights)
        return [
            Button("allowance", words.allowance(draft.allowance), switch, chosen=bool(draft.allowance)),
            Button("done", labels.DONE, self.close, primary=True),
        ]

    def close(self) -> Transition:
        draft = self._draft
        if draft == self._opened:  # a phone may have spent one since
            return Pop()
        return Pop(
            Call(self._gm.attempt, seats.SetSkill(draft.id, draft.sleights, draft.check, draft.allowance))
        )

    @property
    def _kind(self) -> int:
        """The place of the player's kind of check in `words.CHECKS`."""
        check = self._draft.check
        return 0 if check is None else 2 if check.entered else 1

    def _change(self, **changes: Any) -> None:
        now, draft = self._gm.party.now, replace(self._draft, **changes)
        self._draft, self._check = draft, draft.check or self._check
        skills = [(draft.sleights, draft.caught_to)] if draft.sleights else []
        self._cost = IncrementalTask(
            evening_gain(now.game, Terms(now.rules.house), self._bet, skills, EVENING_ROUNDS)
        )

    def _set_sleights(self, sleights: int) -> None:
        self._change(sleights=sleights, allowance=sleights if self._draft.allowance else 0)

    def _set_check(self, **changes: Any) -> None:
        self._change(check=replace(self._check, **changes))

    def _step_kind(self, by: int) -> None:
        kind = (self._kind + by) % len(words.CHECKS)
        self._change(check=replace(self._check, entered=kind == 2) if kind else None)
