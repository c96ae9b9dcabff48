"""Whatever a game master does, gold is conserved and a correction touches one player."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from play.party import bets, corrections, money, options, seats
from play.party.coins import Coin
from play.party.ledger import Action
from play.party.lines import lines_of
from play.party.standing import Check
from play.party.state import Party
from play.real_dice import RealDice
from rules.catalogue import GAMES
from rules.house import parse_rules
from rules.machine import Refused
from saves.format.codec import decode, encode
from tests.helpers import random_step
from tests.party.helpers import assert_the_books_balance, party_of
from words.party import ledger as ledger_words


def play_on(party, random):
    if not party.betting:
        random_step(party, random)
    elif bets.are_in(party):
        bets.begin(party)
    else:
        player = random.choice(party.now.unanswered or party.now.seated or party.now.players)
        bets.answer(party, player.id, random.choice([0, 10, 10, 10, 20]))


def correct(party, random):
    """Checks that nobody else is touched."""
    player, before = random.choice(party.now.players), party.now
    dice = corrections.dice_of(player.round) if player.round else []
    random.choice(
        [
            lambda: corrections.take_back_move(party, player.id),
            lambda: corrections.change_bet(party, player.id, random.choice([10, 30])),
            *[lambda: corrections.change_die(party, player.id, random.choice(dice))] * (3 if dice else 0),
        ]
    )()
    assert [p for p in party.now.players if p.id != player.id] == [
        p for p in before.players if p.id != player.id
    ]
    if GAMES[party.game].one_house_roll:
        assert party.now.player(player.id).round.moves[:1] == player.round.moves[:1]


def undo(party, random):
    before, past = party.now, party.past[-1] if party.past else None
    party.undo()
    if past.what.startswith(("roll", "choice", "sleight")):
        assert [p for p in party.now.players if p.id != past.player] == [
            p for p in before.players if p.id != past.player
        ]


def pay(party, random):
    payer, payee = (random.choice(party.now.players).id for _ in range(2))
    action = random.choice([Action.TRANSFER, Action.LOAN, Action.REPAY])
    money.pay(party, action, payer, payee, random.choice([10, 50]), "=1+1")


def someone(party, random):
    return random.choice(party.now.players).id


POWERS = {
    "undo": undo,
    "undo again": undo,
    "correct": correct,
    "correct again": correct,
    "pay": pay,
    "house": lambda party, _: corrections.change_house_die(party),
    "deal in": lambda party, random: corrections.deal_in(party, someone(party, random), 10),
    "again": lambda party, _: bets.same_again(party),
    "adjust": lambda party, random: money.adjust(party, someone(party, random), 100 * random.randint(0, 9)),
    "leave": lambda party, random: (
        len(party.now.seated) > 2 and seats.leave(party, random.choice(party.now.seated).id)
    ),
    "join": lambda party, random: seats.join(party, random.choice("ABCDEFG"), 400),
    "rename": lambda party, random: seats.rename(party, someone(party, random), random.choice("ABXYZ")),
    "move": lambda party, random: seats.move(party, random.choice(party.now.seated).id, 1),
    "skill": lambda party, random: seats.set_skill(
        party, someone(party, random), 4, random.choice([None, Check(2)])
    ),
    "game": lambda party, random: options.change_game(party, random.choice(list(GAMES))),
    "limits": lambda party, random: options.set_limits(
        party, random.choice([1, 10]), random.choice([None, 20])
    ),
    "rules": lambda party, random: options.set_rules(
        party, parse_rules([random.choice(["split=keep", "giant_cut=10"])])
    ),
    "real": lambda party, random: options.set_real_dice(party, RealDice(house=random.random() < 0.5)),
    "coin": lambda party, random: money.change_coin(party, random.choice([Coin.GOLD, Coin.SILVER])),
    "bank": lambda party, random: money.set_bank(party, random.choice([None, None, 100])),
    "evening": lambda party, _: party.begin_evening(),
}


@pytest.mark.parametrize("seed", range(12))
def test_the_books_balance_whatever_the_game_master_does(seed):
    random, party = Random(seed), party_of(list(GAMES)[seed % 3], A=300, B=50, C=2000)
    for player in party.now.players:
        seats.set_skill(party, player.id, 5, Check(3))
    for count in range(400):
        before = encode(party.now), list(party.ledger)
        try:
            (random.choice(list(POWERS.values())) if random.random() < 0.3 else play_on)(party, random)
        except Refused:
            assert (encode(party.now), party.ledger) == before
        assert_the_books_balance(party)
        if count % 100 == 99:
            assert decode(Party, encode(party)) == party
    lines = list(lines_of(reversed(party.ledger)))
    assert all(map(ledger_words.line, lines))
    for player in party.now.players:
        purse = 0
        for line in (line for line in reversed(lines) if line.rows[0].player == player.id):
            purse += line.change
            assert line.purse == purse
        assert purse == player.gold
    rounds = Counter(
        (line.rows[0].round, line.rows[0].player) for line in lines if line.is_round and line.live
    )
    assert set(rounds.values()) == {1}
    assert {Action.SETTLE, Action.UNDO} <= {row.action for row in party.ledger}


@pytest.mark.parametrize("game", GAMES)
def test_undoing_everything_leaves_no_live_row(game):
    random, party = Random(game), party_of(game, A=300, B=50, C=2000)
    party.past, start, rows = [], party.now, party.rows
    powers = [POWERS[name] for name in ("correct", "house", "pay", "rename", "skill")]
    while len(party.past) < 29:
        with suppress(Refused):
            (random.choice(powers) if random.random() < 0.3 else play_on)(party, random)
    while party.past:
        party.undo()
    assert party.now == start
    assert all(row.voided for row in party.ledger[rows:])
