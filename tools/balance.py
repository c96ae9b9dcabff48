"""Measure the arcade run's balance. With no flag it prints the share of runs that each bot wins."""

import argparse
import gc
import json
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Any, NamedTuple

from play.chance import Chance
from play.run.content.challenges import CHALLENGES
from play.run.content.characters import CHARACTERS
from play.run.content.charms import CHARMS
from play.run.content.dice import NAMED_DICE
from play.run.content.stakes import STAKES
from play.run.seeds import new_seed
from rules.catalogue import GAMES
from tools.bots import BOTS
from tools.bots.builds import BUILDS
from tools.bots.tally import Tally, Trial, play

Figures = dict[str, Any]
Tallies = Mapping[str, Tally]


class Report(NamedTuple):
    help: str
    trials: Mapping[str, Trial]
    figures: Callable[[Tallies], Figures]


def _wins(tallies: Tallies) -> Figures:
    return {name: tally.won for name, tally in tallies.items()}


def _builds(tallies: Tallies) -> Figures:
    return {name: {"won": t.won, "charms_of_it": t.share("pursued", "won")} for name, t in tallies.items()}


def _charms(tallies: Tallies) -> Figures:
    tally = tallies["sensible"]
    return {
        charm: {
            "in_won_runs": tally.in_wins[charm] / max(1, tally.counts["won"]),
            "bought": tally.bought[charm] / max(1, tally.offered[charm]),
        }
        for charm in sorted([*CHARMS, *NAMED_DICE], key=lambda charm: -tally.in_wins[charm])
    }


def _games(tallies: Tallies) -> Figures:
    nights = tallies["sensible"].games
    return {game: nights[game] / nights.total() for game in GAMES}


def _length(tallies: Tallies) -> Figures:
    return {
        name: {
            "last_night": tally.share("nights", "runs"),
            "rounds": tally.share("rounds", "runs"),
            "rounds_if_won": tally.share("rounds_in_wins", "won"),
        }
        for name, tally in tallies.items()
    }


_SENSIBLE, _BOTS = {"sensible": Trial()}, {name: Trial(name) for name in BOTS}
REPORTS = {
    "bots": Report("the share of runs that each bot wins", _BOTS, _wins),
    "shape": Report("where runs are lost, and what they ask", _SENSIBLE, lambda t: t["sensible"].shape),
    "charms": Report("how often each charm and die is bought, and ends a won run", _SENSIBLE, _charms),
    "games": Report("each game's share of the nights", _SENSIBLE, _games),
    "builds": Report("the wins of each build", {name: Trial(build=name) for name in BUILDS}, _builds),
    "characters": Report(
        "the wins of each character", {id_: Trial(character=id_) for id_ in CHARACTERS}, _wins
    ),
    "stakes": Report(
        "the wins at each stakes",
        {level.name.lower().replace(" ", "_"): Trial(stakes=at) for at, level in enumerate(STAKES)},
        _wins,
    ),
    "challenges": Report(
        "the wins of each challenge", {id_: Trial(challenge=id_) for id_ in CHALLENGES}, _wins
    ),
    "locks": Report("the wins with a new profile's locks", {"sensible": Trial(locked=True)}, _wins),
    "length": Report("how long runs last", {**_SENSIBLE, "novice": Trial("novice")}, _length),
}


def _play_each(trials: list[Trial], seed: str) -> list[Tally]:
    """One process plays every trial on a seed, since they appraise many of the same builds."""
    gc.set_threshold(100_000)  # or it looks through the caches too often
    return [play(trial, [seed]) for trial in trials]


def measure(trials: set[Trial], seed: int, runs: int, jobs: int | None = None) -> dict[Trial, Tally]:
    """Every trial is played on the same seeds."""
    chance = Chance(seed)
    seeds = [new_seed(chance) for _ in range(runs)]
    tallies, in_order = {trial: Tally() for trial in trials}, list(trials)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for played in pool.map(partial(_play_each, in_order), seeds):
            for trial, tally in zip(in_order, played, strict=True):
                tallies[trial].add(tally)
    return tallies


def _text(figure: Any) -> str:
    if isinstance(figure, dict):
        return "  ".join(f"{name} {_text(part)}" for name, part in figure.items())
    return "  ".join(map(_text, figure)) if isinstance(figure, list) else f"{figure:.3f}"


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.balance", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=200, help="for each bot, build, character or stakes")
    parser.add_argument("--jobs", type=int, help="how many processes play; one for each core unless given")
    parser.add_argument("--json", action="store_true", help="print JSON; several reports nest by name")
    for name, report in REPORTS.items():
        parser.add_argument(f"--{name}", action="store_true", help=report.help)
    args = parser.parse_args(argv)
    if args.runs < 1 or (args.jobs is not None and args.jobs < 1):
        parser.error("--runs and --jobs must be at least 1")

    reports = {name: r for name, r in REPORTS.items() if getattr(args, name)} or {"bots": REPORTS["bots"]}
    trials = {trial for report in reports.values() for trial in report.trials.values()}
    tallies = measure(trials, args.seed, args.runs, args.jobs)
    results = {
        name: report.figures({key: tallies[trial] for key, trial in report.trials.items()})
        for name, report in reports.items()
    }
    if args.json:
        print(json.dumps(results if len(results) > 1 else next(iter(results.values()))))
        return
    for name, figures in results.items():
        print(f"{name}: {REPORTS[name].help}")
        for key, figure in figures.items():
            print(f"  {key:20} {_text(figure)}")


if __name__ == "__main__":
    main()
