"""Checking in and cashing out."""

from play.party import money
from play.party.standing import Player, Standing
from words.common.labels import Question
from words.common.numbers import listed
from words.party.money import coins, on_a_sheet, result
from words.party.story import Say

CHECK_IN, CHECK_IN_NOTE = "Check in", "Who is here"
HERE, AWAY = "Here", "Away"
NEW_EVENING_BEGINS, HOW = "A new evening begins", "Tap a purse, or just start typing"
ON_YOUR_SHEET, CHECK_IN_MEANING = (
    "On your sheet",
    "What is on your sheet? Write it as 85 gp 7 sp, if you like.",
)
CASH_OUT, CASH_OUT_NOTE, YOUR_SHEET = "Cash out", "For the sheets", "Your sheet"
WRITE = "Write these on the sheets"
SETTLE, END, ENDED = "Repay loans", "End the evening", "The evening is over"
ENDING = Question(
    "End the evening?",
    "Each purse goes in the ledger, and the recap to any chat. Your next change then begins a new evening.",
    END,
)


def sheet_of(name: str) -> str:
    return f"On {name}'s sheet"


def purse_hint(now: Standing, copper: int | None) -> str:
    if copper is None:
        return "Such as 85, or 85 gp 7 sp."
    gold, odd = divmod(copper, now.coin.worth)
    return coins(gold, now.coin) + f", and {on_a_sheet(odd)} kept aside" * bool(odd) + "."


def who_cashes_out(now: Standing) -> list[Player]:
    """Those who are here, and then any who played tonight and have left."""
    return [*now.members, *(p for p in now.players if p.won_tonight and not (p.seated or p.rival))]


def to_write(now: Standing, player: Player) -> str:
    return on_a_sheet(money.on_sheet(now, player))


def checked_in(now: Standing, player: Player) -> str:
    return f"{player.name} has checked in with {to_write(now, player)}."


def besides(now: Standing, player: Player, say: Say = str) -> list[str]:
    """What else belongs on the player's sheet: loans either way, and things."""
    notes = []
    for loan in now.loans:
        sum_ = on_a_sheet(loan.owed * now.coin.worth)
        if loan.borrower == player.id:
            notes.append(f"Owes {say(now.player(loan.lender).name)} {sum_}.")
        elif loan.lender == player.id:
            notes.append(f"Is owed {sum_} by {say(now.player(loan.borrower).name)}.")
    if held := [say(thing.name) for thing in now.things if thing.owner == player.id]:
        notes.append(f"Has {listed(held, 'and')}.")
    elsewhere = (thing for thing in now.things if thing.owner != player.id and thing.id not in now.at_stake)
    if gone := [say(thing.name) for thing in elsewhere if thing.id in player.parted_with]:
        notes.append(f"No longer has {listed(gone, 'or')}.")
    return notes


def tonight(now: Standing, player: Player, say: Say = str) -> str:
    """All that goes with the figure for the sheet."""
    entrant = now.contest and now.contest.entrant(player.id)
    held = (entrant.gold if entrant else 0) + (player.round.stake if player.round else 0)
    waiting = [f"{coins(held, now.coin)} is still in play."] if held else []
    won = f"{result(player.won_tonight, now.coin).capitalize()} tonight."
    return " ".join([won, *waiting, *besides(now, player, say)])


def whole_sheet(now: Standing, player: Player, say: Say = str) -> str:
    return f"{say(player.name)} writes {to_write(now, player)}. {tonight(now, player, say)}"
