"""Loading the house's die, with what that does to the odds."""

from dataclasses import replace
from functools import partial
from typing import Any

from play.forecast import Odds, game_odds, loaded_odds
from play.party.story.crooked import LoadDie
from play.party.story.values import DIFFICULTIES, LOADED_FACES, LOADED_WEIGHTS, Load
from play.terms import Terms
from scenes.common.incremental import IncrementalTask
from scenes.overlays.form import Form, Number, Setting
from scenes.overlays.menu import confirm
from scenes.party.game_master import GameMaster
from ui.scene import Push
from ui.transition import Transition
from ui.widgets import Button
from words.party import scene as words

SLICE = 0.012


def ask_to_load(gm: GameMaster) -> Transition:
    """The warning comes whether or not the die is loaded, so that it tells nothing."""
    return confirm("confirm_show", words.LOAD_WARNING, lambda: Push(LoadSheet(gm)))


class LoadSheet(Form):
    def __init__(self, gm: GameMaster) -> None:
        now = gm.party.now
        super().__init__(words.IS_LOADED if now.load else words.IS_HONEST)
        self._gm, self._load, self._terms = gm, now.load or Load(), Terms(now.rules.house)
        self._fair = IncrementalTask(game_odds(now.game, self._terms))
        self._change()

    @property
    def lively(self) -> bool:
        return self._fair.answer is None or self._loaded.answer is None

    def update(self, seconds: float) -> Transition | None:
        (self._fair if self._fair.answer is None else self._loaded).work(SLICE)
        return None

    def settings(self) -> list[Setting]:
        load = self._load
        return [
            Number(
                "face",
                words.FAVOURS,
                load.face,
                LOADED_FACES,
                lambda face: self._change(face=face),
                words.FAVOURS_MEANING,
            ),
            Number(
                "weight",
                words.WEIGHT,
                load.weight,
                LOADED_WEIGHTS,
                lambda weight: self._change(weight=weight),
            ),
            Number(
                "difficulty",
                words.TO_FIND,
                load.difficulty,
                DIFFICULTIES,
                lambda dc: self._change(difficulty=dc),
            ),
        ]

    def text(self) -> str:
        now, fair, loaded = self._gm.party.now, self._fair.answer, self._loaded.answer
        if now.real_dice.house:
            return words.NO_LOAD_ON_REAL
        return (
            words.loaded_odds(now.game, self._load, fair.expected, loaded.expected) if fair and loaded else ""
        )

    def buttons(self) -> list[Button]:
        give = self._gm.attempt_and_close
        return [
            Button("honest", words.HONEST, partial(give, LoadDie(None))),
            Button("load_it", words.LOAD_IT, partial(give, LoadDie(self._load)), primary=True, weighty=True),
        ]

    def _change(self, **changes: Any) -> None:
        self._load = replace(self._load, **changes)
        task = loaded_odds(self._gm.party.game, self._terms, self._load.weight_of)
        self._loaded: IncrementalTask[Odds] = IncrementalTask(task)
