"""A player who cheats unseen looks, to everyone else, just like one who threw those dice."""

from dataclasses import replace

import pytest

from play.party import corrections, options, seats
from play.party.apply import apply
from play.party.command import MASTER, WATCHER, Actor
from play.party.lines import lines_of, without_secrets
from play.party.moves import Cheat, Decide, Show, Throw
from play.party.standing import Check
from remote.views import Room, views_for
from rules.house import parse_rules
from rules.machine import Choice, Touch
from tests.party.helpers import (
    assert_the_books_balance,
    party_of,
    play_round,
    purses,
    recap,
    stacked,
    table_of,
)
from words.party import ledger as ledger_words
from words.party.powers import undoable


def seated(game, house, rogue):
    """A or else B holds sleights."""
    party = party_of(game, A=100, B=100)
    party.secretive = True
    apply(party, MASTER, options.SetRules(parse_rules(["split=keep"])))
    apply(party, MASTER, seats.SetSkill(party.now.players[not rogue].id, 9, Check(5) if rogue else None))
    play_round(party, (10, 10), house)
    return party


def play(party, moves):
    """`2 3` throws. `0:1>4 20` tips hand 0's second die to 4 past a d20 of 20, and `0:1> 20 5` flicks it."""
    id_ = party.now.players[0].id
    for move in moves.split(","):
        first, *rest = move.split()
        if ">" in first:
            hand, slot, side = first.replace(">", ":").split(":")
            command = Cheat(id_, Touch("sleight", int(hand), int(slot), int(side) if side else None))
        elif first.isalpha():
            command = Show(id_) if first == "show" else Decide(id_, Choice(first))
        else:
            command, rest = Throw(id_), [first, *rest]
        with stacked(party, *map(int, rest)):
            apply(party, Actor(id_), command.stamped(party))


def all_that_is_public(party):
    lines = list(lines_of(without_secrets(reversed(party.ledger))))
    return (
        views_for(party, Room(), [WATCHER])[WATCHER],
        [(ledger_words.line(line), line.purse, [*map(ledger_words.row, line.rows)]) for line in lines],
        recap(party),
        undoable(party),
    )


TWINS = [
    ("giants", "8", "2 4, 0:0>3 20, 0:1> 20 6", "3 6"),
    ("giants", "8", "2 4, 0:0>3 20, 0:1> 20 6, show", "3 6, show"),
    ("giants", "7", "2 4, 0:0>3 20, show, split, 1 1, 1:1> 20 5, show", "3 4, show, split, 1 5, show"),
    ("pickpocket", "9", "1 4, 0:0> 20 4, show", "4 4, show"),
    (
        "vaults",
        "5 3",
        "2 2, 0:1> 20 5, show, deeper 6, 5 6, 0:1>5 20, show, walk",
        "2 5, show, deeper 6, 5 5, show, walk",
    ),
]


@pytest.mark.parametrize(("game", "house", "crooked", "honest"), TWINS)
@pytest.mark.parametrize(
    "then", [None, corrections.Undo(), corrections.TakeBackMove(0), corrections.ChangeBet(0, 7)]
)
def test_an_unseen_cheat_looks_like_an_honest_throw(game, house, crooked, honest, then):
    cheat, twin = seated(game, house, rogue=True), seated(game, house, rogue=False)
    for party, moves in ((cheat, crooked), (twin, honest)):
        play(party, moves)
        if then:
            apply(
                party,
                MASTER,
                replace(then, player=party.now.players[0].id) if hasattr(then, "player") else then,
            )
        assert_the_books_balance(party)
    compared = slice(0, 1) if isinstance(then, corrections.TakeBackMove) else slice(None)
    assert all_that_is_public(cheat)[compared] == all_that_is_public(twin)[compared]


def test_a_new_roll_of_the_house_is_read_against_the_dice_as_they_were_shown():
    party = seated("giants", "7", rogue=True)
    play(party, "2 4, 0:0> 20 5, show")
    apply(party, MASTER, corrections.ChangeHouseDie(3))
    player = party.now.players[0]
    assert (player.public_round.moves, player.gold, player.sleights) == ((3, 5, 4), 110, 9)


def test_a_caught_cheat_is_shown_at_once_but_not_the_sleight_before_it():
    party = seated("giants", "9", rogue=True)
    play(party, "1 4, 0:0> 20 2, 0:1>5 1")
    view, lines, told, _ = all_that_is_public(party)
    assert (view["players"][0]["result"], purses(party)[0]) == ("Caught: −10", 90)
    assert (lines[0][0], "Caught cheating." in told) == ("Bet 10, Knee 9, 2+4, tip, caught", True)


def test_the_game_master_and_the_csv_are_told_all():
    party = seated("giants", "7", rogue=True)
    play(party, "2 4, 0:0> 20 5")
    view = views_for(party, Room(), [MASTER])[MASTER]
    assert view["players"][0]["secret"] == "8 sleights, d20+5 against 12; 5+4 under the cup; cheated 1 time"
    play(party, "show")
    assert "flick die 1 (check 20+5 against 12: unseen) to 5" in [row["detail"] for row in table_of(party)]


def test_everyone_has_a_cup_all_evening_once_anyone_has_had_a_sleight():
    party = party_of(A=100, B=100)
    first, second = (player.id for player in party.now.players)
    apply(party, MASTER, seats.SetSkill(first, 1, None))
    play_round(party, (10, 10), "7")
    play(party, "2 4, 0:0> 5, show")
    apply(party, MASTER, Throw(second))
    assert (party.now.players[0].sleights, bool(party.now.players[1].cup)) == (0, True)
