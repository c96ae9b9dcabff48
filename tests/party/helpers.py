import csv
import io

from play.chance import Chance
from play.party import bets, options, seats
from play.party.ledger import Action
from play.party.spreadsheet import to_csv
from play.party.state import Party
from tests.helpers import play


def party_of(game="giants", **purses):
    party = Party("Us", chance=Chance(1))
    options.change_game(party, game)
    for name, gold in purses.items():
        seats.join(party, name, gold)
    return party


def id_of(party, name):
    return party.now.named(name).id


def purses(party):
    return [player.gold for player in party.now.players]


def play_round(party, wagers, moves):
    """The wagers are in seat order, and the moves everyone's in turn."""
    for player, wager in zip(party.now.seated, wagers, strict=True):
        bets.answer(party, player.id, wager)
    bets.begin(party)
    play_on(party, moves)


def play_on(party, moves):
    for move in filter(None, moves.split(",")):
        play(party, 0, move)


def table_of(party, entries=None, separator=","):
    data = to_csv(party, party.ledger if entries is None else entries, separator)
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def assert_the_books_balance(party, entries=None):
    """Held to the rows alone, as a game master with a spreadsheet would hold them."""
    entries, now = party.ledger if entries is None else entries, party.now
    live = [row for row in entries if not row.voided]
    outside = (Action.JOIN, Action.ADJUST, Action.CARRY)
    brought = sum((row.change - (row.net or 0)) * row.coin.worth for row in live if row.action in outside)
    assert sum(player.gold + player.stake for player in now.players) * now.coin.worth + now.house == brought
    for player in now.players:
        rows = [row for row in entries if row.player == player.id]
        assert sum(row.change for row in rows) == player.gold >= 0
        assert sum(row.change for row in rows if not row.voided) == player.gold
        results = [row for row in rows if row.net and not row.voided]
        assert sum(row.net * row.coin.worth for row in results) == player.won
        tonight = (row for row in results if row.evening == party.evening and row.action is Action.SETTLE)
        assert sum(row.net * row.coin.worth for row in tonight) == player.won_tonight
