import errno
import json
import os
from random import Random

import pytest

from play.free import FreePlay
from play.party.state import Party
from play.profile import Profile
from saves.browser import Browser
from saves.codec import MOST_BYTES, Damaged, decode, encode
from saves.disk import Disk
from saves.store import Store
from saves.writer import Inline
from tests.helpers import FIXTURES, random_step

SAVE = (FIXTURES / "save-1.json").read_bytes()
PARTY = (FIXTURES / "party-1.json").read_bytes()


def opened(home):
    return Store(Disk(home), Inline())


def save_gold(store, *amounts):
    for gold in amounts:
        store.profile.purse.gold = gold
        store.save()


def contents(home):
    return [path.read_bytes() for path in home.iterdir() if path.is_file()]


def contains(whole, part):
    """Every value of the old document is still there; later formats may add to it."""
    if isinstance(part, dict):
        return all(key == "version" or contains(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(contains, whole, part))
    return whole == part


@pytest.mark.parametrize(("kind", "data"), [(Profile, SAVE), (Party, PARTY)], ids=["save", "party"])
def test_format_1_opens_whole(kind, data):
    assert contains(json.loads(encode(decode(kind, data))), json.loads(data))


def test_the_fixtures_hold_rounds_in_progress():
    profile, party = decode(Profile, SAVE), decode(Party, PARTY)
    assert not profile.arcade.run.betting
    assert profile.arcade.run.charms
    assert any(not round_.over for round_ in profile.purse.rounds.values())
    assert not party.now.between_rounds


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-8"])
def test_a_save_from_a_text_editor_loads_unchanged(encoding):
    for kind, data in ((Profile, SAVE), (Party, PARTY)):
        text = json.dumps(json.loads(data), indent="\t", sort_keys=True, ensure_ascii=False).replace(
            "\n", "\r\n"
        )
        assert decode(kind, text.encode(encoding)) == decode(kind, data)


def test_key_order_does_not_change_what_charms_pay():
    run = decode(Profile, SAVE).arcade.run
    run.charms = {"scales": 1, "medal": 1, "fang": 1, "file": 1, "thimble": 1}
    terms = run.terms(run.purse)
    run.charms = dict(reversed(run.charms.items()))
    assert run.terms(run.purse) == terms


def changed(change):
    tree = json.loads(SAVE)
    change(tree)
    return json.dumps(tree).encode()


DAMAGE = {
    "empty": b"",
    "cut in half": SAVE[: len(SAVE) // 2],
    "a list": b"[1, 2]",
    "only a version": b'{"version": 1}',
    "binary": bytes(range(256)),
    "nested lists": b"[" * 100_000,
    "nested objects": b'{"a":' * 100_000,
    "huge": b" " * MOST_BYTES + SAVE,
    "long number": SAVE.replace(b'"gold":', b'"gold":' + b"9" * 5000, 1),
    "negative gold": changed(lambda tree: tree["purse"].update(gold=-1)),
    "half a coin": changed(lambda tree: tree["purse"].update(gold=2.5)),
    "no gold": changed(lambda tree: tree["purse"].pop("gold")),
    "impossible face": changed(lambda tree: tree["purse"]["rounds"]["giants"].update(moves=[11])),
    "round at the wrong table": changed(
        lambda tree: tree["purse"]["rounds"]["giants"].update(game="pickpocket")
    ),
    "unknown field": changed(lambda tree: tree.update(luck=7)),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("backed_up", [True, False])
def test_a_damaged_save_is_kept_and_the_last_good_one_loads(home, damage, backed_up):
    store = opened(home)
    save_gold(store, *(77, 78)[: 1 + backed_up])
    store.close()
    (home / "save.json").write_bytes(DAMAGE[damage])
    store = opened(home)
    assert store.profile.purse.gold == (77 if backed_up else 30)
    assert "could not be read" in store.notices[0]
    save_gold(store, 1, 2, 3)
    store.close()
    assert DAMAGE[damage] in contents(home)
    assert opened(home).profile.purse.gold == 3


def test_any_one_wrong_value_is_refused_or_harmless():
    def places(tree):
        for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree[:3]):
            yield tree, key
            if isinstance(value, dict | list):
                yield from places(value)

    tree, random, refused = json.loads(SAVE), Random(1), 0
    for parent, key in list(places(tree)):
        good = parent[key]
        parent[key] = random.choice([None, -1, "x", [], {}, True, 1.5, [[]]])
        try:
            encode(decode(Profile, json.dumps(tree).encode()))
        except Damaged:
            refused += 1
        parent[key] = good
    assert refused > 200


def test_a_newer_save_is_left_where_it_is(home):
    home.mkdir()
    newer = changed(lambda tree: tree.update(version=99))
    (home / "save.json").write_bytes(newer)
    store = opened(home)
    assert "newer version" in store.notices[0]
    save_gold(store, 5, 6)
    store.close()
    assert (home / "save.json").read_bytes() == newer
    assert opened(home).profile.purse.gold == 6


def test_two_copies_keep_their_own_progress(home):
    first = opened(home)
    save_gold(first, 40)
    second = opened(home)
    assert second.profile.purse.gold == 40
    assert "Another copy" in second.notices[0]
    save_gold(second, 7)
    save_gold(first, 41)
    first.close()
    second.close()
    assert [store.profile.purse.gold for store in (opened(home), opened(home))] == [41, 7]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gets_one_notice_and_loses_nothing(home, monkeypatch, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    store = opened(home)
    save_gold(store, 40)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        save_gold(store, 41, 42)
        assert decode(Profile, (home / "save.json").read_bytes()).purse.gold == 40
    assert len(store.notices) == 1
    assert os.strerror(code) in store.notices[0]
    store.save()
    assert decode(Profile, (home / "save.json").read_bytes()).purse.gold == 42


def test_a_folder_that_cannot_be_made_is_only_a_notice(home):
    home.write_text("a file is in the way")
    store = opened(home / "saves")
    save_gold(store, 5)
    assert "cannot be saved" in store.notices[0]
    assert store.parties() == {}


def test_a_save_stays_small():
    profile, random = Profile(), Random(1)
    sitting = FreePlay(profile.purse, "pickpocket", record=profile.record)
    while profile.record.rounds < 5000:
        profile.purse.gold = 500
        random_step(sitting, random)
    assert len(encode(profile)) < 4000


def test_parties_are_saved_apart_by_name(home):
    store = opened(home)
    for name in ("../李", "=1+1"):
        store.add_party(Party(name))
    store.close()
    (home / "party9.json").write_text("{")
    store = opened(home)
    assert [party.name for party in store.parties().values()] == ["../李", "=1+1"]
    assert "party9.json" in store.notices[0]


class Page:
    """What `web/page.js` offers, over a dictionary."""

    def __init__(self, full=False):
        self.storage, self.full = {}, full

    def names(self):
        return json.dumps(list(self.storage))

    def read(self, name):
        return json.dumps(self.storage.get(name))

    def write(self, name, text):
        self.storage.update({} if self.full else {name: text})
        return not self.full

    def remove(self, name):
        del self.storage[name]


def test_two_tabs_keep_their_own_progress():
    page = Page()
    first, second = (Store(Browser(page), Inline()) for _ in range(2))
    save_gold(first, 40)
    save_gold(second, 7, 8)
    save_gold(first, 41)
    assert "Another copy" in second.notices[0]
    assert [json.loads(page.storage[name])["purse"]["gold"] for name in ("save.json", "save-2.json")] == [
        41,
        8,
    ]


def test_listing_parties_does_not_hide_another_tabs_work():
    page = Page()
    first = Store(Browser(page), Inline())
    first.add_party(ours := Party("Us"))
    second = Store(Browser(page), Inline())
    theirs = second.open_party("party1")
    theirs.join("Krag", 5)
    second.save_party(theirs)
    first.parties()
    first.save_party(ours)
    assert "Krag" in page.storage["party1.json"]


def test_a_browser_that_refuses_storage_gets_a_notice():
    store = Store(Browser(Page(full=True)), Inline())
    save_gold(store, 5)
    assert "refused" in store.notices[0]
