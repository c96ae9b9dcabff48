"""Seats, rounds and the count, through the real server."""

import json
from dataclasses import replace

import pytest

from play.party import bets, corrections, money, seats
from play.party.apply import apply
from play.party.coins import Coin
from play.party.command import MASTER
from play.party.standing import Check
from remote import invitation
from saves import backup
from saves.storage.disk import Disk
from saves.store import Store
from saves.writer import Background
from tests.party.helpers import purses, stacked
from tests.remote.helpers import Table, with_id
from tests.saves.helpers import tree_in
from words.party import phone as words


@pytest.fixture
def three(table, join):
    return [join(name) for name in "ABC"]


def begin(table, phones, *house):
    for phone in phones:
        phone.bet("10")
    with stacked(table.party, *house):
        apply(table.party, MASTER, bets.Begin())
    for phone in phones:
        phone.until(lambda phone=phone: phone.view["round"] == table.party.now.number)


def test_players_throw_in_any_order_and_all_see_each_result(table, three):
    a, b, c = three
    begin(table, three, 6)
    assert (c.panel["instruction"], c.panel["house"]["label"]) == ("Roll 6 to 10 to win 20", "Knee 6")
    with stacked(table.party, 4, 4, 3, 3, 1, 2):
        for phone in (c, a, b):
            phone.press("Throw")
    a.press("Stand")
    assert purses(table.party) == [50, 20, 50]
    assert [row["result"] for row in a.view["players"]] == [
        "On the Knee: +20",
        "Too short: −10",
        "A hit: +20",
    ]
    assert [line["what"] for line in b.send({"type": "history"})["lines"]] == ["Bet 10, Knee 6, 1+2", "Joins"]


def test_the_first_has_a_seat_the_second_is_told_and_two_tabs_both_work(table, join):
    first, second = join(), join()
    claim = second.view["seats"][0]["message"]
    first.sit("A")
    assert "Someone else has A's seat" in second.send(claim)["text"]
    tab = join(key=first.key)
    tab.bet("7")
    first.until(lambda: first.panel["bet"]["answered"])
    assert first.send({"type": "claim", "player": table.party.now.players[1].id})["refused"]


@pytest.mark.parametrize("yes", [True, False])
def test_with_the_sheet_down_the_game_master_approves_a_seat(table, join, yes):
    table.sheet_is_up, master, asker = False, join(master=True), join()
    assert (asker.sit("B")["text"], asker.view["panels"], "B's seat" in table.told[0]) == (
        words.ASKED,
        [],
        True,
    )
    master.until(lambda: len(master.view["master"]["buttons"]) == 4)
    answer = master.view["master"]["buttons"][not yes]["message"]
    assert asker.send(answer)["refused"]
    master.send(answer)
    asker.until(lambda: asker.view["panels"] or words.TURNED_DOWN in json.dumps(asker.heard))
    assert bool(asker.view["panels"]) is yes


def test_a_freed_seat_is_no_longer_its_phones_and_a_new_link_ends_the_old(table, join, dial):
    phone, master = join("A"), join(master=True)
    bet = phone.panel["bet"]["bet"]
    master.until(lambda: master.panel["free"])
    master.send(master.panel["free"])
    assert phone.send(bet)["refused"] and not phone.view["panels"]
    table.host.renew()
    for each in (phone, master):
        each.until(lambda each=each: each.ended)
        assert dial(each.link, table.frame).view is None
    assert join("A").panel["name"] == "A"


def test_a_retry_does_nothing_twice(table, three):
    a = three[0]
    gift = with_id(
        a.panel["pay"]["payees"][0]["buttons"][1]["message"] | {"amount": "5", "note": "<b>ale</b>"}
    )
    assert [a.send(gift)["refused"] for _ in range(2)] == [False, False]
    three[1].until(lambda: three[1].panel["news"])
    assert (purses(table.party), three[1].panel["news"]) == ([25, 35, 30], "A gave you 5 gold: <b>ale</b>")


@pytest.mark.parametrize("crossed", [corrections.Undo(), money.ChangeCoin(Coin.SILVER)])
def test_a_bet_that_crosses_an_undo_or_a_change_of_coin_is_refused(table, three, crossed):
    bet = three[0].panel["bet"]["bet"] | {"amount": "5"}
    three[1].bet("5")
    apply(table.party, MASTER, crossed)
    assert "moved on" in three[0].send(bet)["text"]
    assert table.party.now.players[0].wager is None


def test_a_bet_is_never_applied_to_another_round(table, three):
    late = three[0].panel["bet"]["bet"] | {"amount": "5"}
    begin(table, three, 1)
    assert three[0].send(late)["refused"] and purses(table.party) == [20, 20, 20]


@pytest.mark.parametrize(
    ("amount", "why"), [("2.5", "needs silver"), ("-5", "least"), ("31", "from 1 to 30"), ("", "No amount")]
)
def test_a_bad_amount_gets_its_reason(join, amount, why):
    assert why in join("A").bet(amount)["text"]


def test_the_house_rolls_after_a_count_that_a_changed_bet_restarts_and_an_undo_stops(table, three):
    def after(*seconds):
        for each in (0, *seconds):
            table.frame(each)
        return table.party.now.number

    for phone in three:
        phone.bet("5")
    assert (after(2), table.host.count) == (0, 1)
    three[0].bet("6")
    assert (after(2), after(1.1)) == (0, 1)
    apply(table.party, MASTER, corrections.Undo())
    assert after(9, 9) == 0
    table.host.seating.change(replace(table.host.invitation, counts_down=False))
    three[0].until(lambda: three[0].view["revision"])
    three[0].bet("7")
    assert after(9, 9) == 0


def test_a_result_is_saved_before_any_phone_hears_of_it(home, dial, monkeypatch):
    table = Table(home, store=Store(Disk(home), Background()), A=30, B=30)
    phone = dial(table.host.link(False), table.frame)
    phone.sit("A")
    with monkeypatch.context() as slow_disk:
        slow_disk.setattr(table.store, "frame_over", lambda: None)
        phone.socket.send(json.dumps(phone.panel["bet"]["bet"] | {"amount": "9"}))
        phone.until(lambda: purses(table.party)[0] == 21)
        for _ in range(10):
            table.frame()
            phone.listen()
        assert (phone.panel["purse"], len(phone.replies)) == ("30 gold", 1)
    phone.until(lambda: phone.panel["purse"] == "21 gold")
    assert tree_in(home / "party1.json")["now"]["players"][0]["gold"] == 21
    table.close()


def test_a_copy_of_the_party_holds_no_secret_and_foretells_no_face(table, three, home):
    for phone in three:
        phone.bet("5")
    copies, kept = backup.pack(table.store).data + (home / "party1.json").read_bytes(), table.host.invitation
    assert not any(each.encode() in copies for each in (kept.players_link, kept.masters_link, three[0].key))
    assert [each.document for each in table.store.parties.listed()] == ["party1"]
    seed = table.party.chance.seed
    apply(table.party, MASTER, bets.Begin())
    assert (str(seed).encode() in copies, table.party.chance.seed != seed) == (True, True)


def test_a_damaged_invitation_gives_way_to_a_closed_one_and_a_deleted_party_leaves_none(table, home):
    assert invitation.read(table.store.storage, "party1") == table.host.invitation
    (home / "party1.invitation.json").write_text("{")
    assert not invitation.read(table.store.storage, "party1").open
    table.store.delete_party(table.party)
    assert (list(home.glob("party1*")), table.store.plays(table.party)) == ([], False)


def test_a_phone_is_told_how_each_sleight_went_and_only_of_this_throw(home, dial):
    table = Table(home, "vaults", A=30, B=30)
    apply(table.party, MASTER, seats.SetSkill(table.party.now.players[0].id, 9, Check(7)))
    a, b = phones = [dial(table.host.link(False), table.frame) for _ in "AB"]
    for phone, name in zip(phones, "AB", strict=True):
        phone.sit(name)
    begin(table, phones, 5, 5)
    assert (a.panel["pays"], len(a.panel["rules"]), b.panel["rules"]) == ("Vault 1 pays 1:1", 3, [])
    with stacked(table.party, 2, 2, 9, 5, 4, 4, 5, 1):
        a.press("Throw")
        a.press("Flick")
        assert a.panel["instruction"] == "9 + 7 = 16, against DC 12: unseen. The die comes up 5."
        a.press("Let it lie")
        assert a.panel["instruction"].endswith("The next Lock is a d10.")
        a.press("Go deeper")
        a.press("Throw")
        assert a.panel["instruction"].startswith("Only you can see")
        a.press("Let it lie")
        a.press("Go deeper")
    assert (a.panel["hands"], a.panel["ending"]["picture"], a.panel["ending"]["net"]) == (
        [],
        "ending-mimic.webp",
        -1,
    )
    table.close()
