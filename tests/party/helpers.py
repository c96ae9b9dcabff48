import csv
import io
from contextlib import contextmanager

import pytest

from play.chance import Chance
from play.party import bets, money, options, seats
from play.party.apply import apply
from play.party.command import MASTER
from play.party.ledger import Action
from play.party.moves import Cheat, Decide, EnterHouseRoll, Show, Throw
from play.party.recap import recap_of
from play.party.refusal import Refusal
from play.party.state import Party
from rules.machine import Choice, Choose, Reach
from saves.format.codec import encode
from words.party import chat, refusals
from words.party.spreadsheet import to_csv


def party_of(game="giants", **purses):
    party = Party("Us", chance=Chance(1))
    apply(party, MASTER, options.ChangeGame(game))
    for name, gold in purses.items():
        apply(party, MASTER, seats.Join(name, gold))
    return party


def id_of(party, name):
    return party.now.named(name).id


def purses(party):
    return [player.gold for player in party.now.players]


@contextmanager
def stacked(party, *faces):
    """The next faces that the party draws."""
    left = list(faces)
    party.chance.roll = lambda sides: left.pop(0)
    try:
        yield
    finally:
        del party.chance.roll
    assert not left


def turn(party):
    return party.now.playing[0]


def refused(reason, party, command, actor=MASTER):
    """Returns the refusal's sentence, having checked that nothing changed."""
    before = encode(party)
    with pytest.raises(Refusal) as raised:
        apply(party, actor, command)
    assert (raised.value.reason, encode(party)) == (reason, before)
    return refusals.reason(raised.value)


def play_round(party, wagers, moves):
    """The wagers are in seat order. The moves are the house's rolls, and then each player's in seat order."""
    for player, wager in zip(party.now.members, wagers, strict=True):
        apply(party, MASTER, bets.Answer(player.id, wager))
    house, _, moves = moves.partition(",")
    with stacked(party, *map(int, house.split())):
        apply(party, MASTER, bets.Begin())
    play_on(party, moves)


def play_on(party, moves):
    """Each move is a throw's faces or a choice, and then any roll of the house that follows it."""
    for move in filter(None, moves.split(",")):
        player, words = turn(party), move.split()
        command = (
            Decide(player.id, Choice(words.pop(0))) if words[0].isalpha() else Throw(player.id, openly=True)
        )
        with stacked(party, *map(int, words)):
            apply(party, MASTER, command)


def random_move(player, random):
    """Any move that is open to a player in a round, though the purse may not cover it."""
    prompt = player.private_round.prompt
    if player.awaits_house:
        return EnterHouseRoll(player.id, random.choice(prompt.dice[0].rolls))
    if isinstance(prompt, Reach) and random.random() < 0.6:
        return Cheat(player.id, random.choice(prompt.options).touch)
    if player.cup or isinstance(prompt, Reach):
        return Show(player.id)
    if isinstance(prompt, Choose):
        return Decide(player.id, random.choice(prompt.options).choice)
    return Throw(player.id, openly=random.random() < 0.3)


def recap(party, evening=None):
    number = evening or party.evening
    rows = (row for row in party.ledger if row.evening == number)
    return chat.recap(party, number, recap_of(party.evenings[number - 1], rows))


def new_ledger(party):
    rows = [[row for row in party.ledger if row.evening == number] for number in range(1, party.evening + 1)]
    apply(party, MASTER, money.StartNewLedger(tuple(map(recap_of, party.evenings, rows))))


def table_of(party, entries=None, separator=","):
    data = to_csv(party, party.ledger if entries is None else entries, separator)
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def assert_the_books_balance(party, entries=None):
    """Held to the rows alone, as a game master with a spreadsheet would hold them."""
    entries, now = party.ledger if entries is None else entries, party.now
    live = [row for row in entries if not row.voided]
    outside = (Action.JOIN, Action.ADJUST, Action.CARRY, Action.CHECK_IN, Action.PAWN, Action.REDEEM)
    outside += (Action.FORFEIT,)
    brought = sum((row.change - (row.net or 0)) * row.coin.worth for row in live if row.action in outside)
    held = sum(player.gold + player.stake for player in now.players) + (now.contest.pot if now.contest else 0)
    assert held * now.coin.worth + now.house == brought
    for player in now.players:
        rows = [row for row in entries if row.player == player.id]
        assert sum(row.change for row in rows) == player.gold >= 0
        assert sum(row.change for row in rows if not row.voided) == player.gold
        results = [row for row in rows if row.net and not row.voided]
        assert sum(row.net * row.coin.worth for row in results) == player.won
        tonight = (row for row in results if row.evening == party.evening and row.action is not Action.CARRY)
        assert sum(row.net * row.coin.worth for row in tonight) == player.won_tonight
