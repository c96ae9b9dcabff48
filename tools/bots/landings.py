"""Where a bot's dice stop. The shares are those of real throws, which a test holds them to."""

from random import Random

from play.sitting import Landings
from rules.dice import Die
from rules.machine import Landing, Zone

AIMED, UNAIMED, STAYS = 0.6, 0.2, 0.8
"""The shares of dice that stop where they are aimed, in each zone if unaimed, and where flicked."""


def thrown_at(aim: Zone, random: Random) -> Landings:
    def landing(die: Die) -> Landing:
        if aim is Zone.OPEN:
            return Landing(random.choices(list(Zone), (1 - 2 * UNAIMED, UNAIMED, UNAIMED))[0])
        return Landing(aim if random.random() < AIMED else Zone.OPEN)

    return landing


def flicked_in(zone: Zone, random: Random) -> Landings:
    return lambda die: Landing(zone if random.random() < STAYS else Zone.OPEN)
