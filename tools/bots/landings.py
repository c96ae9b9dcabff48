"""Where a bot's dice stop. The shares are those of real throws, which a test holds them to."""

from collections.abc import Mapping
from random import Random

from play.sitting import Landings
from rules.dice import Die
from rules.felt import RADIUS
from rules.machine import Landing, Zone

AIMED, UNAIMED, STAYS = 0.6, 0.2, 0.8
"""The shares of dice that stop where they are aimed, in each zone if unaimed, and where flicked."""
AIMED_STEP, UNAIMED_STEP = 0.04, 0.017
"""The first two grow by these for each unit that a zone is wider than usual."""
AIMED_BANKS, UNAIMED_BANKS, AIMED_CLACKS, UNAIMED_CLACKS = 0.15, 0.8, 0.82, 0.54

Radii = Mapping[Zone, int]


def shares(radii: Radii, aim: Zone) -> dict[Zone, float]:
    """The share of dice that stop in each zone."""
    usual, step = (UNAIMED, UNAIMED_STEP) if aim is Zone.OPEN else (AIMED, AIMED_STEP)
    reached = radii if aim is Zone.OPEN else [aim]
    zones = {zone: min(0.92, usual + step * (radii[zone] - RADIUS)) for zone in reached}
    return {**zones, Zone.OPEN: 1 - sum(zones.values())}


def banks(aim: Zone) -> float:
    return UNAIMED_BANKS if aim is Zone.OPEN else AIMED_BANKS


def clacks(aim: Zone) -> float:
    return UNAIMED_CLACKS if aim is Zone.OPEN else AIMED_CLACKS


def thrown_at(radii: Radii, aim: Zone, random: Random) -> Landings:
    zones, clacked = shares(radii, aim), random.random() < clacks(aim)

    def landing(die: Die) -> Landing:
        (zone,) = random.choices(list(zones), list(zones.values()))
        return Landing(zone, None, random.random() < banks(aim), clacked)

    return landing


def flicked_in(zone: Zone, random: Random) -> Landings:
    return lambda die: Landing(zone if random.random() < STAYS else Zone.OPEN)
