"""Seating the rivals, who play by themselves. `tactics` says how."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play.party import seats
from play.party.command import Command, Gold, Name
from play.party.details import Deed, Did, Skilled
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.standing import MOST_RIVALS, RIVALS_COLOUR, Check, Player
from play.party.state import Party
from play.party.story.details import SatDown
from play.party.story.values import Cheating, Rival

SLEIGHTS = 4
"""A rival who cheats has so many each evening."""
CHECKS = {Cheating.NEVER: None, Cheating.CLUMSILY: Check(1, 12), Cheating.DEFTLY: Check(8, 12)}


@dataclass(frozen=True)
class SeatRival(Command):
    """Seat a rival, from the next round. One who has the name of an earlier rival is that rival."""

    TAG: ClassVar = "seat_rival"
    name: Name
    gold: Gold
    rival: Rival

    def make(self, party: Party) -> None:
        check_seat(party, self.name)
        known = party.now.named(self.name)
        id_ = known.id if known else seats.new_id(party)
        with party.acting(Deed(Did.JOIN), id_):
            now = party.now
            newcomer = () if known else (Player(id_, self.name, RIVALS_COLOUR, rival=self.rival),)
            places = (
                replace(each, rivals=tuple(r for r in each.rivals if r != id_)) for each in now.other_places
            )
            party.now = replace(now, players=(*now.players, *newcomer), other_places=tuple(places))
            party.now = party.now.changing(id_, seated=True)
            party.write(id_, Action.JOIN, SatDown(), self.gold - party.now.player(id_).gold)
            _become(party, id_, self.rival)


@dataclass(frozen=True)
class ChangeRival(Command):
    player: int
    rival: Rival

    def make(self, party: Party) -> None:
        if party.now.player(self.player).rival is None:
            raise Refusal(Reason.NO_SUCH_PLAYER)
        with party.acting(Deed(Did.RIVAL), self.player):
            _become(party, self.player, self.rival)


def check_seat(party: Party, name: str) -> None:
    if (known := party.now.named(name)) and (known.seated or not known.rival):
        raise Refusal(Reason.ALREADY_SEATED if known.seated else Reason.NAME_TAKEN, name=known.name)
    if len(party.now.rivals) >= MOST_RIVALS:
        raise Refusal(Reason.TOO_MANY, most=MOST_RIVALS, what="rivals at a table")


def _become(party: Party, id_: int, rival: Rival) -> None:
    party.now = party.now.changing(id_, rival=rival)
    if (check := CHECKS[rival.cheating]) != party.now.player(id_).check:
        sleights = SLEIGHTS if check else 0
        party.now = party.now.changing(id_, check=check, sleights=sleights, allowance=sleights)
        party.write(id_, Action.SKILL, Skilled(sleights, check, sleights))
