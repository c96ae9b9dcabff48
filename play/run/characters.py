"""Who the player can be. Each changes how a night is played."""

from dataclasses import dataclass

from play.run.dice import PLAIN_PAIR, Pair
from rules.dice import Face, Setting


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    text: str
    sleights: int
    eye: int | None = 8
    """The highest roll of the dealer's d20 that catches a first flick. None if they never risk one."""
    eye_step: int = 3
    dice: Pair = PLAIN_PAIR
    foresight: bool = False
    """Sees the house's first roll before betting."""
    rounds: int = 0
    """More than the usual number, each night."""
    work_discount: int = 0
    """Off the price of work on the dice."""
    favours: int = 0
    """More for each debt paid, to make up for having no sleights to spare."""


_LOADED = (
    (Face(2, Setting.LOOSE), Face(3, Setting.LOOSE), Face(3), Face(4), Face(4, Setting.RUBY), Face(5)),
    (Face(3, Setting.LOOSE), Face(3), Face(4), Face(4, Setting.GOLD), Face(5), Face(5, Setting.RUBY)),
)

_CHARACTERS = (
    Character("sharp", "Tam the Sharp", "Quick fingers: 3 sleights a night.", 3),
    Character(
        "seer",
        "Mother Wick",
        "Sees the house's roll before she bets, but has only 2 sleights, and a round fewer.",
        2,
        foresight=True,
        rounds=-1,
    ),
    Character(
        "smith",
        "Brann the Dicesmith",
        "Has no sleights or risks, but loaded dice, cheap work and 2 more favours a night.",
        0,
        eye=None,
        dice=_LOADED,
        work_discount=1,
        favours=2,
    ),
    Character(
        "daredevil",
        "Vesper the Bold",
        "Has no sleights, but her risks are seldom caught, and she earns 4 more favours a night.",
        0,
        eye=1,
        eye_step=1,
        favours=4,
    ),
)
CHARACTERS = {character.id: character for character in _CHARACTERS}
FIRST_CHARACTER = _CHARACTERS[0].id


def character_for(id_: str) -> Character:
    return CHARACTERS.get(id_, _CHARACTERS[0])
