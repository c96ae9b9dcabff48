"""The sensible bot with one habit changed, and the random one, which has no habits."""

from collections.abc import Sequence

from play import touch_choices
from play.round import Round
from play.run.shop import CharmWare, fits
from play.run.state import Run
from rules.dice import HOUSE
from rules.machine import Choice, LetLie, Pick, Result, Touch, TouchOption, Zone
from rules.pouch import WithPouch
from tools.bots.sensible import Sensible


class BlindShop(Sensible):
    """Buys the first wares that it can afford, and has work done on any face."""

    def shop(self, run: Run) -> None:
        for at in range(len(run.shop.wares)):
            self._take(run, at)

    def _take(self, run: Run, at: int) -> None:
        ware, build = run.shop.wares[at], run.build
        if ware is None or run.shop.obstacle(build, at):
            return
        if isinstance(ware, CharmWare):
            run.shop.buy_charm(build, at)
        elif faces := [
            (place, side)
            for place, die in enumerate(build.dice)
            for side in range(1, die.sides + 1)
            if fits(ware, die, side)
        ]:
            run.shop.buy_work(build, at, *self.random.choice(faces))


class FlatBet(Sensible):
    def bets(self, run: Run) -> list[int]:
        return [run.limits.clamp(-(-run.gold // 2))]


class AllIn(Sensible):
    def bets(self, run: Run) -> list[int]:
        return [run.limits.most]


class Minimum(Sensible):
    def bets(self, run: Run) -> list[int]:
        return [run.limits.least]


class Eager(Sensible):
    """Touches the dice only to rescue a losing hand, and never out of greed."""

    def touch(self, run: Run, round_: Round, options: Sequence[TouchOption]) -> Touch | LetLie:
        rescues = [
            option
            for option in options
            if option.touch.hand == HOUSE
            or touch_choices.standing(round_, option).outcome.result is Result.LOSE
        ]
        return super().touch(run, round_, rescues) if rescues else LetLie()


class NoSleights(Sensible):
    def touch(self, run: Run, round_: Round, options: Sequence[TouchOption]) -> Touch | LetLie:
        return LetLie()


class NoCharms(Sensible):
    def shop(self, run: Run) -> None:
        pass


class ReadyPair(Sensible):
    def pick(self, run: Run, round_: Round, pouch: WithPouch) -> Pick:
        return pouch.pick


class NoAim(Sensible):
    def aim(self, run: Run, round_: Round) -> Zone:
        return Zone.OPEN


class Novice(BlindShop, FlatBet, Eager, ReadyPair, NoAim):
    """Every bad habit at once: a stand-in for someone's first runs."""


class Random(BlindShop, NoAim):
    def table(self, run: Run) -> int:
        return self.random.choice([at for at in range(len(run.night.offers)) if at not in run.tonight.tables])

    def bet(self, run: Run) -> int | None:
        return self.random.randint(*run.limits)

    def choice(self, run: Run, round_: Round, open_: list[Choice]) -> Choice:
        return self.random.choice(open_)

    def touch(self, run: Run, round_: Round, options: Sequence[TouchOption]) -> Touch | LetLie:
        moves: list[Touch | LetLie] = [LetLie(), *(option.touch for option in options)]
        return self.random.choice(moves)

    def pick(self, run: Run, round_: Round, pouch: WithPouch) -> Pick:
        return self.random.choice(pouch.pouch.picks)

    def pawn(self, run: Run) -> str:
        return self.random.choice(run.build.ids)

    def shop(self, run: Run) -> None:
        for at in range(len(run.shop.wares)):
            if self.random.random() < 0.5:
                self._take(run, at)


BOTS: dict[str, type[Sensible]] = {
    "sensible": Sensible,
    "blind_shop": BlindShop,
    "flat_bet": FlatBet,
    "eager": Eager,
    "ready_pair": ReadyPair,
    "no_aim": NoAim,
    "no_sleights": NoSleights,
    "no_charms": NoCharms,
    "all_in": AllIn,
    "random": Random,
    "minimum": Minimum,
}
PLAYERS = {**BOTS, "novice": Novice}
