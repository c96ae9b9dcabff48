"""The player's record as labelled figures, for the screen and for `stats`."""

from play.profile import Profile
from play.record import RARE, RARE_KINDS
from words.common import labels
from words.common.numbers import amount, plural
from words.games.outcomes import NAMES

TITLE = "Your record"
TOTALS = "Totals"
SEEN = "Seen"
DICE = "Dice"
GAME_HEADINGS = ("", "Rounds", "Wins", labels.NET)


def rounds_played(rounds: int) -> str:
    return f"{plural(rounds, 'round')} of free play"


def dice_legend(rolls: int) -> str:
    return f"{plural(rolls, 'roll')}\nPale bars: a fair die"


def totals(profile: Profile) -> dict[str, str]:
    record, arcade = profile.record, profile.arcade
    return {
        labels.PURSE: amount(profile.purse.gold),
        labels.PEAK: amount(profile.peak),
        "Best streak": amount(record.best_streak),
        "Biggest win": amount(record.biggest_win),
        "Runs won": f"{amount(arcade.wins)} of {amount(arcade.runs)}",
    }


def sightings(profile: Profile) -> dict[str, str]:
    names = (*(NAMES[kind] for kind in RARE_KINDS), "Legendary")
    return {name: amount(profile.record.rare.get(key, 0)) for name, key in zip(names, RARE, strict=True)}
