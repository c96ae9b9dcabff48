"""The set challenges: runs that begin with a given build, under a rule of their own."""

from dataclasses import dataclass

from play.run.content.dice import FIRST_POUCH, named
from play.run.definitions import Condition
from play.run.powers import More, Rule
from rules.dice import OwnDie
from rules.pouch import OwnDice


@dataclass(frozen=True, eq=False)
class Challenge(Condition):
    charms: tuple[str, ...] = ()
    dice: OwnDice = FIRST_POUCH


_SMALL = tuple(map(OwnDie.written, ("1 2 3 4", "1 2g 3 4", "1 2 3r 4", "1 2 3 4s", "1 2 3 4g")))

_CHALLENGES = (
    Challenge("lights_out", "Lights Out", "There is never a candle.",
              [Rule.NO_LIGHT], ("cloak",), (*FIRST_POUCH[1:], named("mole"))),
    Challenge("honest_work", "Honest Work", "You hold no sleights.",
              [More(sleights=-9)], ("halo",), (*FIRST_POUCH[1:], named("abbess"))),
    Challenge("glass_house", "Glass House", "Nights have a round fewer, and every die begins as a Glass Eye.",
              [More(rounds=-1)], (), (named("glass"),) * 4),
    Challenge("small_change", "Small Change", "You begin with five d4s, and the fence sells no dice.",
              [Rule.NO_DICE_FOR_SALE], ("mouse",), _SMALL),
    Challenge("rat_catcher", "Rat Catcher", "Charms are cheap, but no sleight comes back by itself.",
              [More(charm_price=-2, returning=-1)], ("ticket", "rat")),
    Challenge("pub_crawl", "Pub Crawl", "Charms cost 5 more favours.",
              [More(charm_price=5)], ("corkscrew", "flask")),
)  # fmt: skip
CHALLENGES = {challenge.id: challenge for challenge in _CHALLENGES}
