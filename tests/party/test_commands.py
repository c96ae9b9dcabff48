"""`apply` changes everything or nothing, and only for those who may."""

import pytest

from play.party import bets, books, corrections, money, options, seats
from play.party.apply import apply
from play.party.command import MASTER, WATCHER, Actor
from play.party.ledger import Action
from play.party.moves import Cheat, EnterHouseRoll, Throw
from play.party.refusal import Reason
from rules.machine import Touch
from tests.party.helpers import party_of, play_round, refused, stacked


@pytest.mark.parametrize(
    "command",
    [
        money.Pay(Action.TRANSFER, 0, 1, -60),
        money.Pay(Action.BET, 0, 1, 5),
        money.Pay(Action.LOAN, 0, 1, 5, "a\nb"),
        money.Adjust(0, -1),
        money.Adjust(0, 10**1000),
        bets.Answer(0, 2.5),
        bets.Answer(0, True),
        seats.Join("", 5),
        seats.SetSkill(0, 99, None),
        options.ChangeGame("chess"),
        Throw(0, (1, "2")),
    ],
)
def test_a_value_that_a_field_cannot_have_is_refused(command):
    refused(Reason.MALFORMED, party_of(A=100, B=100), command)


@pytest.mark.parametrize(
    "command",
    [
        bets.Answer(9, 5),
        money.Pay(Action.LOAN, 0, 9, 5),
        seats.Rename(9, "X"),
        seats.MoveSeat(9, 1),
        Throw(9),
    ],
)
def test_an_unknown_player_is_refused(command):
    refused(Reason.NO_SUCH_PLAYER, party_of(A=100, B=100), command)


def test_a_refused_payment_after_nine_idle_hours_begins_no_evening(monkeypatch):
    party = party_of(A=30, B=30)
    play_round(party, (10, 10), "1")
    later = books.clock() + 9 * 3600
    monkeypatch.setattr(books, "clock", lambda: later)
    refused(Reason.SHORT, party, money.Pay(Action.TRANSFER, 0, 1, 500))
    assert (party.evening, bool(party.past)) == (1, True)


@pytest.mark.parametrize(
    ("actor", "command"),
    [
        (WATCHER, Throw(0)),
        (Actor(1), Throw(0)),
        (Actor(0), Throw(0, (4, 4))),
        (Actor(0), Throw(0, openly=True)),
        (Actor(0), Cheat(0, Touch("sleight", 0, 0), face=6)),
        (Actor(0), Cheat(0, Touch("sleight", 0, 0), check=20)),
        (Actor(0), EnterHouseRoll(0, 2)),
        (Actor(0), money.Pay(Action.TRANSFER, 1, 0, 5)),
        (Actor(0), money.Adjust(0, 500)),
        (Actor(0), corrections.Undo()),
    ],
)
def test_a_seat_commands_only_itself_and_never_names_a_face(actor, command):
    party = party_of(A=30, B=30)
    play_round(party, (10, 10), "6")
    refused(Reason.NOT_YOURS, party, command.stamped(party), actor)


def test_another_players_move_makes_no_command_late_but_a_correction_does():
    party = party_of("vaults", A=30, B=30, C=30)
    play_round(party, (10, 10, 10), "3 4 5")
    first, second, third = (Throw(player.id).stamped(party) for player in party.now.players)
    refused(Reason.LATE, party, Throw(first.player), Actor(first.player))
    with stacked(party, 1, 2, 4, 4):
        apply(party, Actor(second.player), second)
        apply(party, Actor(third.player), third)
    apply(party, MASTER, corrections.ChangeBet(third.player, 5))
    refused(Reason.LATE, party, first, Actor(first.player))
