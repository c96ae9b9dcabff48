"""The game master's powers."""

from play.party.coins import Coin
from play.party.details import Deed, Did
from play.party.ledger import Action
from play.party.standing import Player, Standing
from play.party.state import Party
from words.common.labels import Question
from words.common.numbers import plural
from words.party.details import deed
from words.party.money import coins, on_a_sheet
from words.party.table import check
from words.table import sleights as sleight_words

GAME_MASTER = "Game master"
UNDO = "Undo"
NOTHING_TO_UNDO = "Nothing to undo"
CORRECT, CORRECT_ROUND = "Correct a player", "Correct the round"
HOUSE_DIE = "The house's die"
HOUSE_DIE_NOTE = "Affects everyone"
NO_ROUND = "No round on the table"
HOUSE_ROLLS_FOR_EACH = "Each player has their own"
ADJUST_PURSE = "Adjust a purse"
MOVE_GOLD = "Lend or give"
SKILL = "Sleights"
SKILL_NOTE = "Character skill"
TO_LOBBY = "Players and rules"
BACK_TO_PLAY = "Back to play"
WHO = "Which player?"


def undoable(party: Party) -> str:
    """The latest change. It gives no secret away."""
    past = party.past[-1]
    if past.what.did is Did.LOAD or (past.what.did is Did.SKILL and party.keeps_secrets):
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
EVERYONES_DICE_STAND = "Everyone's dice stand, and are read against it."
TAP_A_DIE = "Tap a die to mend it."


def correct_note(number: int) -> str:
    return f"A die or a bet of round {number}"


def round_of(name: str, number: int, over: bool) -> str:
    return f"{name}, round {number}{' (over)' * over}"


def outside_limits(bet: int, least: int, most: int | None) -> Question:
    limit = f"under the lowest bet of {least:,}" if bet < least else f"over the highest bet of {most:,}"
    return Question("Outside the limits", f"A bet of {bet:,} is {limit}.", "Allow it")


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
PAYER = "Who pays?"
NOTE, ADD_NOTE = "What it is for", "Add a note"
PAYMENTS = {Action.LOAN: "Lend", Action.TRANSFER: "Give", Action.REPAY: "Repay"}
NOTHING_OWED = "Nothing is owed"


def purse_hint(now: int, coin: Coin, copper: int | None) -> str:
    if copper is None:
        return f"Now {coins(now, coin)}. Type a new purse, or +50, or −3 gp."
    gold, odd = divmod(copper, coin.worth)
    return f"{now:,} becomes {coins(gold, coin)}" + f", with {on_a_sheet(odd)} aside" * bool(odd) + "."


def amount_hint(coin: str, gold: int | None) -> str:
    if gold is not None:
        return f"{coins(gold, coin)}."
    if coin == Coin.GOLD:
        return "In whole gold. For silver, change the party's coin."
    return f"In {coin}, or such as 3 gp 5 sp."


def pays_whom(payer: str, action: Action) -> str:
    return f"{payer} {PAYMENTS[action].lower()}s…"


def between(payer: str, action: Action, payee: str) -> str:
    return f"{payer} {PAYMENTS[action].lower()}s {payee}"


def is_owed(gold: int) -> str:
    return f"Is owed {gold:,}"


def paid(action: Action, payer: str, payee: str, sum_: str) -> str:
    return f"{between(payer, action, payee)} {sum_}."


def too_much(most: int, coin: str) -> str:
    return f"the most is {coins(most, coin)}"


# Real dice
EVERYONE, THE_HOUSE = "Everyone", "The house"


def dice_kind(real: bool) -> str:
    return "Real dice" if real else "On screen"


def switch_dice(real: bool) -> str:
    return "Dice on screen" if real else "Use real dice"


# Skill
EVERY_EVENING, WITH_A_CHECK, WITH_NO_CHECK = "Every evening", "With a check", "With no check"
JUST_TYPE = "Or type the three numbers, with Enter after each."
SLEIGHTS, SLEIGHTS_MEANING = "Sleights tonight", "A flick costs 1, and a tip 2."
CHECK, CHECK_MEANING = "Check", "Fail it, and play stops."
BONUS, DIFFICULTY = "Bonus", "Difficulty"
CHECKS = ("None", "On screen", "Real d20")


def skill(party: Party, player: Player) -> str:
    if party.keeps_secrets:
        return "Secret: press to see"
    if not player.sleights:
        return "No sleights"
    return plural(player.sleights, "sleight") + (f", {check(player.check)}" if player.check else "")


def allowance(sleights: int) -> str:
    return f"Gets {sleights} every evening" if sleights else "Make it every evening"


def skill_of(name: str) -> str:
    return f"{name}'s skill"


def skill_cost(player: Player, gold: float | None, bet: int, rounds: int, coin: str) -> str:
    if not player.sleights:
        return JUST_TYPE
    caught = f"Caught {sleight_words.percent(player.caught_to)} of the time. " if player.check else ""
    if gold is None:
        return caught
    if gold < 1:
        return f"{caught}Not worth the risk."
    return f"{caught}Over {rounds} bets of {bet:,}, this costs the house at least {coins(int(gold), coin)}."
