"""Whatever a game master does, gold is conserved and a correction touches one player."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from play.party import money, seats, sheets
from play.party.apply import apply
from play.party.command import MASTER
from play.party.corrections import Undo
from play.party.ledger import Action
from play.party.lines import lines_of
from play.party.refusal import Refusal
from play.party.standing import Check
from play.party.state import Party
from play.party.story import contests, crooked, places, rivals, things
from play.party.story.values import Cheating, Load, Rival, Temperament, Thing
from rules.catalogue import GAMES
from saves.format.codec import decode, encode
from tests.party.helpers import (
    POWERS,
    assert_the_books_balance,
    party_of,
    play_at_random,
    recap,
    someone,
    table_of,
)
from words.party import ledger as ledger_words


def some_thing(party, random):
    return random.choice(party.now.things or [Thing(0, "none", 1)])


def hand_over(party, random):
    thing = some_thing(party, random)
    apply(party, MASTER, things.HandOver(thing.id, thing.owner, someone(party, random)))


def seat_rival(party, random):
    rival = Rival(random.choice(list(Temperament)), "sharp", random.choice(list(Cheating)))
    apply(party, MASTER, rivals.SeatRival(random.choice("RST"), 200, rival))


def travel(party, random):
    kept = [places.GoToPlace(each.place.id) for each in party.now.other_places]
    apply(party, MASTER, random.choice([*kept, places.AddPlace(random.choice("PQ"))]))


def open_contest(party, random):
    apply(party, MASTER, contests.OpenContest(10, 2, random.choice([None, some_thing(party, random).id])))


def put_up(party, random):
    thing = some_thing(party, random)
    apply(party, MASTER, contests.BuyIn(thing.owner or someone(party, random), thing.id))


def giving(command):
    return lambda party, random: apply(party, MASTER, command(someone(party, random)))


STORY = [
    *(hand_over, seat_rival, travel, open_contest, put_up, put_up),
    giving(lambda id_: things.AddThing("a horse", 2000, id_)),
    giving(lambda id_: things.AddThing("a map", 1050, id_)),
    giving(contests.Withdraw),
    giving(lambda id_: contests.EndContest(awarded=bool(id_ % 2))),
    giving(lambda id_: crooked.LoadDie(Load(1, 4, 8))),
    giving(crooked.CallOut),
    giving(lambda id_: sheets.CheckIn(id_, 300, 70, late=True)),
    giving(lambda id_: sheets.CashOut()),
    giving(lambda id_: money.SettleLoans()),
]


def assert_things_are_conserved(party):
    """Each thing is where the live rows alone say it is. Things of one name are counted together."""
    names = {player.id: player.name for player in party.now.players}
    live = [row for row in party.ledger if not row.voided]
    pledged = Counter()
    for row in live:
        pledged[row.detail.thing if row.action in (Action.PAWN, Action.REDEEM, Action.FORFEIT) else None] += (
            1 if row.action is Action.PAWN else -1
        )
    contest = party.now.contest.things if party.now.contest else []
    on_the_table = [party.now.thing(id_) for id_ in party.now.at_stake if id_ not in contest]
    assert +Counter({name: count for name, count in pledged.items() if name}) == Counter(
        t.name for t in on_the_table
    )
    assert all(thing.owner is None for thing in on_the_table) and len(set(contest)) == len(contest)
    assert all(thing.owner is None or thing.owner in names for thing in party.now.things)
    assert len({thing.id for thing in party.now.things}) == len(party.now.things)


@pytest.mark.parametrize("seed", range(9))
def test_gold_and_things_are_conserved_through_any_story(seed):
    random, party = Random(seed), party_of(list(GAMES)[seed % 3], A=300, B=50, C=2000)
    apply(party, MASTER, seats.SetSkill(party.now.players[0].id, 9, Check(0), allowance=9))
    powers = [
        POWERS[name] for name in ("undo", "correct", "house", "pay", "deal in", "leave", "join", "coin")
    ]
    for count in range(450):
        before, luck = party.now, random.random()
        with suppress(Refusal):
            (
                random.choice(STORY)
                if luck < 0.25
                else random.choice(powers)
                if luck < 0.37
                else play_at_random
            )(party, random)
        assert_the_books_balance(party)
        assert_things_are_conserved(party)
        # Only the game master makes a thing, or unmakes it.
        if party.ledger[-1].action not in (Action.THING, Action.UNDO):
            assert [(t.id, t.worth) for t in party.now.things] == [(t.id, t.worth) for t in before.things]
        assert not any(rival.playing and not rival.awaits_house for rival in party.now.rivals)
        if count % 150 == 149:
            assert decode(Party, encode(party)) == party
    assert all(map(ledger_words.line, lines_of(reversed(party.ledger))))
    assert table_of(party) and all(recap(party, number + 1) for number in range(party.evening))
    assert {Action.SETTLE, Action.THING, Action.LOAD} <= {row.action for row in party.ledger}


@pytest.mark.parametrize("seed", range(9))
def test_the_books_balance_whatever_the_game_master_does(seed):
    random, party = Random(seed), party_of(list(GAMES)[seed % 3], A=300, B=50, C=2000)
    for player in party.now.players:
        apply(party, MASTER, seats.SetSkill(player.id, 5, Check(3)))
    for count in range(400):
        before = encode(party.now), list(party.ledger)
        try:
            (random.choice(list(POWERS.values())) if random.random() < 0.3 else play_at_random)(party, random)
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
            (random.choice(powers) if random.random() < 0.3 else play_at_random)(party, random)
    while party.past:
        apply(party, MASTER, Undo())
    assert party.now == start
    assert {bool(row.voided) for row in party.ledger[rows:]} == {True}
