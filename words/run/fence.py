"""The fence's stall."""

from play.run.definitions import Charm
from play.run.powers import Hook, Moment
from play.run.schedule import NIGHTS
from play.run.shop import MOST_OF_A_NUMBER
from play.run.state import Run
from rules.catalogue import GAMES
from words.common import labels
from words.common.numbers import listed
from words.run.build import favours, in_a_sentence

TITLE = "The fence"
FAVOURS = "Favours"
TONIGHT = "A table tonight"
SOLD = "Sold"
FOR_SALE = "For sale"
REROLL = "Reroll"
BUY = "Buy"
SWAP = "Swap"
RECARVING, INLAY = "Recarving", "Setting"
CARVE, CARVE_TEXT = (
    "Carve a face",
    f"Give one face any number that its die can carry, up to {MOST_OF_A_NUMBER} of each.",
)
MAY_SWAP_DIE = "It joins your pouch. Or pick a die to trade in for it."
HANDS_FULL = "You carry two drinks. Pick one to trade in for it."
POUCH_FULL = "Your pouch is full. Pick a die to trade in for it."
PICK_A_FACE = "Pick a face"
PICK_HINT = "Pick one of your dice, and then one of its faces."
NO_WORK = "It would change no face of that die"
SO_ALREADY = "It would not change that face."
PICK_TO_SELL = "Pick one to sell"
SLOTS_FULL = "Your slots are full. Pick a charm to sell in its place."
MAY_TRADE = "Too dear as it is, but you may trade one of yours toward it."
BEFORE, AFTER = "Now", "After"
WORK_IT = "Work it"


def short_by(count: int) -> str:
    return f"{favours(count)} short"


def cost(price: int, have: int) -> str:
    """Under a button that spends favours, or would if there were enough."""
    if price > have:
        return short_by(price - have)
    return f"Gain {favours(-price)}" if price < 0 else f"{price} of your {favours(have)}"


def reroll_cost(price: int, have: int) -> str:
    return favours(price) if price <= have else f"Needs {favours(price)}"


def carve_a(number: int) -> str:
    return f"Carve {'an' if number in (8, 11) else 'a'} {number}"


def replaces(name: str) -> str:
    return f"It will no longer be a {name}."


def selling(name: str, text: str, price: int) -> str:
    return f"Sell {in_a_sentence(name)} for {price}: {text}"


def nights_for(run: Run, charm: Charm) -> list[int]:
    """The nights to come that have a table for this charm."""
    coming = list(enumerate(run.nights, 1))[run.night_number - 1 :]
    return [number for number, night in coming if any(offer.game in charm.games for offer in night.offers)]


def when_next(run: Run, charm: Charm) -> str:
    at_dawn = any(isinstance(power, Hook) and power.moment is Moment.DAWN for power in charm.powers)
    if at_dawn and run.night_number == NIGHTS:
        return "The last dawn is next"
    if len(charm.games) == len(GAMES):
        return ""
    nights = nights_for(run, charm)
    if not nights:
        return "No table ahead"
    return TONIGHT if nights[0] == run.night_number else f"Not until night {nights[0]}"


def when_all(run: Run, charm: Charm) -> str:
    nights = nights_for(run, charm)
    if len(charm.games) == len(GAMES) or not nights:
        return ""
    which = f"{'night' if len(nights) == 1 else 'nights'} {listed(map(str, nights), 'and')}"
    return f"You can play {listed(map(labels.short_name, charm.games))} on {which}."
