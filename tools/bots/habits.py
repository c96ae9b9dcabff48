"""The sensible bot with one habit changed, and the random one, which has no habits."""

from collections.abc import Sequence

from play import touch_choices
from play.round import Round
from play.run import fence
from play.run.build import Obstacle
from play.run.changes import GainCharm
from play.run.meeting import Answer
from play.run.shop import Goods, Work
from play.run.state import Run
from rules.dice import HOUSE
from rules.machine import Choice, LetLie, Result, Touch, TouchOption, Zone
from rules.pouch import WithPouch
from tools.bots.sensible import Sensible, Throw
from tools.bots.shopping import would_reroll


class BlindShop(Sensible):
    """Buys the first wares that it can afford, swaps anything for them, and rerolls by the usual rule."""

    def shop(self, run: Run) -> None:
        while True:
            for at in range(len(run.shop.wares)):
                self._take(run, at)
            if not would_reroll(run):
                return
            fence.reroll(run)

    def _take(self, run: Run, at: int) -> None:
        ware, obstacle = run.shop.wares[at], fence.obstacle(run, at)
        if isinstance(ware, Work) and not obstacle:
            jobs = [
                (place, side, face)
                for place, die in enumerate(run.build.dice)
                for side in range(1, die.sides + 1)
                for face in ware.results(die, side)
            ]
            fence.buy_work(run, at, *self.random.choice(jobs))
        elif isinstance(ware, Goods) and obstacle in (Obstacle.NO_SLOT, Obstacle.POUCH_FULL):
            fence.buy(run, at, self.random.choice(fence.tradable(run, ware)))
        elif isinstance(ware, Goods) and not obstacle:
            fence.buy(run, at)


class FlatBet(Sensible):
    def bets(self, run: Run) -> list[int]:
        return [run.limits.clamp(-(-run.gold // 2))]


class AllIn(Sensible):
    def bets(self, run: Run) -> list[int]:
        return [run.limits.most]


class Minimum(Sensible):
    def bets(self, run: Run) -> list[int]:
        return [run.limits.least]


class Staller(Sensible):
    """Bets the least until its sleights are full, and then all."""

    def bets(self, run: Run) -> list[int]:
        full = run.tonight.sleights >= run.sleights_held or run.tonight.rounds_left == 1
        return [run.limits.most if full else run.limits.least]


def _loses(round_: Round, option: TouchOption) -> bool:
    return option.touch.hand == HOUSE or touch_choices.standing(round_, option).outcome.result is Result.LOSE


def wins_already(round_: Round, option: TouchOption) -> bool:
    return option.touch.hand != HOUSE and touch_choices.standing(round_, option).outcome.result is Result.WIN


class Eager(Sensible):
    """Spends a sleight on every losing hand. It still weighs which touch to make."""

    def touch(self, run: Run, round_: Round, options: Sequence[TouchOption]) -> Touch | LetLie:
        saves = [option for option in options if not option.caught_to and _loses(round_, option)]
        if not saves:
            return super().touch(run, round_, options)
        worths = self._touches(run, round_, saves)
        return max(saves, key=worths.__getitem__).touch


class RescueOnly(Sensible):
    def touch(self, run: Run, round_: Round, options: Sequence[TouchOption]) -> Touch | LetLie:
        return super().touch(run, round_, [each for each in options if not wins_already(round_, each)])


class NoSleights(Sensible):
    def touch(self, run: Run, round_: Round, options: Sequence[TouchOption]) -> Touch | LetLie:
        return LetLie()


class NoCharms(Sensible):
    """Buys nothing, and takes no charm from a patron."""

    def shop(self, run: Run) -> None:
        pass

    def answer(self, run: Run, open_: Sequence[Answer]) -> Answer:
        others = [each for each in open_ if not any(isinstance(change, GainCharm) for change in each.changes)]
        return super().answer(run, others)


class AnyDice(Sensible):
    def throws_among(self, every: list[Throw], pouch: WithPouch) -> list[Throw]:
        return [throw for throw in every if throw[0] == pouch.pick]


class NoAim(Sensible):
    def throws_among(self, every: list[Throw], pouch: WithPouch) -> list[Throw]:
        return [throw for throw in every if throw[1] is Zone.OPEN]


class Novice(BlindShop, FlatBet, RescueOnly):
    """A stand-in for a new player."""


class Random(BlindShop):
    def answer(self, run: Run, open_: Sequence[Answer]) -> Answer:
        return self.random.choice(open_)

    def table(self, run: Run) -> int:
        return self.random.choice([at for at in range(len(run.night.offers)) if at not in run.tonight.tables])

    def bet(self, run: Run) -> int | None:
        return self.random.randint(*run.limits)

    def choice(self, run: Run, round_: Round, open_: list[Choice]) -> Choice:
        return self.random.choice(open_)

    def touch(self, run: Run, round_: Round, options: Sequence[TouchOption]) -> Touch | LetLie:
        moves: list[Touch | LetLie] = [LetLie(), *(option.touch for option in options)]
        return self.random.choice(moves)

    def throw(self, run: Run, round_: Round, pouch: WithPouch) -> Throw:
        return self.random.choice(pouch.pouch.picks) if pouch.picking else pouch.pick, Zone.OPEN

    def pawn(self, run: Run) -> str:
        return self.random.choice(run.pawnable).id

    def shop(self, run: Run) -> None:
        for at in range(len(run.shop.wares)):
            if self.random.random() < 0.5:
                self._take(run, at)


BOTS: dict[str, type[Sensible]] = {
    "sensible": Sensible,
    "any_dice": AnyDice,
    "rescue_only": RescueOnly,
    "no_aim": NoAim,
    "staller": Staller,
    "blind_shop": BlindShop,
    "flat_bet": FlatBet,
    "eager": Eager,
    "no_sleights": NoSleights,
    "no_charms": NoCharms,
    "all_in": AllIn,
    "random": Random,
    "minimum": Minimum,
}
PLAYERS = {**BOTS, "novice": Novice}
