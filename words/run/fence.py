"""The fence's stall."""

from play.run.charm import Charm
from play.run.state import Run
from rules.catalogue import GAMES
from rules.dice import OwnDie
from words.common import labels
from words.common.numbers import listed
from words.run.build import favours

TITLE = "The fence"
FAVOURS = "Favours"
SOLD = "Sold"
FOR_SALE = "For sale"
REROLL = "Reroll"
BUY = "Buy"
SWAP = "Swap"
RECARVING, INLAY = "Recarving", "Set in one face"
PICK_A_FACE = "Pick a face"
PICK_HINT = "Pick one of your dice, and then one of its faces."
TOO_SMALL = "That die carries no number so high"
SO_ALREADY = "It would not change that face."
PICK_TO_SELL = "Pick one to sell"
SLOTS_FULL = "Your slots are full. Pick a charm to sell in its place."
MAY_TRADE = "Too dear as it is, but you may sell a charm toward it."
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


def recarving(number: int) -> str:
    return f"Carve a {number}"


def recarving_text(number: int) -> str:
    return f"Any one face of your dice becomes a {number}."


def average(before: OwnDie, after: OwnDie) -> str:
    was, now = (sum(face.number for face in die.faces) / die.sides for die in (before, after))
    return "" if was == now else f"This die's average goes from {was:.1f} to {now:.1f}."


def replaces(name: str) -> str:
    return f"It will no longer be a {name}."


def selling(charm: Charm, price: int) -> str:
    return f"Sell {charm.name} for {price}: {charm.text}"


def nights_for(run: Run, charm: Charm) -> list[int]:
    """The nights to come that have a table for this charm."""
    coming = list(enumerate(run.nights, 1))[run.night_number - 1 :]
    return [number for number, night in coming if any(offer.game in charm.games for offer in night.offers)]


def when_next(run: Run, charm: Charm) -> str:
    if len(charm.games) == len(GAMES):
        return ""
    nights = nights_for(run, charm)
    if not nights:
        return "No table ahead"
    return "A table tonight" if nights[0] == run.night_number else f"Not until night {nights[0]}"


def when_all(run: Run, charm: Charm) -> str:
    nights = nights_for(run, charm)
    if len(charm.games) == len(GAMES) or not nights:
        return ""
    which = f"{'night' if len(nights) == 1 else 'nights'} {listed(map(str, nights), 'and')}"
    return f"You can play {listed(map(labels.short_name, charm.games))} on {which}."
