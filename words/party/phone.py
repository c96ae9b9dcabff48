"""What a party's phones are told."""

from typing import NamedTuple

from play import promises
from play.party import bets
from play.party.details import Paid
from play.party.disguise import last_throw
from play.party.ledger import Action, Entry
from play.party.standing import Player, Standing
from play.party.state import Party
from play.party.story import scores, tactics
from play.promises import Promise
from play.round import Round
from rules.dice import Die
from rules.felt import Lying
from rules.hands import MOST_HANDS
from rules.machine import Choose, DieTurned, Outcome, Reach, Result, Roll, TouchOption
from rules.sleights import DealerLooked, WithSleights
from rules.touches import FLICK_COST, TIP_COST
from words.common.numbers import amount, plural, sentence, signed
from words.games import GAME_WORDS, ROWS
from words.games.game import pays
from words.party import rulings, table
from words.party.money import coins
from words.table import prompts
from words.table.sleights import percent

REAL_DICE, REAL_DICE_MEANING, BOOK = (
    "Your real dice",
    "Roll them, and pick what they show.",
    "That is my roll",
)
NO_FACE = "–"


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
THROW, OR_FLICK, FLICK, LEAST = "Throw", "Or swipe the dice", "Flick", "Least"
OUT = "You are out of this round."
BETS_FIRST = "When the bets are in"
UNSAVED = "The game cannot save just now. Play goes on, and the window says why."
RESULTS = {
    Result.WIN: "wins",
    Result.PUSH: "keeps your bet",
    Result.DROP: "falls to another lock",
    Result.LOSE: "loses",
}
_MARKS = {Result.PUSH: "=", Result.DROP: "↓", Result.LOSE: "×"}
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
    if now.halted:
        return rulings.STOPPED
    if scores.decided(now):
        return "The contest is over. Waiting for the game master to award the pot"
    if now.cashed_out:
        return "The evening is over"
    if any(player.awaits_house for player in now.playing):
        return "Waiting for the game master to roll the house's die"
    if waiting := now.playing or (now.unanswered if party.can_bet else []):
        return table.waiting_for([player.name for player in waiting]) + (" to bet" if party.betting else "")
    if not party.can_bet:
        return "The bank is broken" if now.bank_broken else table.NOBODY_CAN_BET
    if not bets.are_in(party):
        return "Everyone sits out"
    return "The bets are in" if count else "The bets are in. Waiting for the house to roll"


def where(tavern: str, dealer: str) -> str:
    return f"{tavern} · {dealer} deals"


def presence(player: Player, held: bool, connected: bool) -> str:
    if player.rival:
        return "a rival"
    return "" if connected else "away" if held else "no phone"


def state(party: Party, player: Player) -> str:
    """What a player is doing now, as everyone knows it."""
    round_ = player.public_round
    if player.accused:
        return "Caught cheating"
    if party.now.cashed_out:
        return "Cashed out"
    if party.betting:
        if party.now.is_banned(player):
            return "Banned for the evening"
        if player.rival:
            return f"Will bet {amount(wager)}" if (wager := tactics.wager(party.now, player)) else "Broke"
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


def brief(player: Player) -> str:
    """A player's net at a glance, once their round is over."""
    round_ = player.public_round
    if round_ is None:
        return ""
    return (signed(round_.net) if round_.net else "even") if round_.over else "…"


def result(player: Player) -> str:
    """How a player's round has gone so far, as everyone knows it."""
    round_ = player.public_round
    if round_ is None:
        return ""
    if round_.over:
        return f"{table.outcome(round_)}: {signed(round_.net) if round_.net else 'even'}"
    return f"{signed(round_.settlement.net)} so far" if round_.settlement.net > 0 else ""


def verdict(now: Standing, player: Player, round_: Round) -> str:
    legendary = round_.state.bets == MOST_HANDS
    opening = "Caught! " if round_.facts.caught else "Legendary! " if legendary else ""
    return f"{opening}{table.verdict(now, player, round_)}"


def mark(outcome: Outcome) -> str:
    return _MARKS.get(outcome.result) or pays(outcome.net)


def pays_now(round_: Round) -> str:
    """The row of the pay table that the house's roll has put in play, if it puts just one."""
    rows = [row for row in round_.state.pay_table() if row.live and not row.by_hand]
    return f"{ROWS[rows[0].key]} pays {pays(rows[0].odds)}" if len(rows) == 1 else ""


def question(round_: Round, prompt: Choose) -> str:
    asked, later = prompts.question(round_.game, prompt), round_.after(prompt.options[-1].choice).round.prompt
    if isinstance(later, Roll) and later.by_house:
        return f"{asked}. The next {GAME_WORDS[round_.game].number} is a d{later.dice[0].sides}."
    return f"Hand {prompt.hand + 1}: {asked}" if round_.state.bets > 1 else asked


def cheating_rules(player: Player) -> list[dict[str, str]]:
    """Only a player who has sleights is told of them."""
    if not skill(player):
        return []
    rules = {
        "Sleights": "After you throw, you may cheat before the table sees your dice. They last the evening, "
        "and do not come back.",
        "Flick and tip": f"A flick rolls one die again, for {plural(FLICK_COST, 'sleight')}. "
        f"A tip turns one to its next number, for {TIP_COST}.",
    }
    if player.check:
        rules["The check"] = (
            f"Each flick or tip needs one roll of {table.check(player.check)}. Fail, and you lose the round "
            "and face the game master's ruling."
        )
    return [{"title": title_, "text": text} for title_, text in rules.items()]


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
    if party.just_cashed_out:
        return "The evening is over. Good night!"
    if party.now.is_banned(player):
        return "You are banned here for the evening."
    if not party.can_bet:
        return ""
    if player.pledge is not None:
        return f"You stake {party.now.thing(player.pledge).name}. You can change that until the house rolls."
    if least > most:
        return f"The lowest bet is {coins(least, party.now.coin)}. A friend could lend you some."
    if player.wager is None:
        return "Place your bet, or sit out."
    answer = f"You bet {coins(player.wager, party.now.coin)}" if player.wager else "You sit out"
    return f"{answer}. You can change that until the house rolls."


def real_die(die: Die, several_hands: bool) -> str:
    return f"Hand {die.hand + 1}: " * several_hands + f"d{die.sides}"


def under_the_cup(player: Player) -> str:
    round_, done = player.private_round, _last_sleight(player)
    assert round_ is not None
    if not isinstance(round_.prompt, Reach):
        return done or "Only you can see these dice. Everyone looks first, so no pause gives anyone away."
    caught_to = round_.prompt.options[0].caught_to
    risk = f" Each try is caught {percent(caught_to)} of the time." * bool(caught_to and not done)
    return f"{done or 'Only you can see these dice.'} You may cheat{' again' * bool(done)}.{risk}"


def _last_sleight(player: Player) -> str:
    """What came of the latest sleight under the cup, if there has been one."""
    assert player.private_round is not None
    events = player.private_round.steps()[-1].events
    turned = next((event for event in events if isinstance(event, DieTurned)), None)
    if turned is None:
        return ""
    checked = any(isinstance(event, DealerLooked) for event in events)
    unseen = table.last_check(player, player.private_round) if checked else "Nobody saw"
    return f"{unseen}. The die comes up {turned.side}."


def showing(round_: Round) -> str:
    net = promises.let_lie(round_)
    return f"Show the table, and {prompts.ending(net.net)}" if net.over else "Show the table"


def die(lying: Lying, hands: int) -> str:
    return f"The {lying.side}" + (f" of hand {lying.die.hand + 1}" if hands > 1 else "")


def tip_to(side: int) -> str:
    return f"Tip to {side}"


def payout(payout_: Promise) -> str:
    return "Drop" if payout_.outcome.result is Result.DROP else sentence(prompts.ending(payout_.net))


def reroll(odds: str) -> str:
    return f"Reroll it: {odds}"


def priced(gain: str, option: TouchOption) -> str:
    return f"{gain}\n{plural(option.cost, 'sleight')}"


def news(row: Entry) -> str:
    if row.action is Action.CHECK_IN:
        return f"You are checked in, with {coins(row.purse, row.coin)}."
    if not isinstance(paid := row.detail, Paid):
        return f"The game master changed your purse by {signed(row.change)}."
    who, whom = ("You", paid.other) if paid.outgoing else (paid.other, "you")
    note = f": {paid.note}" if paid.note else "."
    return f"{who} {_PAYMENTS[row.action]} {whom} {coins(abs(row.change), row.coin)}{note}"


def history_line(name: str, line: str) -> str:
    return f"{name}: {line}" if name else line
