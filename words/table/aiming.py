"""Picking two dice from the pouch, and where to throw them."""

from play import promises
from play.round import Round
from play.run.content.dice import NAMED_DICE
from play.run.content.inlays import INLAYS
from play.run.lighting import LIGHT
from rules.dice import OwnDie
from rules.felt import Felt
from rules.machine import Result, Zone
from words.common.numbers import listed
from words.table import prompts

TIMES = f"×{1 + LIGHT.percent / 100:g}"
NAMES = {Zone.LIGHT: "Light", Zone.SHADOW: "Shadow"}
PROMISES = {Zone.LIGHT: f"Pays {TIMES}", Zone.SHADOW: "Hides"}
TERMS = {Zone.LIGHT: "a touch is a risk", Zone.SHADOW: "a free touch shrinks it"}
BRIEFLY = {Zone.LIGHT: f"{TIMES} a die", Zone.SHADOW: "Free touch"}
ABOUT = {
    Zone.LIGHT: (
        "Candlelight",
        f"Each die that stops in the light multiplies a win {TIMES}, but any touch of it is a risk. "
        "An aimed die gets there about 6 times in 10.",
    ),
    Zone.SHADOW: (
        "The tankard's shadow",
        "Each die that stops in the shadow gets one tip or flick for free, and each such touch makes it "
        "smaller until dawn. An aimed die gets there about 6 times in 10 at dusk, and under 4 at worst.",
    ),
}
RESTING = "That die was thrown last time, and is resting"
UNAIMED = "No aim"
PICK_TWO, PICK_ANOTHER = "Pick two", "Pick a second die"
RED_DIE = "The red die"
ABOUT_RED_DIE = "Do not like the house's number? Flick its die before you throw."


def to_roll(round_: Round) -> str:
    """What wins, and the chance that a hand of the picked pair does so as it lies."""
    ways, text = promises.chances(round_), prompts.to_roll(round_)
    if not ways[Result.WIN]:
        return text
    text += " unlit" if round_.terms.first(Felt) and round_.state.bets == 1 else ""
    if round_.state.faces:  # a hand with a kept die has a chance of its own
        return text
    return (
        f"{text} · {ways[Result.WIN] / ways.total():.0%} {'chance' if round_.state.bets == 1 else 'a hand'}"
    )


def die_name(die: OwnDie) -> str:
    return f"d{die.sides}"


def full_name(die: OwnDie) -> str:
    return NAMED_DICE[die.id].name if die.id in NAMED_DICE else f"A {die_name(die)}"


def die(die: OwnDie, resting: bool = False) -> tuple[str, str]:
    numbers = sorted(face.number for face in die.faces)
    plain = numbers == list(range(1, die.sides + 1))
    named = NAMED_DICE.get(die.id)
    lines = [named.text] if named else []
    lines += [f"It shows 1 to {die.sides}." if plain else f"It shows {listed(map(str, numbers), 'and')}."]
    for setting, inlay in INLAYS.items():
        if set_in := [str(face.number) for face in die.faces if face.setting is setting]:
            lines.append(f"{inlay.name} on {listed(set_in, 'and')}: {inlay.text[0].lower()}{inlay.text[1:]}")
    return f"{full_name(die)}{', resting' * resting}", "\n".join(lines)
