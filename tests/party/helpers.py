import csv
import io
from contextlib import contextmanager

import pygame
import pytest
from pygame.event import Event

from play.chance import Chance
from play.party import bets, corrections, money, options, seats
from play.party.apply import apply
from play.party.coins import Coin
from play.party.command import MASTER
from play.party.corrections import Undo
from play.party.details import Did
from play.party.ledger import Action
from play.party.moves import Cheat, Decide, EnterHouseRoll, Show, Throw
from play.party.options import BeginEvening
from play.party.recap import recap_of
from play.party.refusal import Refusal
from play.party.standing import Check
from play.party.state import Party
from play.party.story import contests, crooked, rulings, scores
from play.party.story.values import Ruling
from play.real_dice import RealDice
from rules.catalogue import GAMES
from rules.house import parse_rules
from rules.machine import Choice, Choose, Reach
from saves.format.codec import encode
from words.party import chat, refusals
from words.party.spreadsheet import to_csv

ENTER = Event(pygame.KEYDOWN, key=pygame.K_RETURN)
UNDO = (pygame.K_z, pygame.KMOD_LCTRL)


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


def keys(text):
    return [ENTER if key == "\n" else Event(pygame.TEXTINPUT, text=key) for key in text]


def moves(made):
    return [player.round and player.round.moves for player in made.now.players]


def rule(party, random):
    now = party.now
    if not now.accused:
        apply(party, MASTER, crooked.ReplaceDie(random.random() < 0.7))
    elif now.accused[0].accused.difficulty:
        apply(party, MASTER, rulings.Plead(now.accused[0].id))
    else:
        id_ = now.accused[0].id
        sentences = [rulings.Sentence(id_, ruling, 5) for ruling in Ruling]
        apply(party, MASTER, random.choice([*sentences, rulings.AllowPlea(id_, 11)]))


def play_at_random(party, random):
    if party.now.halted:
        rule(party, random)
    elif scores.decided(party.now):
        apply(party, MASTER, contests.EndContest(awarded=True))
    elif not party.betting:
        apply(party, MASTER, random_move(random.choice(party.now.playing), random))
    elif bets.are_in(party):
        apply(party, MASTER, bets.Begin())
    else:
        player = random.choice(party.now.unanswered or party.now.seated or party.now.players)
        stakes = [bets.StakeThing(player.id, thing.id) for thing in party.now.stakeable(player)]
        answers = [bets.Answer(player.id, gold) for gold in (0, 10, 10, 10, 20)]
        apply(party, MASTER, random.choice([*stakes, *stakes, *answers]))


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
