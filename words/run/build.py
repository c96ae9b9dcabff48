"""The player's charms, dice and sleights, as the pouch and the fence show them."""

import re

from play.run.bar import Wait
from play.run.bet_size import FAIR_SHARE
from play.run.build import FEWEST_DICE
from play.run.content.charms import charm_for
from play.run.content.inlays import INLAYS
from play.run.definitions import Rarity
from play.run.resolution import Acting, Status
from play.run.round_terms import RED_FLICK_COST, RUN_TIP_COST
from play.run.state import FINE
from rules.count import Bonus, Extra
from rules.pouch import OwnDice
from rules.touches import FLICK_COST, TIP_SHOWS, catch_to
from words.common.labels import Question
from words.common.numbers import plural
from words.table.sleights import percent

POUCH = "Your pouch"
TONIGHT = "Tonight"
TABLE = "Table"
YOU = "You"
PACT, TOLL, CHALLENGE, STAKES = "Until dawn", "Quill's toll", "Challenge", "Stakes"

# Charms
CHARMS = "Charms"
RARITIES = {Rarity.COMMON: "Common", Rarity.UNCOMMON: "Uncommon", Rarity.RARE: "Rare"}
ANY_GAME = "Any game"
EMPTY_SLOT = "Empty"
NO_CHARMS = "No charms yet. The fence sells them after each dawn."
EARLIER, LATER = "Earlier", "Later"
IS_FIRST, IS_LAST = "It is first", "It is last"
IN_MID_ROUND = "Not mid-round"
SELL = "Sell"
ORDER = "Their order matters only to charms that name a neighbour, and to those who take your first."
_NOT_WORKING = {
    Status.SEALED: "Held until dawn",
    Status.IDLE: "Idle at this table",
    Status.ALONE: "Nothing to copy",
}


def in_a_sentence(name: str) -> str:
    return re.sub(r"^(A|The) ", lambda article: article[0].lower(), name)


def favours(count: int) -> str:
    return plural(count, "favour")


def figure(acting: Acting) -> str:
    """What a charm whose part of the count changes would add or multiply by now."""
    if not any(map(callable, charm_for(acting.original).powers)):
        return ""
    match next(iter(acting.powers), None):
        case Bonus(percent=percent):
            times = 1 + percent / 100
            return f"×{round(times, 2 if times < 2 else 1 if times < 10 else 0):g}"
        case Extra(percent=percent):
            return f"+{percent // 100}"
    return ""


def state(acting: Acting) -> str:
    if acting.status is not Status.WORKING:
        return _NOT_WORKING[acting.status]
    if acting.original != acting.source:
        return f"Copies {charm_for(acting.original).name}"
    if acting.uses_left is not None:
        return f"{plural(acting.uses_left, 'use')} left"
    return f"Now {now}" if (now := figure(acting)) else ""


def ask_sell(name: str, text: str, price: int) -> Question:
    return Question(f"Sell {in_a_sentence(name)}?", text, f"Sell for {favours(price)}")


# Dice
DICE = "Dice"
AS_THROWN = "As it is thrown tonight"
DIE = "Die"
TOO_FEW_DICE = f"Keep {FEWEST_DICE} dice"


def kind_of_die(rarity: Rarity | None, sides: int) -> str:
    return f"{'Rare' if rarity is Rarity.RARE else 'Named' if rarity else 'Cursed'} d{sides}"


def about_dice(dice: OwnDice) -> str:
    settings = {face.setting for die in dice for face in die.faces}
    inlays = [f"{inlay.name}: {inlay.text}" for setting, inlay in INLAYS.items() if setting in settings]
    return "\n".join(["You pick two of these for each throw. Those rest through the next round.", *inlays])


# Sleights
SLEIGHTS = "Sleights"
FLICK, TIP, RISK = "Flick", "Tip", "Risk it"
FLICK_TEXT = f"When the dice stop, roll one again. The red die too, for {RED_FLICK_COST} sleights."
TIP_TEXT = "Turn a die to its next number, up or down, but never back to a face that it has shown."
FLICK_PRICE, TIP_PRICE = (f"Costs {plural(cost, 'sleight')}" for cost in (FLICK_COST, RUN_TIP_COST))
BARRED = "Barred tonight"
NEVER_RISKS = "You never chance the dealer's eye."
ALWAYS_OPEN = "Costs no sleight"


def sleights_left(count: int, most: int) -> str:
    back = (
        f" One comes back after each bet of {FAIR_SHARE}% of your purse or more, unless it is bold."
        * bool(most)
    )
    return f"You hold {count} of {plural(most, 'sleight')}.{back}"


def risk(eye: int) -> str:
    return (
        f"A flick is caught {percent(catch_to(eye))} of the time, and each tip adds {percent(TIP_SHOWS)}. "
        f"It rises with each try. Caught, you lose the round, the next and {favours(FINE)}."
    )


# Drinks
DRINKS, DRINK = "Your drinks", "Drink"
HAVE_A_DRINK = "Have a drink"
WAITS = {Wait.A_TABLE: "At a table", Wait.A_BET: "After you bet", Wait.THE_ROUNDS_END: "Between rounds"}

# Pawning
PAWN = "Pawn a charm"
PAWN_IT = "Pawn it"
PICK_A_CHARM = "Pick a charm"


def pawn_terms(short: int) -> str:
    return f"You are {short:,} short. Once in a run, give up a charm for good to play one last round."
