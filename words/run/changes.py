"""Changes to a run in words: as a patron offers them, and as a charm's hook has made them."""

from collections.abc import Iterator, Sequence

from play.run import changes
from play.run.build import Build, Obstacle
from play.run.changes import Change
from play.run.content.charms import charm_for
from play.run.content.dice import NAMED_DICE
from play.run.content.drinks import DRINKS
from play.run.content.pacts import PACTS
from play.run.resolution import Response
from rules.dice import OwnDie
from words.common.numbers import listed, plural, sentence
from words.games.outcomes import source_name
from words.run.build import favours, in_a_sentence

OBSTACLES = {
    Obstacle.GONE: "You have it already",
    Obstacle.TOO_DEAR: "Too few favours",
    Obstacle.NO_SLOT: "Sell a charm first",
    Obstacle.POUCH_FULL: "Sell a die first",
    Obstacle.POUCH_THIN: "No die to spare",
    Obstacle.HANDS_FULL: "You carry two drinks",
}
NOTHING = "Nothing changes."


def offered(deal: Sequence[Change], build: Build) -> str:
    """`build` is the one that the changes would be made to."""
    return (
        " ".join([*_settings(deal, build), *filter(None, (_offered(each, build) for each in deal))])
        or NOTHING
    )


def _offered(change: Change, build: Build) -> str:
    match change:
        case changes.Favours(count):
            return f"{'Gain' if count > 0 else 'Pay'} {favours(abs(count))}."
        case changes.GainCharm(id_):
            return f"{charm_for(id_).name}: {charm_for(id_).text}"
        case changes.GainDrink(id_):
            return f"{DRINKS[id_].name}: {DRINKS[id_].text}"
        case changes.GainDie(die):
            return _die(die)
        case changes.SwapDie(place, die):
            return f"Lose {_own(build, place)}. {_die(die)}"
        case changes.LoseDie(place):
            return f"Lose {_own(build, place)}."
        case changes.Destroy(id_):
            return f"Lose {charm_for(id_).name}."
        case changes.Grow(id_):
            return f"{charm_for(id_).name} grows as much again."
        case changes.Agree(pact):
            return PACTS[pact].text
        case changes.Debt(percent):
            return (
                f"Tonight's debt is {f'×{percent // 100}' if percent > 100 else f'cut by {100 - percent}%'}."
            )
    return ""


def _die(die: OwnDie) -> str:
    named = NAMED_DICE.get(die.id)
    return f"{named.name}, a d{die.sides}: {named.text}" if named else f"Gain a copy of your d{die.sides}."


def _own(build: Build, place: int) -> str:
    die = build.dice[place]
    if die.id in NAMED_DICE:
        return in_a_sentence(NAMED_DICE[die.id].name)
    settings = dict.fromkeys(face.setting for face in die.faces if face.setting)
    return f"your {listed(settings, 'and') if settings else 'plain'} d{die.sides}"


def _settings(deal: Sequence[Change], build: Build) -> Iterator[str]:
    jobs = [change for change in deal if isinstance(change, changes.ChangeFace)]
    for place, setting in dict.fromkeys((job.place, job.face.setting) for job in jobs):
        numbers = sorted(job.face.number for job in jobs if job.place == place)
        verb = "turns" if len(numbers) == 1 else "turn"
        yield f"The {listed(map(str, numbers), 'and')} of {_own(build, place)} {verb} {setting}."


def news(response: Response) -> str:
    """What the player must be told that a hook has done. Growth shows on the charm itself."""
    who = source_name(response.by.source)
    match response.change:
        case changes.Destroy(id_) if id_ == response.by.source:
            return f"{who} is gone."
        case changes.Destroy(id_):
            return f"{who} has eaten {charm_for(id_).name}."
        case changes.SwapDie():
            return f"{who} has cracked."
        case changes.GainDrink(id_):
            return f"{who} pours you {DRINKS[id_].name}."
    return ""


def flourish(response: Response) -> str:
    """A word or two that rises from a charm or a die as its hook does its work."""
    match response.change:
        case changes.Grow():
            return "Grows"
        case changes.ChangeFace(face=face):
            return sentence(f"{face.setting} {face.number}") if face.setting else ""
        case changes.Favours(count):
            return f"+{plural(count, 'favour')}"
    return ""
