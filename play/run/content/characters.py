"""Who the player can be. Each has a pouch and a way of playing of their own."""

from dataclasses import dataclass

from play.run.content.dice import FIRST_POUCH, named
from play.run.definitions import Condition
from play.run.powers import More, Rule
from rules.dice import OwnDie
from rules.pouch import OwnDice
from rules.sleights import HouseReroll


@dataclass(frozen=True, eq=False)
class Character(Condition):
    dice: OwnDice = FIRST_POUCH


_SEERS = (named("deacon"), *map(OwnDie.written, ("1 2 3r 4", "1 2g 3 4", "1 2 3 4 5 6s 7 8 9 10")))
_SMITHS = tuple(
    map(
        OwnDie.written,
        (
            "2l 3l 3 4 4r 5l",
            "3l 3l 4 4g 5l 5r",
            "1l 2l 2g 3l",
            "2l 3g 4l 4l 5l 6r 6l 7l",
            "1l 2r 3l 4l 5g 6l",
        ),
    )
)
_DAREDEVILS = (
    OwnDie.plain(6),
    OwnDie.plain(4, ruby=3),
    named("imp"),
    OwnDie.plain(6, gold=4),
    OwnDie.plain(10, ruby=7),
)

_CHARACTERS = (
    Character("sharp", "Tam the Sharp",
              "Quick fingers: holds 3 sleights, and one comes back each round."),
    Character("seer", "Mother Wick",
              "Sees the house's roll before she bets, but has only 4 dice, and a round fewer.",
              [Rule.FORESIGHT, More(rounds=-1)], _SEERS),
    Character("smith", "Brann the Dicesmith",
              "No sleights or risks, but loose dice and cheap work. Once a night, the house rerolls its 1.",
              [Rule.NO_RISKS, More(sleights=-3, work_price=-1), HouseReroll(1)], _SMITHS),
    Character("daredevil", "Vesper the Bold",
              "Holds only 1 sleight, but her risks start safer, and her Imp pays for them.",
              [More(sleights=-2, eye=-3, eye_step=-1)], _DAREDEVILS),
)  # fmt: skip
CHARACTERS = {character.id: character for character in _CHARACTERS}
FIRST_CHARACTER = _CHARACTERS[0].id


def character_for(id_: str) -> Character:
    return CHARACTERS.get(id_, _CHARACTERS[0])
