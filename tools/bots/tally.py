"""Playing runs to their end, and counting what happens in them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from play.round import Round
from play.run.content.challenges import CHALLENGES
from play.run.content.characters import FIRST_CHARACTER
from play.run.feats import locked_wares
from play.run.position import Phase
from play.run.schedule import NIGHTS
from play.run.shop import CharmWare, DieWare
from play.run.state import Run
from rules.machine import Choose, Reach, Roll, Touch
from tools.bots.builds import BUILDS
from tools.bots.habits import PLAYERS, wins_already
from tools.bots.steps import act, open_choices

LATE = 5
"""The first of the late nights."""
THOUGHTFUL = 0.02
"""A round is worth a thought if accepting all that is ready would cost this much of the chance of paying."""


class Trial(NamedTuple):
    bot: str = "sensible"
    character: str = FIRST_CHARACTER
    stakes: int = 0
    build: str | None = None
    challenge: str = ""
    locked: bool = False
    """Whether it has a new profile's locks."""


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
    """The charms and named dice that won runs end with."""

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
            "thoughtful_rounds": self.share("thoughtful", "rounds"),
            "ambush_losses": self.counts["ambushed"] / max(1, self.ended.total()),
            "rounds_per_night": [
                self.share(f"rounds_{night}", f"covered_{night}") for night in range(1, NIGHTS + 1)
            ],
            "greedy_sleights": self.share("greedy", "touches"),
            "charms_replaced": self.share("replaced", "won"),
            "late_win_lines": self.share("late_lines", "late_wins"),
        }


def play(trial: Trial, seeds: Iterable[str]) -> Tally:
    tally = Tally()
    for seed in seeds:
        _play_one(trial, seed, tally)
    return tally


def _play_one(trial: Trial, seed: str, tally: Tally) -> None:
    locked, pursued = locked_wares(()) if trial.locked else (), BUILDS[trial.build] if trial.build else ()
    run = Run.begin(seed, trial.stakes, trial.character, locked, CHALLENGES.get(trial.challenge))
    bot, counts, replaced = PLAYERS[trial.bot](seed, pursued), Counter[str](), 0
    while run.phase is not Phase.OVER:
        phase, before, held = run.phase, None if run.betting else run.round, set(run.build.ids)
        stock = [ware.id for ware in run.shop.wares if isinstance(ware, CharmWare | DieWare)]
        counts["decisions"] += _deciding(run)
        most = run.limits.most
        act(bot, run)
        replaced += len(held - set(run.build.ids))
        if phase is Phase.TABLES and not run.night.tour:
            tally.games[run.game] += 1
        elif phase is Phase.FENCE:
            tally.offered.update(stock)
            tally.bought.update(id_ for id_ in stock if id_ in _owned(run))
        elif before and run.round:
            _count_step(counts, before, run.round)
            if run.betting:
                _count_round(counts, run, run.round, bot.gained)
        elif run.round and not run.betting:
            bot.gained, late = 0, run.night_number >= LATE
            counts.update(late_bets=late, late_bets_at_most=late and run.round.bet == most)
    counts.update(runs=1, nights=run.night_number)
    if run.won:
        kept = sum(id_ in pursued for id_ in _owned(run))
        counts.update(won=1, rounds_in_wins=counts["rounds"], pursued=kept, replaced=replaced)
        tally.in_wins.update(_owned(run))
    else:
        tally.ended[run.night_number] += 1
        counts["ambushed"] += run.latest is not None and run.latest.facts.ambushed
    tally.counts.update(counts)


def _owned(run: Run) -> set[str]:
    """The charms, and the named dice that the run did not begin with."""
    return {*run.build.ids, *run.build.named_dice} - {die.id for die in run.character.dice}


def _count_step(counts: Counter[str], before: Round, after: Round) -> None:
    if isinstance(before.prompt, Reach) and isinstance(after.moves[len(before.moves)], Touch):
        counts.update(touches=1, greedy=wins_already(before, after.facts.touches[-1]))


def _count_round(counts: Counter[str], run: Run, round_: Round, gained: float) -> None:
    night = run.night_number
    counts.update(rounds=1, thoughtful=gained > THOUGHTFUL)
    if run.purse >= run.debt and not counts[f"covered_{night}"]:
        counts.update({f"covered_{night}": 1, f"rounds_{night}": run.tonight.rounds_played})
    if night >= LATE and round_.net > 0:
        counts.update(late_wins=1, late_lines=len(round_.settlement.lines))


def _deciding(run: Run) -> bool:
    """A prompt after the bet has two or more open options. Letting the dice lie is always one."""
    prompt = run.round.prompt if run.round else None
    if isinstance(prompt, Roll):
        return len(prompt.fresh) > 2
    return isinstance(prompt, Reach) or (isinstance(prompt, Choose) and len(open_choices(run, prompt)) > 1)
