"""`replay`, `odds` and `stats`."""

import json
import os
import sys
from dataclasses import asdict

from cli.arguments import BadInput, Request
from play.profile import Profile
from play.record import DICE, RARE, Tally
from rules.catalogue import GAMES
from rules.odds import finish, game_odds
from saves.slot import peek
from saves.store import PROFILE
from words import record as record_words
from words.games import GAME_WORDS
from words.story import story


def run(request: Request) -> None:
    if request.round:
        _print(*story(request.round))
    elif request.command == "odds":
        _odds(request)
    elif request.command == "stats":
        _stats(request)


def _print(*lines: str) -> None:
    """Plain hyphens, because a console or a pipe may not take the typeset minus."""
    try:
        print("\n".join(lines).replace("−", "-"), flush=True)
    except BrokenPipeError:  # the reader has all it wants, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _odds(request: Request) -> None:
    returns = {game: finish(game_odds(game, request.rules)).expected for game in GAMES}
    if request.json:
        _print(json.dumps({game: {"return": str(value)} for game, value in returns.items()}))
    else:
        _print(*(f"{GAME_WORDS[g].name:21}{float(value):+8.1%}  {value}" for g, value in returns.items()))


def _saved_profile() -> Profile:
    from saves.disk import Disk, data_folder  # the browser never gets here, and has no disk

    profile, problem = peek(Disk(data_folder()), Profile, PROFILE)
    if problem:
        trouble = f"the save in {data_folder()} could not be read: {problem}"
        if profile is None:
            raise BadInput(trouble)
        print(f"tavern-dice: {trouble}; this is the last good one", file=sys.stderr)
    return profile or Profile()


def _stats(request: Request) -> None:
    profile = _saved_profile()
    purse, record = profile.purse, profile.record
    games = {game: record.games.get(game, Tally()) for game in GAMES}
    if request.json:
        figures = {
            "gold": purse.gold,
            "peak": purse.peak,
            "rounds": record.rounds,
            "loans": purse.loans,
            "best_streak": record.best_streak,
            "biggest_win": record.biggest_win,
            "games": {game: asdict(tally) for game, tally in games.items()},
            "rare": {name: record.rare.get(name, 0) for name in RARE},
            "faces": {die: record.faces.get(die, [0] * sides) for die, sides in DICE.items()},
            "runs": profile.arcade.runs,
            "runs_won": profile.arcade.wins,
        }
        _print(json.dumps(figures))
        return
    _print(
        *(f"{label:21}{value}" for label, value in record_words.totals(profile).items()),
        f"{'Rounds':21}{record.rounds}\n",
        *(f"{GAME_WORDS[g].name:21}{t.rounds} played, {t.wins} won, net {t.net:+}" for g, t in games.items()),
        "",
        *(f"{label:21}{value}" for label, value in record_words.sightings(profile).items()),
    )
