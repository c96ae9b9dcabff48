"""A section that cannot be read costs that section alone."""

import json
import shutil
from dataclasses import replace
from random import Random

import pytest

from play.free import FreePlay
from play.party.state import Party
from play.profile import Profile
from play.run.history import Score
from saves.format.codec import decode, encode
from saves.reading import read_document
from saves.recovery import Section, Source
from saves.storage.disk import Disk
from tests.helpers import FIXTURES, command, play
from tests.saves.helpers import edit, files, opened, save_gold

PARTY = decode(Party, (FIXTURES / "party-2.json").read_bytes())


def profile_with(number):
    """A profile whose every section differs with the number."""
    profile = Profile()
    play(FreePlay(profile.purse, "giants", record=profile.record), number, "7")
    profile.arcade.begin(0, f"SEED{number}")
    profile.arcade.scores = [Score("a", number, 3, 0, "A", False)]
    profile.settings.music = number
    return profile


def sections_of(profile):
    return {
        Section.SETTINGS: profile.settings,
        Section.PURSE: (profile.purse.gold, profile.purse.rounds),
        Section.UNLOCKED: replace(profile.arcade, run=None),
        Section.RUN: profile.arcade.run,
    }


def spoiled(document, path, value="?"):
    holder = tree = json.loads(encode(document))
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return json.dumps(tree).encode()


def read(home, kind, file, backup):
    home.mkdir(exist_ok=True)
    (home / "it.json").write_bytes(file)
    if backup:
        (home / "it.bak").write_bytes(encode(backup))
    return read_document(Disk(home), kind, "it")


@pytest.mark.parametrize("source", [Source.BACKUP, Source.AFRESH])
@pytest.mark.parametrize(
    ("path", "section"),
    [
        (("settings", "music"), Section.SETTINGS),
        (("purse", "rounds", "giants", "moves"), Section.PURSE),
        (("arcade", "scores", 0, "score"), Section.UNLOCKED),
        (("arcade", "run", "purse"), Section.RUN),
    ],
)
def test_a_damaged_section_comes_from_the_backup_or_afresh_and_no_other_does(home, path, section, source):
    latest, backup = profile_with(2), profile_with(1) if source is Source.BACKUP else None
    reading = read(home, Profile, spoiled(latest, path), backup)
    assert sections_of(reading.value) == sections_of(latest) | {
        section: sections_of(backup or Profile())[section]
    }
    assert reading.sources == dict.fromkeys(sections_of(latest), Source.FILE) | {section: source}


def test_a_key_that_the_game_does_not_know_costs_nothing(home):
    profile = profile_with(1)
    reading = read(home, Profile, spoiled(profile, ("arcade", "run", "luck")), None)
    assert (reading.value, reading.fault) == (profile, None)


@pytest.mark.parametrize(
    ("path", "backed_up", "sources"),
    [
        (("past", 0), True, "file file afresh"),
        (("ledger", 0), True, "file backup afresh"),
        (("ledger", 0), False, "file afresh afresh"),
        (("now", "players"), True, "backup backup backup"),
    ],
)
def test_a_partys_standing_ledger_and_undo_history_are_never_mixed_wrongly(home, path, backed_up, sources):
    backup = replace(PARTY, name="Earlier", ledger=PARTY.ledger[:-1], past=[])
    reading = read(home, Party, spoiled(PARTY, path), backup if backed_up else None)
    assert list(reading.sources.values()) == sources.split()
    origins = {"file": PARTY, "backup": backup, "afresh": Party("")}
    standing, ledger, undo = (origins[source] for source in sources.split())
    party = reading.value
    assert (party.name, party.ledger, party.past) == (standing.name, ledger.ledger, undo.past)


def test_a_party_with_no_readable_standing_is_left_alone(home):
    home.mkdir()
    (home / "party1.json").write_bytes(spoiled(PARTY, ("now", "players")))
    before, store = files(home), opened(home)
    assert store.parties.open("party1").value is None
    store.close()
    assert files(home) == before


def test_an_old_format_is_recovered_by_sections_too(home):
    shutil.copytree(FIXTURES / "format-1" / "run-in-mid-round", home)
    edit(home / "save.json", lambda tree: tree.update(settings=7))
    assert opened(home).profile.arcade.run.purse == 6835


def test_any_one_wrong_value_leaves_a_profile_that_can_be_saved(home):
    def paths(tree, path=()):
        for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree[:1]):
            yield (*path, key)
            if isinstance(value, dict | list):
                yield from paths(value, (*path, key))

    profile, random = profile_with(1), Random(1)
    for path in list(paths(json.loads(encode(profile))))[1:]:  # the first is the version
        file = spoiled(profile, path, random.choice([None, -1, [], {}, True, 1.5, [[]]]))
        recovered = read(home, Profile, file, None).value
        assert decode(Profile, encode(recovered)) == recovered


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
