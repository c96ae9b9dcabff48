"""The player's record as labelled figures, for the screen and for `stats`."""

from play.profile import Profile
from play.record import RARE, RARE_KINDS
from words.numbers import amount
from words.outcomes import NAMES


def totals(profile: Profile) -> dict[str, str]:
    record, arcade = profile.record, profile.arcade
    return {
        "Purse": amount(profile.purse.gold),
        "Peak": amount(profile.purse.peak),
        "Best streak": amount(record.best_streak),
        "Biggest win": amount(record.biggest_win),
        "Runs won": f"{amount(arcade.wins)} of {amount(arcade.runs)}",
    }


def sightings(profile: Profile) -> dict[str, str]:
    names = (*(NAMES[kind] for kind in RARE_KINDS), "Legendary")
    return {name: amount(profile.record.rare.get(key, 0)) for name, key in zip(names, RARE, strict=True)}
