"""What a page may say, and how it is read."""

import json
from dataclasses import dataclass, replace
from typing import ClassVar

from play.party.bets import Answer, Begin, StakeThing
from play.party.coins import parse_copper, parse_money, parse_worth
from play.party.command import Command
from play.party.corrections import Undo
from play.party.money import Adjust, Pay, SettleLoans, parse_adjustment
from play.party.moves import Cheat, Decide, EnterDice, Show, Throw
from play.party.options import BeginEvening
from play.party.refusal import Reason, Refusal
from play.party.seats import Leave, SetSkill
from play.party.sheets import CashOut, CheckIn
from play.party.state import Party
from play.party.story.contests import BuyIn, EndContest, OpenContest, Withdraw
from play.party.story.crooked import CallOut, LoadDie, ReplaceDie
from play.party.story.places import AddPlace, GoToPlace, NamePlace
from play.party.story.rivals import SeatRival
from play.party.story.rulings import AllowPlea, Plead, Sentence
from play.party.story.things import AddThing, HandOver
from play.typed import parse_name, parse_note
from saves.format.schema import fields_with_defaults
from saves.format.values import build

OfPlay = Answer | StakeThing | Throw | EnterDice | Cheat | Show | Decide | Begin | Undo
OfPurses = Pay | Adjust | SettleLoans | CheckIn | CashOut | BeginEvening | AddThing | HandOver
OfTheScene = (
    NamePlace | AddPlace | GoToPlace | SeatRival | Leave | OpenContest | BuyIn | Withdraw | EndContest
)
OfCheating = SetSkill | Sentence | AllowPlea | Plead | LoadDie | CallOut | ReplaceDie


@dataclass(frozen=True)
class Order:
    """A command as a view offered it, with whatever the player typed for it."""

    TAG: ClassVar = "order"
    command: OfPlay | OfPurses | OfTheScene | OfCheating
    amount: str | None = None
    note: str = ""
    name: str = ""
    dealer: str = ""
    most: str = ""

    def filled_in(self, party: Party) -> Command:
        """Raises `Refused` if what was typed cannot be read."""
        command, coin = self.command, party.now.coin
        match command:
            case NamePlace():
                name, dealer = (parse_name(text) if text.strip() else "" for text in (self.name, self.dealer))
                return replace(command, name=name, dealer=dealer)
            case AddPlace():
                return replace(command, name=parse_name(self.name))
        if self.amount is None:
            return command
        match command:
            case Answer():
                return replace(command, gold=parse_money(self.amount, coin))
            case Pay():
                return replace(command, gold=parse_money(self.amount, coin), note=parse_note(self.note))
            case Adjust(player):
                gold, odd_coins = divmod(
                    parse_adjustment(party.now, party.now.player(player), self.amount), coin.worth
                )
                return replace(command, gold=gold, odd_coins=odd_coins)
            case CheckIn():
                gold, odd_coins = divmod(parse_copper(self.amount, coin), coin.worth)
                return replace(command, gold=gold, odd_coins=odd_coins)
            case Sentence():
                return replace(command, gold=parse_money(self.amount, coin, 0))
            case OpenContest():
                most = parse_money(self.most, coin, 0) if self.most.strip() else 0
                return replace(command, buy_in=parse_money(self.amount, coin, 0), most=most or None)
            case SeatRival():
                return replace(command, name=parse_name(self.name), gold=parse_money(self.amount, coin, 0))
            case AddThing():
                return replace(command, name=parse_name(self.name), worth=parse_worth(self.amount, coin))
        raise Refusal(Reason.MALFORMED)


@dataclass(frozen=True)
class Claim:
    TAG: ClassVar = "claim"
    player: int


@dataclass(frozen=True)
class Free:
    """Free a seat, which its holder may do as well as the game master."""

    TAG: ClassVar = "free"
    player: int


@dataclass(frozen=True)
class Approve:
    """The game master's answer to whoever has asked for this seat."""

    TAG: ClassVar = "approve"
    player: int
    yes: bool


@dataclass(frozen=True)
class AskHistory:
    TAG: ClassVar = "history"


Message = Order | Claim | Free | Approve | AskHistory


def read(text: str | bytes) -> Message:
    try:
        message: Message = build(Message, json.loads(text), "message", fields_with_defaults(Message))
    except (ValueError, RecursionError):
        raise Refusal(Reason.MALFORMED) from None
    return message
