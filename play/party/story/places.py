"""The taverns that a party plays in. Each keeps its own game, rules, limits, bank, die and rivals."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play.party import bets
from play.party.coins import rounded
from play.party.command import Command, Name, OptionalName
from play.party.details import Banked, Deed, Did, Limited, Ruled
from play.party.ledger import Action
from play.party.options import unlike_published
from play.party.refusal import Reason, Refusal
from play.party.standing import KeptPlace, Standing
from play.party.state import Party
from play.party.story.details import Arrived, SatDown
from play.party.story.values import PORTRAITS, Place, PortraitId
from play.typed import folded

MOST_PLACES = 12


@dataclass(frozen=True)
class NamePlace(Command):
    """Name the tavern that the party is in, and its dealer."""

    TAG: ClassVar = "name_place"
    name: OptionalName
    dealer: OptionalName
    portrait: PortraitId

    def make(self, party: Party) -> None:
        was = party.now.place
        _check_name(self.name, [kept.place for kept in party.now.other_places])
        with party.acting(Deed(Did.PLACE)):
            party.now = replace(party.now, place=Place(was.id, self.name, self.dealer, self.portrait))
            if (was.name, was.dealer) != (self.name, self.dealer):
                party.note(Action.PLACE, Arrived(self.name, self.dealer))


@dataclass(frozen=True)
class AddPlace(Command):
    """Go to a new tavern. It begins with this one's game, rules and limits, and with no bank."""

    TAG: ClassVar = "add_place"
    UPSETS: ClassVar = True
    name: Name

    def make(self, party: Party) -> None:
        now = party.now
        places = [now.place, *(kept.place for kept in now.other_places)]
        _check_name(self.name, places)
        if len(places) >= MOST_PLACES:
            raise Refusal(Reason.TOO_MANY, most=MOST_PLACES, what="places")
        taken = {each.portrait for each in (*places, *(player.rival for player in now.players)) if each}
        portrait = next((each for each in reversed(PORTRAITS) if each not in taken), PORTRAITS[0])
        place = Place(max(party.rows, *(each.id + 1 for each in places)), self.name, portrait=portrait)
        _go(party, KeptPlace(place, now.game, now.rules, now.coin))


@dataclass(frozen=True)
class GoToPlace(Command):
    TAG: ClassVar = "go_to_place"
    UPSETS: ClassVar = True
    place: int

    def make(self, party: Party) -> None:
        _go(party, _kept(party.now, self.place))


@dataclass(frozen=True)
class ForgetPlace(Command):
    """Delete a place other than the one that the party is in."""

    place: int

    def make(self, party: Party) -> None:
        forgotten = _kept(party.now, self.place)
        with party.acting(Deed(Did.PLACE)):
            others = tuple(kept for kept in party.now.other_places if kept != forgotten)
            party.now = replace(party.now, other_places=others)


def _check_name(name: str, others: list[Place]) -> None:
    if name and folded(name) in (folded(place.name) for place in others):
        raise Refusal(Reason.PLACE_TAKEN, name=name)


def _kept(now: Standing, id_: int) -> KeptPlace:
    for kept in now.other_places:
        if kept.place.id == id_:
            return kept
    raise Refusal(Reason.NO_SUCH_PLACE)


def _go(party: Party, to: KeptPlace) -> None:
    party.check_no_contest()
    with party.acting(Deed(Did.PLACE)):
        bets.clear_table(party)
        was = party.now
        rivals = tuple(rival.id for rival in was.rivals)
        for rival in rivals:
            party.now = party.now.changing(rival, seated=False)
            party.write(rival, Action.LEAVE)
        left = KeptPlace(was.place, was.game, was.rules, was.coin, was.bank, was.load, rivals)
        party.now = replace(
            party.now.with_nothing_to_refund().changing_all(last_wager=None),
            place=to.place,
            other_places=(left, *(kept for kept in was.other_places if kept != to)),
            game=to.game,
            rules=to.rules.converted(to.coin, was.coin),
            bank_base=None if to.bank is None else to.bank - was.house,
            load=to.load,
        )
        party.note(Action.PLACE, Arrived(to.place.name, to.place.dealer))
        _note_differences(party, was)
        for rival in to.rivals:
            party.now = party.now.changing(rival, seated=True)
            party.write(rival, Action.JOIN, SatDown())


def _note_differences(party: Party, was: Standing) -> None:
    now = party.now
    if now.rules.house != was.rules.house:
        party.note(Action.RULES, Ruled(unlike_published(now.rules.house)))
    if (now.rules.least, now.rules.most) != (was.rules.least, was.rules.most):
        party.note(Action.LIMITS, Limited(now.rules.least, now.rules.most))
    if now.bank != was.bank:
        party.note(Action.BANK, Banked(None if now.bank is None else max(0, rounded(now.bank, now.coin))))
