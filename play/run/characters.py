"""Who the player can be. Each changes how a night is played."""

from dataclasses import dataclass

from play.run.dice import FIRST_POUCH
from rules.dice import Face, OwnDie, Setting
from rules.pouch import OwnDice


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    text: str
    sleights: int
    """How many they hold."""
    eye: int | None = 5
    """The highest roll of the dealer's d20 that catches a night's first risk. None if they take none."""
    eye_step: int = 2
    dice: OwnDice = FIRST_POUCH
    foresight: bool = False
    """Sees the house's first roll before betting."""
    rounds: int = 0
    """More than the usual number, each night."""
    work_discount: int = 0
    """Off the price of work on the dice."""


def _loaded(*faces: int | tuple[int, Setting]) -> OwnDie:
    return OwnDie(tuple(Face(face) if isinstance(face, int) else Face(*face) for face in faces))


GOLD, RUBY, LOOSE = Setting.GOLD, Setting.RUBY, Setting.LOOSE
_LOADED = (
    _loaded((2, LOOSE), (3, LOOSE), 3, 4, (4, RUBY), (5, LOOSE)),
    _loaded((3, LOOSE), (3, LOOSE), 4, (4, GOLD), (5, LOOSE), (5, RUBY)),
    _loaded((1, LOOSE), (2, LOOSE), (2, GOLD), (3, LOOSE)),
    _loaded((2, LOOSE), (3, GOLD), (4, LOOSE), (4, LOOSE), (5, LOOSE), (6, RUBY), (6, LOOSE), (7, LOOSE)),
    _loaded((1, LOOSE), (2, RUBY), (3, LOOSE), (4, LOOSE), (5, GOLD), (6, LOOSE)),
)

_CHARACTERS = (
    Character("sharp", "Tam the Sharp", "Quick fingers: holds 3 sleights, and one comes back each round.", 3),
    Character(
        "seer",
        "Mother Wick",
        "Sees the house's roll before she bets, but holds only 2 sleights, and has a round fewer.",
        2,
        foresight=True,
        rounds=-1,
    ),
    Character(
        "smith",
        "Brann the Dicesmith",
        "Has no sleights and takes no risks, but his dice are full of loose faces, and work is cheap.",
        0,
        eye=None,
        dice=_LOADED,
        work_discount=1,
    ),
    Character(
        "daredevil",
        "Vesper the Bold",
        "Holds only 1 sleight, but her risks start safer, and the dealer is slow to learn.",
        1,
        eye=0,
        eye_step=1,
    ),
)
CHARACTERS = {character.id: character for character in _CHARACTERS}
FIRST_CHARACTER = _CHARACTERS[0].id


def character_for(id_: str) -> Character:
    return CHARACTERS.get(id_, _CHARACTERS[0])
