"""The game master's powers."""

from play.party.coins import Coin
from play.party.details import Deed, Did
from play.party.ledger import Action
from play.party.standing import Player, Standing
from play.party.state import Party
from words.common.numbers import plural
from words.party.details import deed
from words.party.money import coins
from words.party.table import check
from words.table import sleights as sleight_words

GAME_MASTER = "Game master"
UNDO = "Undo"
NOTHING_TO_UNDO = "Nothing to undo"
CORRECT = "Correct a player"
HOUSE_DIE = "The house's die"
HOUSE_DIE_NOTE = "Affects everyone"
NO_ROUND = "No round is on the table"
HOUSE_ROLLS_FOR_EACH = "Each player has their own"
ADJUST_PURSE = "Adjust a purse"
MOVE_GOLD = "Transfer or loan"
SKILL = "Sleights"
SKILL_NOTE = "Character skill"
TO_LOBBY = "Players and rules"
BACK_TO_PLAY = "Back to play"
WHO = "Which player?"


def undoable(party: Party) -> str:
    """The latest change. It gives no secret away."""
    past = party.past[-1]
    if past.what.did is Did.SKILL and party.keeps_secrets:
        return f"The {deed(Deed(Did.CHANGE))}"
    names = [player.name for player in party.now.players if player.id == past.player]
    return f"{names[0]}'s {deed(past.what)}" if names else f"The {deed(past.what)}"


def undone(what: str) -> str:
    return f"Undone: {what}."


# Corrections
PICK_A_DIE = "Tap a die to roll it again or to set it. Nobody else's round changes."
NO_DICE = "They have thrown nothing yet."
TAKE_BACK = "Take back a move"
NO_MOVE = "They have made none"
CHANGE_BET = "Change the bet"
NEXT_BET = "Next bet"
DEAL_IN = "Out: deal them in"
ROLL_AGAIN = "Roll it again"
SET_FACE = "Set its face"
EVERYONES_DICE_STAND = "Everyone's dice stand, and are read against the new number."


def correct_note(number: int) -> str:
    return f"A die or a bet of round {number}"


def round_of(name: str, number: int, over: bool) -> str:
    return f"{name}, round {number}{' (over)' * over}"


def bet_in(number: int) -> str:
    return f"The bet in round {number}"


def in_round(bet: int, number: int) -> str:
    return f"{bet:,} in round {number}"


def deal_in(name: str, number: int) -> str:
    return f"Deal {name} into round {number}"


def the_die(sides: int, face: int) -> str:
    return f"The d{sides} showing {face}"


def changed(sides: int, was: int, now: int) -> str:
    return f"the d{sides} was {was}, and is now {now}"


def bet_changed(name: str, was: int, now: int) -> str:
    return f"{name}'s bet was {was:,}, and is now {now:,}"


def taken_back(name: str) -> str:
    return f"{name}'s last move is taken back"


def dealt_in(name: str, bet: int, coin: str) -> str:
    return f"{name} is in, for {coins(bet, coin)}"


def corrected(before: Standing, now: Standing, what: str) -> str:
    waiting = now.playing and not before.playing and any(player.wager for player in now.players)
    return f"Round {now.number}: {what}." + " It is open again. The next bets wait." * bool(waiting)


# Gold
PAYER, PAYEE = "Who pays?", "Who receives?"
NOTE = "A note, if you like"
PAYMENTS = {Action.TRANSFER: "Give", Action.LOAN: "Lend", Action.REPAY: "Repay"}
NOTHING_OWED = "Nothing is owed"


def purse_hint(now: int, coin: str, becomes: int | None) -> str:
    if becomes is None:
        return f"Now {coins(now, coin)}. Type a new purse, or +50, or −3 gp."
    return f"{now:,} becomes {coins(becomes, coin)}."


def amount_hint(coin: str, gold: int | None) -> str:
    if gold is not None:
        return f"{coins(gold, coin)}."
    if coin == Coin.GOLD:
        return "In whole gold. For silver, change the party's coin."
    return f"In {coin}, or such as 3 gp 5 sp."


def between(payer: str, payee: str) -> str:
    return f"{payer} to {payee}"


def paid(action: Action, payer: str, payee: str, sum_: str) -> str:
    return f"{payer} {PAYMENTS[action].lower()}s {payee} {sum_}."


def too_much(most: int, coin: str) -> str:
    return f"the most is {coins(most, coin)}"


# Skill
SLEIGHTS, SLEIGHTS_MEANING = "Sleights tonight", "A flick costs 1, and a tip 2."
CHECK, CHECK_MEANING = "Check", "Fail it, and the bet is lost."
BONUS, DIFFICULTY = "Bonus", "Difficulty"
CHECKS = ("None", "On screen", "Real d20")


def skill(party: Party, player: Player) -> str:
    if party.keeps_secrets:
        return "Secret: press to see"
    if not player.sleights:
        return "No sleights"
    return plural(player.sleights, "sleight") + (f", {check(player.check)}" if player.check else "")


def skill_of(name: str) -> str:
    return f"{name}'s skill"


def skill_cost(player: Player, gold: float | None, bet: int, rounds: int, coin: str) -> str:
    caught = f"Caught {sleight_words.percent(player.caught_to)} of the time. " if player.check else ""
    if gold is None or not player.sleights:
        return caught
    if gold < 1:
        return f"{caught}Not worth the risk."
    return f"{caught}Over {rounds} bets of {bet:,}, this costs the house at least {coins(int(gold), coin)}."
