"""The party table: its lobby, the game master's powers, the ledger and the results."""

from play.party.ledger import Entry
from play.party.standing import FEWEST_PLAYERS, Player
from play.party.state import Party
from rules.machine import Refused
from words import labels
from words.numbers import amount, plural, signed
from words.outcomes import source_name

# The saved parties
PITCH = (
    "Run these games for your party: two to six characters with their own gold, house rules with "
    "exact odds, real dice if you like, and a ledger that adds up to the coin."
)
NEW_PARTY = "New party"
NAME_PARTY = "Name the party"
NAME_TAKEN = "a party has that name already"


def suggested_party(number: int) -> str:
    return f"Party {number}"


def summary(party: Party) -> str:
    return f"{plural(len(party.now.seated), 'player')}, round {party.now.number}"


# The lobby
ADD_PLAYER = "Add a player"
NAME_PLAYER = "The character's name"
SET_PURSE = "Set purse"
NEW_PURSE = "New purse"
COLOUR = "Colour"
GAME = "Game"
COIN = "Coin"
LIMITS = "Limits"
TABLE_LIMITS = "Table limits"
LIMITS_HINT = "A highest bet of 0 means no limit."
LOWEST_BET = "Lowest bet"
HIGHEST_BET = "Highest bet"
NO_LIMIT = "No limit"
HOUSE_RULES_NOTE = "And real dice"
LEDGER_NOTE = "Every coin"
RESULTS_NOTE = "For the sheets"
TO_TABLE = "To the table"
TOO_FEW = f"Needs {FEWEST_PLAYERS} players"


def round_number(number: int) -> str:
    return f"Round {number}"


def suggested_player(number: int) -> str:
    return f"Player {number}"


def starting_purse(coin: str) -> str:
    return f"Starting {coin}"


def purse(gold: int, coin: str) -> str:
    return f"{amount(gold)} {coin}"


def purse_now(gold: int, coin: str) -> str:
    return f"Now {purse(gold, coin)}"


def limits(least: int, most: int | None) -> str:
    return f"{amount(least)} to {amount(most)}" if most else f"{amount(least)} and up"


def not_now(refusal: Refused) -> str:
    return f"Not now: {refusal}."


# At the table
HOUSE = "House"
SIT_OUT = "Sit out"
ALL_LOST = "Every bet is lost"
TABLE_CLOSED = "Table closed"
NOBODY_CAN_BET = "Nobody can cover the lowest bet"


def invitation(party: Party) -> str:
    name = party.turn.name if party.turn else ""
    least, most = party.limits
    return f"{name}: bet {amount(least)} to {amount(most)} {party.coin}, or sit out"


# The game master's powers
GAME_MASTER = "Game master"
UNDO = "Undo"
NOTHING_TO_UNDO = "Nothing to undo"
REROLL = "Grant a reroll"
NOTHING_TO_REROLL = "Only straight after a throw"
WHICH_DIE = "Reroll which die?"
ADJUST_PURSE = "Adjust a purse"
WHOSE_PURSE = "Whose purse?"
TO_LOBBY = "Players and rules"
BACK_TO_PLAY = "Back to play"


def undo_note(player: str, what: str) -> str:
    return f"{player}'s {what}"


def reroll_note(player: str) -> str:
    return f"One die of {player}'s last throw"


def thrown_die(number: int, face: int) -> str:
    return f"Die {number}: the {face}"


def kind_of_die(sides: int) -> str:
    return f"A d{sides}"


# The ledger
LEDGER = "Ledger"
EXPORT = "Export CSV"
LEDGER_HEADINGS = ("Round", "Player", "What", "Change", labels.PURSE)


def house_gain(gold: int, coin: str) -> str:
    return f"{HOUSE} {signed(gold)} {coin}"


def ledger_line(entry: Entry) -> tuple[str, str, str, str, str]:
    what = entry.action.replace("_", " ").capitalize()
    if entry.detail:
        what += f": {entry.detail}"
    if len(entry.lines) > 1:
        what += f" ({', '.join(f'{source_name(line.source)} {signed(line.change)}' for line in entry.lines)})"
    change = signed(entry.change) if entry.change else ""
    return str(entry.round), entry.player, what, change, amount(entry.purse)


# The results. Amounts are in full, because they are copied onto character sheets.
def result(net: int, coin: str) -> str:
    if net == 0:
        return "broke even"
    return f"{'won' if net > 0 else 'lost'} {abs(net):,} {coin}"


def final_purse(player: Player) -> str:
    return f"{'purse' if player.seated else 'left with'} {player.gold:,}"


def house_result(net: int, coin: str, on_table: int) -> str:
    line = f"The house {result(net, coin)}."
    return f"{line} {on_table:,} is still on the table." if on_table else line
