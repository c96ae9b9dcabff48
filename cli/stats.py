"""The `stats` command."""

import json
from dataclasses import asdict

from cli.arguments import Request
from cli.output import print_lines
from cli.saved import recovered
from play.profile import Profile
from play.record import DICE, RARE, Tally
from rules.catalogue import GAMES
from saves.reading import read_document
from saves.storage.disk import Disk, data_folder
from saves.storage.names import PROFILE
from words.free import record as record_words
from words.games import GAME_WORDS


def _saved_profile() -> Profile:
    reading = read_document(Disk(data_folder()), Profile, PROFILE)
    return recovered(reading, f"the save in {data_folder()}") or Profile()


def stats(request: Request) -> None:
    profile = _saved_profile()
    purse, record, run = profile.purse, profile.record, profile.arcade.run
    games = {game: record.games.get(game, Tally()) for game in GAMES}
    if request.json:
        figures = {
            "gold": purse.gold,
            "peak": profile.peak,
            "rounds": record.rounds,
            "loans": purse.loans,
            "best_streak": record.best_streak,
            "biggest_win": record.biggest_win,
            "games": {game: asdict(tally) for game, tally in games.items()},
            "rare": {name: record.rare.get(name, 0) for name in RARE},
            "faces": {die: record.faces.get(die, [0] * sides) for die, sides in DICE.items()},
            "runs": profile.arcade.runs,
            "runs_won": profile.arcade.wins,
            "run": run and {"night": run.night_number, "gold": run.gold, "charms": run.build.ids},
            "scores": [
                {"name": entry.name, "score": entry.score}
                for entry in (*profile.arcade.scores, *profile.arcade.old_scores)
            ],
        }
        print_lines(json.dumps(figures))
        return
    print_lines(
        *(f"{label:21}{value}" for label, value in record_words.totals(profile).items()),
        f"{'Rounds':21}{record.rounds}\n",
        *(f"{GAME_WORDS[g].name:21}{t.rounds} played, {t.wins} won, net {t.net:+}" for g, t in games.items()),
        "",
        *(f"{label:21}{value}" for label, value in record_words.sightings(profile).items()),
    )
