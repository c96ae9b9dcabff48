"""The player's charms, dice and sleights, as the pouch and the fence show them."""

from play.payouts import Bonus, Extra
from play.run.build import Build, Held
from play.run.charm import Charm, Rarity, Situation
from play.run.dice import INLAYS, Pair
from play.run.state import FINE, Run
from rules.sleights import DEALERS_DIE, FLICK_COST, TIP_COST, TIP_SHOWS, catch_to
from words.common.labels import Question
from words.common.numbers import plural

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


def favours(count: int) -> str:
    return plural(count, "favour")


def order_advice(build: Build) -> str:
    if pair := build.out_of_order:
        return f"{pair[0].name} adds, so it would pay more before {pair[1].name}."
    return "Charms work in order: add first, then multiply. Drag one to move it."


def role(charm: Charm) -> str:
    if charm.adds:
        return "It adds to a win, so it pays best before charms that multiply."
    return "It multiplies a win, so it pays best after charms that add." if charm.multiplies else ""


def growth(held: Held) -> str:
    charm = held.charm
    match charm.effect_at(Situation(grown=held.grown)) if charm.grows or charm.grows_at_dawn else None:
        case Bonus(percent=percent):
            return f"Now ×{1 + percent / 100:g}"
        case Extra(percent=percent):
            return f"Now +{percent / 100:g} {'bet' if percent == 100 else 'bets'}"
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
SHAVED = "One face is shaved to a 1 until dawn."


def about_dice(pair: Pair) -> str:
    settings = {face.setting for die in pair for face in die}
    inlays = [f"{inlay.name}: {inlay.text}" for setting, inlay in INLAYS.items() if setting in settings]
    return "\n".join(["Each row is the six faces of one of your dice.", *inlays])


# Sleights
SLEIGHTS = "Sleights"
FLICK, TIP, RISK = "Flick", "Tip", "Risk it"
FLICK_TEXT = "When the dice stop, send one rolling again."
TIP_TEXT = "Turn one die to its next number, up or down."
FLICK_PRICE, TIP_PRICE = (f"Costs {plural(cost, 'sleight')}" for cost in (FLICK_COST, TIP_COST))
BARRED = "Barred tonight"
NEVER_RISKS = "You never chance the dealer's eye."
WITH_NONE_LEFT = "With no sleights left"


def sleights_left(count: int) -> str:
    return f"You have {plural(count, 'sleight')} left tonight."


def risk(eye: int) -> str:
    flick, tip = catch_to(eye), catch_to(eye, TIP_SHOWS)
    return (
        f"The dealer's d{DEALERS_DIE.sides} catches a flick on {flick} or less, a tip on {tip} or less, and "
        f"more with each try. Caught, you lose the round, one more round and {favours(FINE)}."
    )


# Pawning
PAWN = "Pawn a charm"
PAWN_IT = "Pawn it"
PICK_A_CHARM = "Pick a charm"


def pawn_terms(short: int) -> str:
    return f"You are {short:,} short. Once in a run, give up a charm for good to play one last round."
