"""The name, game, rules and limits of a party's table. A round that has an answer keeps its own."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play.fields import GameName
from play.party import bets
from play.party.command import Command, Name, SomeGold
from play.party.details import Deed, Did, Limited, MadeReal, Ruled
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.state import Party
from play.real_dice import RealDice
from rules.house import NAMES, PUBLISHED, HouseRules


@dataclass(frozen=True)
class NameParty(Command):
    name: Name

    def make(self, party: Party) -> None:
        party.name = self.name


@dataclass(frozen=True)
class BeginEvening(Command):
    TAG: ClassVar = "begin_evening"

    def make(self, party: Party) -> None:
        party.begin_evening()


@dataclass(frozen=True)
class ChangeGame(Command):
    """Any bets that are on the table go back."""

    UPSETS: ClassVar = True
    game: GameName

    def make(self, party: Party) -> None:
        with party.acting(Deed(Did.GAME)):
            bets.clear_table(party)
            party.now = replace(party.now, game=self.game)


@dataclass(frozen=True)
class SetLimits(Command):
    least: SomeGold
    most: SomeGold | None

    def make(self, party: Party) -> None:
        if self.most is not None and self.most < self.least:
            raise Refusal(Reason.LIMITS_CROSSED)
        if (rules := replace(party.now.rules, least=self.least, most=self.most)) != party.now.rules:
            with party.acting(Deed(Did.LIMITS)):
                party.now = replace(party.now, rules=rules)
                party.note(Action.LIMITS, Limited(self.least, self.most))


@dataclass(frozen=True)
class SetRules(Command):
    """Changes that follow one another make one row, since the screen makes one at every click."""

    house: HouseRules

    def make(self, party: Party) -> None:
        if party.past and party.past[-1].what.did is Did.RULES and party.past[-1].rows == (party.rows - 1,):
            party.now = party.past.pop().undone(party.now)
            party.ledger.pop()
        if self.house != party.now.rules.house:
            with party.acting(Deed(Did.RULES)):
                party.now = replace(party.now, rules=replace(party.now.rules, house=self.house))
                party.note(Action.RULES, Ruled(unlike_published(self.house)))


@dataclass(frozen=True)
class SetRealDice(Command):
    real: RealDice

    def make(self, party: Party) -> None:
        with party.acting(Deed(Did.REAL_DICE)):
            if self.real.players != party.now.real_dice.players:
                party.now = party.now.changing_all(real_dice=None)
            party.now = replace(party.now, real_dice=self.real)
            party.note(Action.REAL_DICE, MadeReal(self.real.players, self.real.house))


@dataclass(frozen=True)
class SetOwnDice(Command):
    """Have one player roll real dice, or those on the screen, whatever the others do."""

    player: int
    real: bool

    def make(self, party: Party) -> None:
        with party.acting(Deed(Did.REAL_DICE), party.now.player(self.player).id):
            party.now = party.now.changing(self.player, real_dice=self.real)
            party.write(self.player, Action.REAL_DICE, MadeReal(self.real, house=False))


def unlike_published(house: HouseRules) -> str:
    values = {
        name: getattr(house, name) for name in NAMES if getattr(house, name) != getattr(PUBLISHED, name)
    }
    texts = {name: ",".join(map(str, v)) if isinstance(v, tuple) else v for name, v in values.items()}
    return " ".join(f"{name}={text}" for name, text in texts.items())
