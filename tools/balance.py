"""Measure the arcade run's balance: `python -m tools.balance --seed N --runs N [--json]`."""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field

from play.chance import Chance
from play.run.charms import CHARMS
from play.run.seeds import new_seed
from play.run.state import Phase, Run
from rules.catalogue import GAMES
from tools.bots import BOTS, act


@dataclass
class Tally:
    runs: int
    won: int = 0
    nights_paid: Counter[int] = field(default_factory=Counter)
    tables: Counter[str] = field(default_factory=Counter)

    @property
    def share_won(self) -> float:
        return self.won / self.runs


def measure(bot_name: str, seed: int, runs: int, gift: str | None = None) -> Tally:
    """Play the runs. A `gift` is a charm that every run holds from the start, for nothing."""
    tally, seeds = Tally(runs), Chance(seed)
    for _ in range(runs):
        run = Run.begin(new_seed(seeds))
        if gift:
            run.charms[gift] = 0
        bot = BOTS[bot_name](run.seed)
        while run.phase is not Phase.OVER:
            choosing = run.phase is Phase.TABLES
            act(bot, run)
            tally.tables[run.game] += choosing
        tally.won += run.won
        tally.nights_paid[run.nights_paid] += 1
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.balance", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--json", action="store_true", help="print the share of runs that each bot won")
    parser.add_argument("--charms", action="store_true", help="measure each charm as a run's only one")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")

    trials = {name: (name, None) for name in BOTS}
    gifts = {charm or "none": ("no_charms", charm) for charm in (None, *CHARMS)}
    with ProcessPoolExecutor() as pool:
        jobs = {
            name: pool.submit(measure, bot, args.seed, args.runs, gift)
            for name, (bot, gift) in (gifts if args.charms else trials).items()
        }
    tallies = {name: job.result() for name, job in jobs.items()}
    if args.json:
        print(json.dumps({name: tally.share_won for name, tally in tallies.items()}))
        return
    print(f"{'':10}   won  night 1  nights  " + "  ".join(GAMES))
    for name, tally in tallies.items():
        survived = 1 - tally.nights_paid[0] / tally.runs
        nights = sum(paid * runs for paid, runs in tally.nights_paid.items()) / tally.runs
        tables = (f"{tally.tables[game] / tally.tables.total():{len(game)}.0%}" for game in GAMES)
        print(f"{name:10} {tally.share_won:5.1%}  {survived:7.1%}  {nights:6.2f}  " + "  ".join(tables))


if __name__ == "__main__":
    main()
