"""A part that cannot be read costs that part alone."""

import json
from copy import deepcopy
from dataclasses import MISSING
from random import Random

import pytest

from play.free import FreePlay
from play.party.state import Party
from play.profile import Profile
from play.run.arcade import Score
from saves.format.codec import decode, encode
from saves.format.shapes import hints_of
from saves.repairs import CARES, repair
from saves.salvage import Loss, Remedy
from tests.helpers import FIXTURES, command, play
from tests.saves.helpers import edit, files, opened, save_gold


@pytest.fixture
def profile():
    """A finished round at Vaults, 10 gold on the table at Giants, a run and three scores."""
    profile = Profile(taught=["giants", "vaults"])
    play(FreePlay(profile.purse, "vaults", record=profile.record), 5, "7 2 3")
    play(FreePlay(profile.purse, "pickpocket", record=profile.record), 5, "1")
    play(FreePlay(profile.purse, "giants", record=profile.record), 10, "7")
    profile.arcade.begin(0)
    profile.arcade.scores = [Score(name, 90, 3, 0, "A", False) for name in "abc"]
    profile.settings.music = profile.settings.effects = 7
    return profile


def tree_of(document):
    tree = json.loads(encode(document))
    del tree["version"]
    return tree


def holder_of(tree, path):
    for step in path[:-1]:
        tree = tree[step]
    return tree


def spoiled(document, path, value="?"):
    tree = tree_of(document)
    holder_of(tree, path)[path[-1]] = value
    return tree


PARTS = [
    (("arcade", "run", "purse"), 2),
    (("arcade", "scores", 1, "score"), 3),
    (("practice", "gold"), 1),
    (("practice",), 1),
    (("purse", "rounds", "vaults", "moves"), 3),
    (("record",), 1),
    (("record", "games", "vaults"), 3),
    (("settings", "music"), 2),
    (("taught", 0), 2),
]


@pytest.mark.parametrize(("path", "depth"), PARTS, ids=str)
def test_with_no_backup_one_part_is_reset_and_no_other(profile, path, depth):
    mended, losses = repair(Profile, spoiled(profile, path), MISSING)
    part = path[:depth]
    assert [(loss.path, loss.remedy) for loss in losses] == [(part, Remedy.RESET)]
    found, expected = tree_of(mended), tree_of(profile)
    del holder_of(expected, part)[part[-1]]
    if isinstance(holder := holder_of(found, part), dict):
        holder.pop(part[-1], None)
    assert found == expected


@pytest.mark.parametrize("path", [path for path, _ in PARTS], ids=str)
def test_the_backup_gives_the_part_and_nothing_else(profile, path):
    backup = tree_of(profile)
    profile.settings.effects = 8
    mended, (loss,) = repair(Profile, spoiled(profile, path), backup)
    assert (mended, loss.remedy) == (profile, Remedy.BACKUP)


@pytest.mark.parametrize(("field", "value"), [("moves", [11]), ("bet", "?"), ("game", "pickpocket")])
def test_a_lost_rounds_stake_goes_back_to_the_purse(profile, field, value):
    mended, losses = repair(Profile, spoiled(profile, ("purse", "rounds", "giants", field), value), MISSING)
    assert losses == [Loss(("purse", "rounds", "giants"), Remedy.RESET, refund=10)]
    assert mended.purse.gold == profile.purse.gold + 10


def test_a_round_that_has_been_paid_does_not_come_back_to_be_played_again(profile):
    backup = tree_of(profile)
    play(FreePlay(profile.purse, "giants"), 0, "4 4")
    mended, (loss,) = repair(Profile, spoiled(profile, ("purse", "rounds", "giants")), backup)
    assert (loss.refund, mended.purse.gold, mended.purse.unfinished) == (0, profile.purse.gold, [])


def test_gold_comes_from_the_backup_only_with_the_rounds_that_go_with_it(profile):
    before = deepcopy(profile)
    play(FreePlay(profile.purse, "giants"), 0, "4 4")
    assert repair(Profile, spoiled(profile, ("purse", "gold")), tree_of(before)).value == before


def test_an_earlier_run_or_a_score_that_has_moved_down_is_not_brought_back(profile):
    backup = tree_of(profile)
    profile.arcade.begin(0)
    profile.arcade.scores.insert(0, Score("new", 99, 3, 0, "B", False))
    tree = spoiled(profile, ("arcade", "run"))
    tree["arcade"]["scores"][0] = "?"
    arcade = repair(Profile, tree, backup).value.arcade
    assert (arcade.run, [entry.name for entry in arcade.scores]) == (None, ["a", "b", "c"])


@pytest.mark.parametrize(
    "path", [("luck",), ("arcade", "run", "luck"), ("purse", "rounds", "giants", "luck")]
)
def test_an_unknown_field_costs_nothing(profile, path):
    assert repair(Profile, spoiled(profile, path), MISSING) == (profile, [Loss(path, Remedy.IGNORED)])


def test_a_party_outlives_its_undo_history_and_its_granted_reroll():
    party = decode(Party, (FIXTURES / "party-1.json").read_bytes())
    tree = spoiled(party, ("past", 1)) | {"granted": [0]}
    party.past, party.granted = [], ()
    assert repair(Party, tree, MISSING).value == party


@pytest.mark.parametrize("option", ["coin", "rules", "real_dice", "loans"])
def test_a_party_outlives_any_option_of_its_table(option):
    party = decode(Party, (FIXTURES / "party-1.json").read_bytes())
    mended, losses = repair(Party, spoiled(party, ("now", option)), MISSING)
    assert (mended.now.players, losses) == (party.now.players, [Loss(("now", option), Remedy.RESET)])


def test_any_one_wrong_value_leaves_a_profile_that_can_be_saved(profile):
    def paths(tree, path=()):
        for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree[:1]):
            yield (*path, key)
            if isinstance(value, dict | list):
                yield from paths(value, (*path, key))

    random = Random(1)
    for path in paths(tree_of(profile)):
        tree = spoiled(profile, path, random.choice([None, -1, "x", [], {}, True, 1.5, [[]]]))
        mended = repair(Profile, tree, random.choice([MISSING, tree_of(Profile())])).value
        assert decode(Profile, encode(mended)) == mended


def test_every_care_names_fields_that_exist():
    for (kind, name), care in CARES.items():
        assert {name, *care.agrees_with} <= hints_of(kind).keys()


def test_stats_reads_past_damage_and_the_game_then_keeps_it_aside_and_tells_once(home):
    store = opened(home)
    save_gold(store, 77, 78)
    store.close()
    damaged = edit(home / "save.json", lambda tree: tree["arcade"].update(run=7))
    before = files(home)
    assert json.loads(command("stats", "--json").stdout)["gold"] == 78
    assert files(home) == before
    store = opened(home)
    assert (store.profile.purse.gold, store.repairs[0].kept_at) == (78, str(home / "save.damaged.json"))
    store.close()
    assert (files(home)["save.damaged.json"], files(home)["save.bak"]) == (damaged, before["save.bak"])
    assert opened(home).repairs == []


MOST_BYTES = 2**20
WRECKS = {
    "empty": lambda save: b"",
    "cut in half": lambda save: save[: len(save) // 2],
    "a list": lambda save: b"[1, 2]",
    "only a version": lambda save: b'{"version": 1}',
    "binary": lambda save: bytes(range(256)),
    "nested lists": lambda save: b"[" * 100_000,
    "nested objects": lambda save: b'{"a":' * 100_000,
    "huge": lambda save: b" " * MOST_BYTES + save,
    "long number": lambda save: save.replace(b'"gold":', b'"gold":' + b"9" * 5000, 1),
}


@pytest.mark.parametrize("wreck", WRECKS)
@pytest.mark.parametrize("backed_up", [True, False])
def test_a_wrecked_save_is_kept_and_the_last_good_one_loads(home, monkeypatch, wreck, backed_up):
    monkeypatch.setattr("saves.format.codec.MOST_BYTES", MOST_BYTES)
    store = opened(home)
    save_gold(store, *(77, 78)[: 1 + backed_up])
    store.close()
    data = WRECKS[wreck]((home / "save.json").read_bytes())
    (home / "save.json").write_bytes(data)
    store = opened(home)
    assert (store.profile.purse.gold, len(store.repairs)) == (77 if backed_up else 30, 1)
    save_gold(store, 1, 2, 3)
    store.close()
    assert data in files(home).values()
    assert opened(home).profile.purse.gold == 3


def test_a_backup_that_cannot_be_read_either_is_kept_too(home):
    home.mkdir()
    (home / "save.json").write_text("{")
    (home / "save.bak").write_text("[")
    save_gold(opened(home), 1, 2, 3)
    assert {b"{", b"["} <= set(files(home).values())
