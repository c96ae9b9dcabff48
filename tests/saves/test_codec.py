import json
from dataclasses import field, make_dataclass
from random import Random

import pytest

from play.free import FreePlay
from play.party.state import Party
from play.profile import Profile
from play.run.build import Build
from saves.format.codec import Newer, decode, encode
from saves.format.schema import dataclasses_in, schema_of
from saves.format.values import Damaged
from tests.helpers import FIXTURES, random_step

SAVE = (FIXTURES / "save-1.json").read_bytes()
PARTY = (FIXTURES / "party-1.json").read_bytes()


def test_the_fixtures_hold_rounds_in_progress():
    profile, party = decode(Profile, SAVE), decode(Party, PARTY)
    assert not profile.arcade.run.betting
    assert profile.arcade.run.build.charms
    assert any(not round_.over for round_ in profile.purse.rounds.values())
    assert not party.at_rest


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-8"])
def test_a_save_from_a_text_editor_loads_unchanged(encoding):
    for kind, data in ((Profile, SAVE), (Party, PARTY)):
        data = encode(decode(kind, data))  # format 1 kept the order of a run's charms in its keys
        text = json.dumps(json.loads(data), indent="\t", sort_keys=True, ensure_ascii=False).replace(
            "\n", "\r\n"
        )
        assert decode(kind, text.encode(encoding)) == decode(kind, data)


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


def test_a_save_stays_small():
    profile, random = Profile(), Random(1)
    sitting = FreePlay(profile.purse, "pickpocket", record=profile.record)
    while profile.record.rounds < 5000:
        profile.purse.gold = 500
        random_step(sitting, random)
    assert len(encode(profile)) < 6000


LaterBuild = make_dataclass("Build", [("luck", int, field(default=7))], bases=(Build,))


def test_a_new_field_with_a_default_needs_no_migration():
    assert decode(LaterBuild, encode(Build(favours=3))) == LaterBuild(favours=3, luck=7)


def test_a_field_that_the_file_had_is_still_required():
    tree = json.loads(encode(LaterBuild()))
    del tree["luck"]
    with pytest.raises(Damaged, match="lacks 'luck'"):
        decode(LaterBuild, json.dumps(tree).encode())


@pytest.mark.parametrize("folder", ["format-1/run-in-mid-round", "format-2/run-in-reach"])
def test_a_field_that_an_earlier_format_had_is_still_required(folder):
    tree = json.loads((FIXTURES / folder / "save.json").read_bytes())
    del tree["settings"]["music"]
    with pytest.raises(Damaged, match="lacks 'music'"):
        decode(Profile, json.dumps(tree).encode())


def test_a_file_with_a_field_that_a_later_release_added_is_known_to_be_newer():
    with pytest.raises(Newer):
        decode(Build, encode(LaterBuild()))


@pytest.mark.parametrize("kind", [Profile, Party])
def test_no_two_saved_classes_share_a_name(kind):
    assert len(schema_of(kind)) == len(dataclasses_in(kind))
