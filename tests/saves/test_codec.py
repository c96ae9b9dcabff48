import json
from random import Random

import pytest

from play.free import FreePlay
from play.party.state import Party
from play.profile import Profile
from saves.format.codec import Damaged, decode, encode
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
    assert len(encode(profile)) < 4000
