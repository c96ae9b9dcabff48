"""The sensible bot with one habit changed, and the random one, which has no habits."""

from play.round import Round
from play.run.shop import CharmWare
from play.run.state import Run
from rules.machine import Choice, LetLie, Result, Touch, TouchOption
from rules.sleights import WithSleights
from tools.bots.sensible import Sensible
from tools.bots.shopping import Visit
from tools.bots.table import Table


class BlindShop(Sensible):
    """Buys the first wares that it can afford, and has work done on any face."""

    def buy(self, run: Run, visit: Visit) -> None:
        for at in range(len(run.shop.wares)):
            self._take(run, at)

    def _take(self, run: Run, at: int) -> None:
        ware, build = run.shop.wares[at], run.build
        if ware is None or run.shop.obstacle(build, at):
            return
        if isinstance(ware, CharmWare):
            run.shop.buy_charm(build, at)
        elif faces := [
            (die, side)
            for die, carving in enumerate(build.dice)
            for side, face in enumerate(carving, 1)
            if ware.worked(face) != face
        ]:
            run.shop.buy_work(build, at, *self.random.choice(faces))


class FlatBet(Sensible):
    shares = (0.5,)

    def bets(self, run: Run, table: Table) -> list[int]:
        return [run.limits.clamp(-(-run.gold // 2))]


class AllIn(Sensible):
    shares = (1,)

    def bets(self, run: Run, table: Table) -> list[int]:
        return [run.limits.most]


class Minimum(Sensible):
    def bets(self, run: Run, table: Table) -> list[int]:
        return [run.limits.least]


class Eager(Sensible):
    """Spends a sleight on every losing hand that one might save. It still weighs which, and risks."""

    def touch(self, run: Run, round_: Round, options: tuple[TouchOption, ...]) -> Touch | LetLie:
        state = round_.state
        assert isinstance(state, WithSleights)
        saves = [
            o for o in options if not o.caught_to and state.outcome(state.die(o.touch)).result is Result.LOSE
        ]
        if not saves:
            return super().touch(run, round_, options)
        return self._best_touch(self._judgement(run, round_), saves)[1]


class NoSleights(Sensible):
    touches = False

    def touch(self, run: Run, round_: Round, options: tuple[TouchOption, ...]) -> Touch | LetLie:
        return LetLie()


class NoCharms(Sensible):
    def buy(self, run: Run, visit: Visit) -> None:
        pass


class Novice(BlindShop, FlatBet, Eager):
    """Three bad habits at once: a stand-in for someone's first runs."""


class Random(BlindShop):
    def table(self, run: Run) -> int:
        return self.random.choice([at for at in range(len(run.night.offers)) if at not in run.tonight.tables])

    def bet(self, run: Run) -> int | None:
        return self.random.randint(*run.limits)

    def choice(self, run: Run, round_: Round, open_: list[Choice]) -> Choice:
        return self.random.choice(open_)

    def touch(self, run: Run, round_: Round, options: tuple[TouchOption, ...]) -> Touch | LetLie:
        moves: list[Touch | LetLie] = [LetLie(), *(option.touch for option in options)]
        return self.random.choice(moves)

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
    "no_sleights": NoSleights,
    "no_charms": NoCharms,
    "all_in": AllIn,
    "random": Random,
    "minimum": Minimum,
}
PLAYERS = {**BOTS, "novice": Novice}
