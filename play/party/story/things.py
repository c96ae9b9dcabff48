"""Bringing named things into the game, handing them over, and taking them out of it."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play.party import seats
from play.party.command import Command, Name, SomeGold
from play.party.details import Deed, Did
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.state import Party
from play.party.story.details import Handed
from play.party.story.values import Thing

MOST_THINGS = 24


@dataclass(frozen=True)
class AddThing(Command):
    TAG: ClassVar = "add_thing"
    name: Name
    worth: SomeGold
    """In copper."""
    owner: int | None

    def make(self, party: Party) -> None:
        if len(party.now.things) >= MOST_THINGS:
            raise Refusal(Reason.TOO_MANY, most=MOST_THINGS, what="named things")
        with party.acting(Deed(Did.THING)):
            thing = Thing(seats.new_id(party), self.name, self.worth)
            party.now = replace(party.now, things=(*party.now.things, thing))
            hand(party, thing, self.owner)


@dataclass(frozen=True)
class HandOver(Command):
    """None is the house."""

    TAG: ClassVar = "hand_over"
    thing: int
    giver: int | None
    owner: int | None

    def open_to(self, seat: int) -> bool:
        return seat == self.giver

    def make(self, party: Party) -> None:
        thing = free_thing(party, self.thing)
        if thing.owner != self.giver:
            raise Refusal(Reason.LATE)
        if self.owner == self.giver:
            raise Refusal(Reason.PAYS_THEMSELVES)
        with party.acting(Deed(Did.THING)):
            hand(party, thing, self.owner)


@dataclass(frozen=True)
class RemoveThing(Command):
    thing: int

    def make(self, party: Party) -> None:
        thing = free_thing(party, self.thing)
        with party.acting(Deed(Did.THING)):
            party.now = replace(party.now, things=tuple(each for each in party.now.things if each != thing))
            party.note(Action.THING, Handed(thing.name, thing.worth, None))


def free_thing(party: Party, id_: int) -> Thing:
    thing = party.now.thing(id_)
    if id_ in party.now.at_stake:
        raise Refusal(Reason.THING_AT_STAKE, thing=thing.name)
    return thing


def hand(party: Party, thing: Thing, owner: int | None) -> None:
    name = "" if owner is None else party.now.player(owner).name
    party.now = party.now.giving(thing.id, owner)
    party.note(Action.THING, Handed(thing.name, thing.worth, name))
