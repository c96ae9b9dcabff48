"""What a page may say, and how it is read."""

import json
from dataclasses import dataclass, replace
from typing import ClassVar

from play.party.bets import Answer, Begin
from play.party.coins import parse_change, parse_money
from play.party.command import Command
from play.party.corrections import Undo
from play.party.money import Adjust, Pay
from play.party.moves import Cheat, Decide, Show, Throw
from play.party.refusal import Reason, Refusal
from play.party.state import Party
from play.typed import parse_note
from saves.format.schema import fields_with_defaults
from saves.format.values import build


@dataclass(frozen=True)
class Order:
    """A command as a view offered it, with whatever the player typed for it."""

    TAG: ClassVar = "order"
    command: Answer | Throw | Cheat | Show | Decide | Pay | Begin | Undo | Adjust
    amount: str | None = None
    note: str = ""

    def filled_in(self, party: Party) -> Command:
        """Raises `Refused` if what was typed cannot be read."""
        command, coin = self.command, party.now.coin
        if self.amount is None:
            return command
        match command:
            case Answer():
                return replace(command, gold=parse_money(self.amount, coin))
            case Pay():
                return replace(command, gold=parse_money(self.amount, coin), note=parse_note(self.note))
            case Adjust(player):
                return replace(command, gold=parse_change(self.amount, coin, party.now.player(player).gold))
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
