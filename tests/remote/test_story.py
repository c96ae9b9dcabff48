"""The story, run wholly from the game master's link and the players' phones."""

import json

import pytest

from play.party import books
from play.party.moves import EnterDice
from play.party.story.crooked import CallOut, LoadDie
from play.party.story.rulings import Plead, Sentence
from play.party.story.values import Load, Ruling
from remote.forms import order
from tests.party.helpers import assert_the_books_balance, purses, stacked


@pytest.fixture
def phones(join):
    return join(master=True), join("A"), join("B"), join("C")


def bet_and_roll(table, phones, *faces):
    master, *players = phones
    for phone in players:
        phone.until(lambda phone=phone: phone.view["revision"] == table.party.revision and phone.panel["bet"])
        phone.bet("5")
    master.until(lambda: master.view["master"]["buttons"][0]["message"])
    with stacked(table.party, *faces):
        master.send(master.view["master"]["buttons"][0]["message"])


def test_an_evening_with_a_rival_a_contest_and_a_horse(table, phones):
    master, a, b, c = phones
    assert not a.submit("check_in", "Check in", amount="85 gp 7 sp")["refused"]
    master.submit("place", "Name them", name="The Eel", dealer="Fenwick", portrait="usurer")
    master.submit("rivals", "Seat them", name="Odo", amount="100", temperament="cautious")
    master.submit("things", "Add a thing", name="a mare", amount="75 gp", owner=a.panel["player"])
    master.submit("contest", "Begin it", amount="10", rounds=1, most="5")
    a.submit("entry", "Put up a mare")
    c.until(lambda: c.view["revision"] == table.party.revision)
    c.submit("entry", "Withdraw")
    bet_and_roll(table, phones, 6, 1, 2)
    for phone, faces in ((a, (1, 3)), (b, (4, 4)), (c, (4, 5))):
        with stacked(table.party, *faces):
            phone.press("Throw")
    master.until(lambda: master.form("end_contest")["urgent"])
    master.submit("end_contest", "Award the pot")
    master.submit("cash_out", "End the evening")
    a.until(lambda: a.form("sheet")["urgent"])
    assert purses(table.party) == [80, 50, 40, 86]
    assert a.form("sheet")["text"] == "A writes 80 gp 7 sp. Lost 5 gold tonight. No longer has a mare."
    assert (a.view["place"]["text"], table.party.now.things[0].owner) == (
        "The Eel · Fenwick deals",
        b.panel["player"],
    )
    assert "B: Bet 5, 4+4. A hit: +10." in a.view["last_round"]
    assert_the_books_balance(table.party)


def test_a_caught_cheat_pleads_from_their_phone_and_is_then_fined(table, phones):
    master, a, b, _ = phones
    master.submit("skill", "With a check", sleights=2, bonus=0, difficulty=15)
    bet_and_roll(table, phones, 7)
    with stacked(table.party, 2, 4, 3):
        a.press("Throw")
        a.press("Flick")
    b.until(lambda: b.view["tales"])
    assert (b.view["tales"][0]["title"], b.panel["actions"], a.form("plea")) == (
        "A is caught cheating!",
        [],
        None,
    )
    master.submit("ruling", "Talk their way out", difficulty=12)
    with stacked(table.party, 4):
        a.submit("plea", "Roll the d20", bonus=7)
    assert table.party.now.halted
    master.submit("ruling", "A fine", amount="1 pp")
    b.until(lambda: b.panel["actions"])
    assert purses(table.party)[0] == 15


def test_loading_the_die_tells_no_player_anything_until_it_is_found(table, phones):
    master, a, b, _ = phones
    for phone in (a, b):
        phone.send({"type": "history"})
    heard = len(b.heard)
    master.submit("load", "Load it", face=1, weight=3, difficulty=15)
    b.send({"type": "history"})
    assert [each["type"] for each in b.heard[heard:]] == ["history"]
    assert "oad" not in json.dumps(b.heard[-1])
    assert "returns +28.1%, not +53.8%" in master.form("load")["text"]
    with stacked(table.party, 12):
        a.submit("call_out", "Roll the d20", bonus=3)
    master.submit("ruling", "Change the die")
    assert (table.party.now.load, table.party.now.halted) == (None, False)


def test_a_seat_gives_no_ruling_and_names_no_d20(table, phones):
    a, id_ = phones[1], phones[1].panel["player"]
    for command in (
        LoadDie(Load()),
        Sentence(id_, Ruling.PARDON),
        CallOut(id_, face=20),
        Plead(id_, face=20),
    ):
        assert a.send(order(table.party, command))["text"] == "That is not yours to do."


def test_a_player_with_real_dice_gives_their_faces_by_phone_and_nobody_else_can(table, phones):
    _, a, b, _ = phones
    table.party.now = table.party.now.changing(a.panel["player"], real_dice=True)
    bet_and_roll(table, phones, 7)
    assert a.submit("real_dice", "That is my roll", **{"0": 4})["refused"]
    b.until(lambda: b.view["round"] == table.party.now.number)
    assert (a.panel["actions"], b.form("real_dice")) == ([], None)
    assert b.send(order(table.party, EnterDice(b.panel["player"], (4, 4))))["refused"]
    assert not a.submit("real_dice", "That is my roll", **{"0": 4, "1": 5})["refused"]
    assert table.party.now.players[0].round.moves == (7, 4, 5)


def test_no_phone_begins_another_evening_straight_after_the_last(table, phones, monkeypatch):
    master, a, *_ = phones
    master.submit("cash_out", "End the evening")
    a.until(lambda: a.form("sheet")["urgent"])
    assert a.panel["bet"] is None and a.submit("check_in", "Check in", amount="5")["refused"]
    tomorrow = books.clock() + books.EVENING_GAP
    monkeypatch.setattr(books, "clock", lambda: tomorrow)
    assert not a.submit("check_in", "Check in", amount="5")["refused"]
    assert table.told[-1] == "A has checked in with 5 gp."


def test_the_game_masters_link_begins_the_next_evening(table, phones):
    master, a, *_ = phones
    master.submit("cash_out", "End the evening")
    a.until(lambda: a.view["players"][0]["state"] == "Cashed out")
    master.submit("cash_out", "New evening")
    a.until(lambda: a.panel["bet"])
    assert not table.party.now.cashed_out
