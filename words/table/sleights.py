"""What a touch would do, and what came of it."""

from collections import Counter

from play import promises
from play.promises import Promise
from play.round import Round
from play.run.content.charms import CHARMS
from play.run.content.drinks import DRINKS
from play.run.content.inlays import INLAYS
from play.run.definitions import Charm, Drink
from play.touch_choices import FlickOdds
from rules.dice import HOUSE, Face
from rules.felt import Lying
from rules.machine import Result, TouchOption
from rules.touches import DEALERS_DIE
from words.common.numbers import listed, plural, sentence, signed
from words.games import GAME_WORDS
from words.games.outcomes import NAMES, source_name
from words.table.prompts import ending

LET_LIE = "Let it lie"
LEAVE_IT = "Leave it"
REACH_IN = "Tip a die to a better face, flick it, or let it lie"
TAKES_TWO = "No one tip pays more, but tipping two dice can"
TAKES_A_DRINK = "No touch pays more, but one of your drinks would"
SHOWN, ABOUT_SHOWN = (
    "shown",
    ("Shown already", "No die is tipped back to a face that it has shown in this throw."),
)
NOW = "as it lies"
HINT = "The cards are the ringed die's faces, each with what you would win. For the other die, tap it."
OTHER_DIE, ABOUT_OTHER_DIE = "Next die", "Show the faces of the next die. You can also tap a die."
RISK = "Risk it"
ABOUT_RISK = "Keep your sleights, and chance the dealer's eye. Each risk makes the next likelier to be seen."
CAUGHT = "Caught!"
UNSEEN = "Unseen"
EARNED = "+1 sleight"


def watched(penalty: str) -> str:
    return f"If caught, you {penalty}"


def touching(option: TouchOption, number: int) -> str:
    if option.touch.hand == HOUSE:
        return "You flick the red die…"
    return f"You {'flick' if option.touch.side is None else 'tip'} the {number}…"


def percent(caught_to: int) -> str:
    """The chance of being caught."""
    return f"{100 * caught_to // DEALERS_DIE.sides}%"


def charms_in(option: TouchOption) -> list[Charm | Drink]:
    """A charm or a drink for each of its uses that the touch would spend."""
    return [thing for source in option.helpers if (thing := CHARMS.get(source) or DRINKS.get(source))]


def price(option: TouchOption) -> str:
    """The sleights that it costs, or else a charm's uses; failing those, its chance of being caught."""
    if spent := option.cost or len(charms_in(option)):
        return str(spent)
    return percent(option.caught_to) if option.caught_to else "free"


def distance(tips: int) -> str:
    return plural(tips, "tip")


def payout(payout: Promise) -> str:
    if payout.outcome.result is Result.DROP:
        return "Drop"
    return signed(payout.net) if payout.net else "Even"


def best(best: Promise) -> str:
    return f"tip for {signed(best.net)}" if best.outcome.result is Result.WIN else "a way out"


def _face(face: Face) -> str:
    return f"the {face.setting} {face.number}" if face.setting else f"{face.number}"


def _comes_to(face: Face, payout: Promise) -> str:
    ends = "" if payout.outcome.result is Result.DROP else f": you {ending(payout.net)}"
    inlay = f" {INLAYS[face.setting].name}: {INLAYS[face.setting].text}" if face.setting else ""
    return f"{NAMES[payout.outcome.kind]}{ends}.{inlay}"


def _cost(option: TouchOption) -> str:
    helped = (f"{source_name(source)} pays for {count}" for source, count in Counter(option.helpers).items())
    lines = [
        listed(helped, "and") if option.helpers else "",
        f"It costs {plural(option.cost, 'sleight')}" if option.cost else "",
        f"You are caught {percent(option.caught_to)} of the time" if option.caught_to else "",
    ]
    return " ".join(f"{line}." for line in lines if line)


def as_it_lies(lying: Lying, payout: Promise) -> tuple[str, str]:
    return f"{sentence(_face(lying.face))}, as it lies", _comes_to(lying.face, payout)


def about_tip(option: TouchOption, face: Face, payout: Promise) -> tuple[str, str]:
    return (
        f"Tip to {_face(face)}",
        f"{_comes_to(face, payout)}\n{distance(option.tips)} away. {_cost(option)}",
    )


def flick(option: TouchOption) -> str:
    if option.caught_to and not option.cost:
        return f"Flick: {percent(option.caught_to)} caught"
    if charms := charms_in(option):
        return f"Flick: {charms[0].name.split()[-1]}"
    return f"Flick: {plural(option.cost, 'sleight') if option.cost else 'free'}"


def about_flick(option: TouchOption) -> str:
    return f"Roll this die again. {_cost(option)}"


def flick_odds(odds: FlickOdds) -> str:
    return f"{odds.better} in {odds.sides} better" + (f", {odds.worse} worse" if odds.worse else "")


def red_flick(round_: Round) -> str:
    return f"For a new {GAME_WORDS[round_.game].number}"


def letting_lie(round_: Round, purse: int) -> str:
    net = promises.kept(round_)
    if net is None:
        return "Play on"
    return "Lose your last coin" if purse + round_.stake + net == 0 else sentence(ending(net))


def dealer_looks(caught_to: int) -> str:
    return f"The watcher's d20 catches you on {f'{caught_to} or less' if caught_to > 1 else 'a 1'}"


def dealer_rolled(roll: int, caught: bool) -> str:
    return f"Caught by the watcher's {roll}" if caught else f"The watcher's {roll} misses it"
