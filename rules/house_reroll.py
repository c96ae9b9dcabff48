"""Makes the house roll again when its die has ended the round at once."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Self

from rules.dice import HOUSE
from rules.effects import Effect
from rules.machine import DieTurned, Events, Move, Prompt, Result, Roll
from rules.wrapper import Wrapper


@dataclass(frozen=True)
class HouseReroll(Effect):
    TAG: ClassVar = "house_reroll"
    uses: Annotated[int, lambda uses: 0 <= uses <= 20]


@dataclass(frozen=True, slots=True)
class WithHouseReroll(Wrapper):
    source: str
    uses: int
    rerolling: bool = False

    def prompt(self) -> Prompt:
        prompt = self.game.prompt()
        if self.rerolling and isinstance(prompt, Roll):
            return Roll(prompt.dice[:1], begun=True, again=True)
        return prompt

    def after(self, move: Move) -> tuple[Self, Events]:
        prompt, turned = self.game.prompt(), Events()
        if isinstance(prompt, Roll) and isinstance(move, int) and prompt.dice[0].hand == HOUSE:
            if self.rerolling:
                turned = (DieTurned(self.source, prompt.dice[0], move),)
            if self.uses and self.game.judge((move,)).result is Result.LOSE:
                return replace(self, uses=self.uses - 1, rerolling=True), turned
        game, events = self.game.after(move)
        return replace(self, game=game, rerolling=False), (*turned, *events)
