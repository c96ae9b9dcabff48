"""Playing runs to their end, and counting what happens in them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from play.run.characters import FIRST_CHARACTER
from play.run.schedule import NIGHTS
from play.run.shop import CharmWare
from play.run.state import Phase, Run
from rules.machine import Choose, Reach, Roll
from tools.bots.builds import BUILDS
from tools.bots.habits import PLAYERS
from tools.bots.steps import act, open_choices

LATE = 5
"""The first of the late nights."""


class Trial(NamedTuple):
    bot: str = "sensible"
    character: str = FIRST_CHARACTER
    stakes: int = 0
    build: str | None = None


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    ended: Counter[int] = field(default_factory=Counter)
    """Lost runs, by their last night."""
    games: Counter[str] = field(default_factory=Counter)
    """On the nights that offer a choice of game."""
    offered: Counter[str] = field(default_factory=Counter)
    bought: Counter[str] = field(default_factory=Counter)
    """Of those offered: in the stock that a fence opens with."""
    in_wins: Counter[str] = field(default_factory=Counter)
    """The charms that won runs end with."""

    def add(self, other: "Tally") -> None:
        for name, counter in vars(other).items():
            getattr(self, name).update(counter)

    def share(self, part: str, whole: str) -> float:
        return self.counts[part] / max(1, self.counts[whole])

    @property
    def won(self) -> float:
        return self.share("won", "runs")

    @property
    def shape(self) -> dict[str, object]:
        reached, lost_by_night = self.counts["runs"], []
        for night in range(1, NIGHTS + 1):
            lost_by_night.append(self.ended[night] / max(1, reached))
            reached -= self.ended[night]
        late = sum(runs for night, runs in self.ended.items() if night >= LATE)
        return {
            "lost_by_night": lost_by_night,
            "late_losses": late / max(1, self.ended.total()),
            "decisions_per_round": self.share("decisions", "rounds"),
            "late_bets_at_most": self.share("late_bets_at_most", "late_bets"),
        }


def play(trial: Trial, seeds: Iterable[str]) -> Tally:
    tally = Tally()
    for seed in seeds:
        _play_one(trial, seed, tally)
    return tally


def _play_one(trial: Trial, seed: str, tally: Tally) -> None:
    run, pursued = Run.begin(seed, trial.stakes, trial.character), BUILDS[trial.build] if trial.build else ()
    bot, counts, rounds = PLAYERS[trial.bot](seed, pursued), tally.counts, 0
    while run.phase is not Phase.OVER:
        phase, betting, most = run.phase, run.betting, run.limits.most
        stock = [ware.id for ware in run.shop.wares if isinstance(ware, CharmWare)]
        counts["decisions"] += _deciding(run)
        act(bot, run)
        if phase is Phase.TABLES and not run.night.tour:
            tally.games[run.game] += 1
        elif phase is Phase.FENCE:
            tally.offered.update(stock)
            tally.bought.update(id_ for id_ in stock if id_ in run.build.ids)
        elif betting and not run.betting:
            rounds += 1
            if run.night_number >= LATE:
                counts.update(late_bets=1, late_bets_at_most=run.round is not None and run.round.bet == most)
    counts.update(runs=1, rounds=rounds, nights=run.night_number)
    if run.won:
        counts.update(won=1, rounds_in_wins=rounds, pursued=sum(id_ in pursued for id_ in run.build.ids))
        tally.in_wins.update(run.build.ids)
    else:
        tally.ended[run.night_number] += 1


def _deciding(run: Run) -> bool:
    """A prompt after the bet has two or more open options. Letting the dice lie is always one."""
    prompt = run.round.prompt if run.round else None
    if isinstance(prompt, Roll):
        return len(prompt.fresh) > 2
    return isinstance(prompt, Reach) or (isinstance(prompt, Choose) and len(open_choices(run, prompt)) > 1)
