"""Whatever a game master does, gold is conserved and a correction touches one player."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from play.party import bets, corrections, money, options, seats
from play.party.apply import apply
from play.party.coins import Coin
from play.party.command import MASTER
from play.party.corrections import Undo
from play.party.details import Did
from play.party.ledger import Action
from play.party.lines import lines_of
from play.party.options import BeginEvening
from play.party.refusal import Refusal
from play.party.standing import Check
from play.party.state import Party
from play.real_dice import RealDice
from rules.catalogue import GAMES
from rules.house import parse_rules
from saves.format.codec import decode, encode
from tests.party.helpers import assert_the_books_balance, party_of, random_move
from words.party import ledger as ledger_words


def play_on(party, random):
    if not party.betting:
        apply(party, MASTER, random_move(random.choice(party.now.playing), random))
    elif bets.are_in(party):
        apply(party, MASTER, bets.Begin())
    else:
        player = random.choice(party.now.unanswered or party.now.seated or party.now.players)
        apply(party, MASTER, bets.Answer(player.id, random.choice([0, 10, 10, 10, 20])))


def correct(party, random):
    """Checks that nobody else is touched."""
    player, before = random.choice(party.now.players), party.now
    dice = corrections.dice_of(corrections.correctable(player)) if player.round else []
    random.choice(
        [
            lambda: apply(party, MASTER, corrections.TakeBackMove(player.id)),
            lambda: apply(party, MASTER, corrections.ChangeBet(player.id, random.choice([10, 30]))),
            *[lambda: apply(party, MASTER, corrections.ChangeDie(player.id, random.choice(dice).move))]
            * (3 if dice else 0),
        ]
    )()
    assert [p for p in party.now.players if p.id != player.id] == [
        p for p in before.players if p.id != player.id
    ]
    if GAMES[party.game].one_house_roll:
        assert party.now.player(player.id).round.moves[:1] == player.round.moves[:1]


def undo(party, random):
    before, past = party.now, party.past[-1] if party.past else None
    apply(party, MASTER, Undo())
    if past.player is not None and past.what.did in (Did.THROW, Did.CHOICE, Did.SLEIGHT):
        assert [p for p in party.now.players if p.id != past.player] == [
            p for p in before.players if p.id != past.player
        ]


def pay(party, random):
    payer, payee = (random.choice(party.now.players).id for _ in range(2))
    action = random.choice([Action.TRANSFER, Action.LOAN, Action.REPAY])
    apply(party, MASTER, money.Pay(action, payer, payee, random.choice([10, 50]), "=1+1"))


def someone(party, random):
    return random.choice(party.now.players).id


POWERS = {
    "undo": undo,
    "undo again": undo,
    "correct": correct,
    "correct again": correct,
    "pay": pay,
    "house": lambda party, _: apply(party, MASTER, corrections.ChangeHouseDie()),
    "deal in": lambda party, random: apply(party, MASTER, corrections.DealIn(someone(party, random), 10)),
    "again": lambda party, _: apply(party, MASTER, bets.SameAgain(tuple(p.id for p in party.now.players))),
    "adjust": lambda party, random: apply(
        party, MASTER, money.Adjust(someone(party, random), 100 * random.randint(0, 9))
    ),
    "leave": lambda party, random: (
        len(party.now.seated) > 2 and apply(party, MASTER, seats.Leave(random.choice(party.now.seated).id))
    ),
    "join": lambda party, random: apply(party, MASTER, seats.Join(random.choice("ABCDEFG"), 400)),
    "rename": lambda party, random: apply(
        party, MASTER, seats.Rename(someone(party, random), random.choice("ABXYZ"))
    ),
    "move": lambda party, random: apply(party, MASTER, seats.MoveSeat(random.choice(party.now.seated).id, 1)),
    "skill": lambda party, random: apply(
        party, MASTER, seats.SetSkill(someone(party, random), 4, random.choice([None, Check(2)]))
    ),
    "game": lambda party, random: apply(party, MASTER, options.ChangeGame(random.choice(list(GAMES)))),
    "limits": lambda party, random: apply(
        party, MASTER, options.SetLimits(random.choice([1, 10]), random.choice([None, 20]))
    ),
    "rules": lambda party, random: apply(
        party, MASTER, options.SetRules(parse_rules([random.choice(["split=keep", "giant_cut=10"])]))
    ),
    "real": lambda party, random: apply(
        party, MASTER, options.SetRealDice(RealDice(house=random.random() < 0.5))
    ),
    "coin": lambda party, random: apply(
        party, MASTER, money.ChangeCoin(random.choice([Coin.GOLD, Coin.SILVER]))
    ),
    "bank": lambda party, random: apply(party, MASTER, money.SetBank(random.choice([None, None, 100]))),
    "evening": lambda party, _: apply(party, MASTER, BeginEvening()),
}


@pytest.mark.parametrize("seed", range(12))
def test_the_books_balance_whatever_the_game_master_does(seed):
    random, party = Random(seed), party_of(list(GAMES)[seed % 3], A=300, B=50, C=2000)
    for player in party.now.players:
        apply(party, MASTER, seats.SetSkill(player.id, 5, Check(3)))
    for count in range(400):
        before = encode(party.now), list(party.ledger)
        try:
            (random.choice(list(POWERS.values())) if random.random() < 0.3 else play_on)(party, random)
        except Refusal:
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
        with suppress(Refusal):
            (random.choice(powers) if random.random() < 0.3 else play_on)(party, random)
    while party.past:
        apply(party, MASTER, Undo())
    assert party.now == start
    assert all(row.voided for row in party.ledger[rows:])
