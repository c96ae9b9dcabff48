"""The player's charms, dice and sleights, as the pouch and the fence show them."""

from play.run.build import Held
from play.run.charm import Charm, Rarity, Situation
from play.run.dice import INLAYS
from play.run.state import FAIR_SHARE, FINE, RED_FLICK_COST, SHARPS_TIP_COST, Run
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
ORDER = "A win is bet × (odds + all that adds) × all that multiplies, in whatever order you keep these."


def favours(count: int) -> str:
    return plural(count, "favour")


def growth(held: Held) -> str:
    charm = held.charm
    match charm.effect_at(Situation(grown=held.grown)) if charm.grows or charm.grows_at_dawn else None:
        case Bonus(percent=percent):
            return f"Now ×{1 + percent / 100:g}"
        case Extra(percent=percent):
            return f"Now +{percent / 100:g}"
    return ""


def state(run: Run, held: Held, idle: bool) -> str:
    if held.id == run.tonight.sealed:
        return "Held until dawn"
    if idle:
        return "Idle at this table"
    left = run.uses_left(held)
    return growth(held) if left is None else f"{left} of {plural(held.charm.uses or 0, 'use')} left"


def ask_sell(charm: Charm, price: int) -> Question:
    return Question(f"Sell {charm.name}?", charm.text, f"Sell for {favours(price)}")


# Dice
DICE = "Dice"
NOTHING_SET = "The fence can recarve a face to another number, or set it with something that pays."
SHAVED = "Each die's highest face is shaved to a 1 until dawn."


def about_dice(dice: OwnDice) -> str:
    settings = {face.setting for die in dice for face in die.faces}
    inlays = [f"{inlay.name}: {inlay.text}" for setting, inlay in INLAYS.items() if setting in settings]
    return "\n".join(["You pick two of these for each throw. Those rest through the next round.", *inlays])


# Sleights
SLEIGHTS = "Sleights"
FLICK, TIP, RISK = "Flick", "Tip", "Risk it"
FLICK_TEXT = f"When the dice stop, roll one again. The red die too, for {RED_FLICK_COST} sleights."
TIP_TEXT = "Turn a die to its next number, up or down, but never back to a face that it has shown."
FLICK_PRICE, TIP_PRICE = (f"Costs {plural(cost, 'sleight')}" for cost in (FLICK_COST, SHARPS_TIP_COST))
BARRED = "Barred tonight"
NEVER_RISKS = "You never chance the dealer's eye."
ALWAYS_OPEN = "Costs no sleight"


def sleights_left(count: int, most: int) -> str:
    back = f" One comes back after each bet of {FAIR_SHARE}% of your purse or more." * bool(most)
    return f"You hold {count} of {plural(most, 'sleight')}.{back}"


def risk(eye: int) -> str:
    return (
        f"A flick is caught {percent(catch_to(eye))} of the time, and each tip adds {percent(TIP_SHOWS)}. "
        f"It rises with each try. Caught, you lose the round, the next and {favours(FINE)}."
    )


# Pawning
PAWN = "Pawn a charm"
PAWN_IT = "Pawn it"
PICK_A_CHARM = "Pick a charm"


def pawn_terms(short: int) -> str:
    return f"You are {short:,} short. Once in a run, give up a charm for good to play one last round."
