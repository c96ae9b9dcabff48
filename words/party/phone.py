"""What a party's phones are told."""

from typing import NamedTuple

from play import promises
from play.party import bets
from play.party.details import Paid
from play.party.disguise import last_throw
from play.party.ledger import Action, Entry
from play.party.standing import Player
from play.party.state import Party
from play.promises import Payout
from play.round import Round
from rules.felt import Lying
from rules.machine import Choose, Reach, Result, TouchOption
from rules.sleights import DealerLooked, WithSleights
from words.common.numbers import amount, plural, sentence, signed
from words.party import table
from words.party.money import coins
from words.table import prompts
from words.table.sleights import percent


class Ending(NamedTuple):
    """Why a page has been cut off, and whether it should try again by itself."""

    text: str
    retry: bool


LINK_ENDED = Ending("This link does not open a table. Ask the game master for the new one.", False)
OPEN_ELSEWHERE = Ending("This seat is open in too many other places.", False)
FLOOD = Ending("That was too much at once. Coming back to the table…", True)
FULL = Ending("The table has all the watchers that it can hold. Trying again…", True)
GAME_CLOSED = Ending("The game master has closed the table. This page comes back when it opens.", True)
INVITATION_CLOSED = Ending(
    "The game master has closed the invitation. Your seat is kept for next time.", True
)

TAKEN, ASKED_FOR = "Taken", "Waiting for the game master"
ASKED = "You have asked for that seat. The game master will let you in."
TURNED_DOWN = "The game master has not given you that seat."
THROW, OR_FLICK, FLICK, LEAST = "Throw", "Or flick the dice", "Flick", "Least"
OUT = "You are out of this round."
BETS_FIRST = "When the bets are in"
UNSAVED = "The game cannot save just now. Play goes on, and the window says why."
RESULTS = {"win": "wins", "push": "keeps your bet", "drop": "drops to the next vault", "lose": "loses"}
_PAYMENTS = {Action.TRANSFER: "gave", Action.LOAN: "lent", Action.REPAY: "repaid"}


def seat_taken(name: str) -> str:
    return f"someone else has {name}'s seat. If it is yours, ask the game master to free it"


def approval(name: str, yes: bool) -> str:
    return f"Let in {name}'s phone" if yes else f"Turn {name}'s away"


def title(game: str, round_: int) -> str:
    return f"{game}, round {round_}"


def bank(gold: int, coin: str) -> str:
    return f"The bank holds {coins(max(0, gold), coin)}."


def status(party: Party, count: int | None) -> str:
    """What the table is waiting for."""
    now = party.now
    if any(player.awaits_house for player in now.playing):
        return "Waiting for the game master to roll the house's die"
    if waiting := now.playing or (now.unanswered if party.can_bet else []):
        return table.waiting_for([player.name for player in waiting]) + (" to bet" if party.betting else "")
    if not party.can_bet:
        return "The bank is broken" if now.bank_broken else table.NOBODY_CAN_BET
    if not bets.are_in(party):
        return "Everyone sits out"
    return "The bets are in" if count else "The bets are in. Waiting for the house to roll"


def presence(held: bool, connected: bool) -> str:
    return "" if connected else "away" if held else "no phone"


def state(party: Party, player: Player) -> str:
    """What a player is doing now, as everyone knows it."""
    round_ = player.public_round
    if party.betting:
        if player.wager is None:
            return "Yet to bet" if player in party.now.unanswered else "Broke"
        return f"Bets {amount(player.wager)}" if player.wager else "Sits out"
    if round_ is None:
        return "Sits out"
    if round_.over:
        return "Done"
    doing = (
        "looks under the cup"
        if player.cup
        else "choosing"
        if isinstance(round_.prompt, Choose)
        else "to throw"
    )
    return f"{table.staked(round_)}, {doing}"


def result(player: Player) -> str:
    """How a player's round has gone so far, as everyone knows it."""
    round_ = player.public_round
    if round_ is None:
        return ""
    if round_.over:
        return f"{table.outcome(round_)}: {signed(round_.net) if round_.net else 'even'}"
    return f"{signed(round_.settlement.net)} so far" if round_.settlement.net > 0 else ""


def verdict(player: Player) -> str:
    round_ = player.round
    assert round_ is not None
    looks = [event for event in round_.events if isinstance(event, DealerLooked)]
    check = table.checking(player.name, player.check, looks[-1].caught_to, looks[-1].roll) if looks else ""
    return f"{check}! " * round_.facts.caught + f"{prompts.verdict(round_.net)}."


def skill(player: Player) -> str:
    state_ = player.private_round.state if player.private_round and player.playing else None
    left = state_.sleights if isinstance(state_, WithSleights) else player.sleights
    if not (left or player.sleights):
        return ""
    return plural(left, "sleight") + (f", {table.check(player.check)}" if player.check else "")


def secret(player: Player) -> str:
    """What only the game master is told of a player."""
    round_ = player.private_round
    peek = "+".join(map(str, last_throw(round_).values())) if round_ and player.cup else ""
    touches = len(round_.facts.touches) if round_ else 0
    parts = (
        skill(player),
        peek and f"{peek} under the cup",
        touches and f"cheated {plural(touches, 'time')}",
    )
    return sentence("; ".join(part for part in parts if part))


def invitation(party: Party, player: Player) -> str:
    least, most = party.limits_for(player)
    if not party.can_bet:
        return ""
    if least > most:
        return f"You cannot cover the lowest bet of {coins(least, party.now.coin)}. Ask for a loan."
    if player.wager is None:
        return "Place your bet, or sit out."
    answer = f"You bet {coins(player.wager, party.now.coin)}" if player.wager else "You sit out"
    return f"{answer}. You can change that until the house rolls."


def under_the_cup(round_: Round) -> str:
    secret_ = "Nobody saw that." if round_.facts.touches else "Only you can see these dice."
    if not isinstance(round_.prompt, Reach):
        return secret_
    caught_to = round_.prompt.options[0].caught_to
    risk = f" Each sleight is caught {percent(caught_to)} of the time, and then the bet is lost."
    return f"{secret_} You may cheat.{risk * bool(caught_to)}"


def showing(round_: Round) -> str:
    net = promises.let_lie(round_)
    return f"Show the table, and {prompts.ending(net.net)}" if net.over else "Show the table"


def for_hand(hand: int, question: str) -> str:
    return f"Hand {hand + 1}: {question}"


def die(lying: Lying, hands: int) -> str:
    return f"The {lying.side}" + (f" of hand {lying.die.hand + 1}" if hands > 1 else "")


def tip_to(side: int) -> str:
    return f"Tip to {side}"


def payout(payout_: Payout) -> str:
    return "Drop" if payout_.outcome.result is Result.DROP else sentence(prompts.ending(payout_.net))


def priced(gain: str, option: TouchOption) -> str:
    return f"{gain}\n{plural(option.cost, 'sleight')}"


def news(row: Entry) -> str:
    if not isinstance(paid := row.detail, Paid):
        return f"The game master changed your purse by {signed(row.change)}."
    who, whom = ("You", paid.other) if paid.outgoing else (paid.other, "you")
    note = f": {paid.note}" if paid.note else "."
    return f"{who} {_PAYMENTS[row.action]} {whom} {coins(abs(row.change), row.coin)}{note}"


def history_line(name: str, line: str) -> str:
    return f"{name}: {line}" if name else line
