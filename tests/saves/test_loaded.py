"""A save that loads never crashes later: each value of a real one is changed in turn, and played on."""

import json
from contextlib import suppress
from random import Random

import pytest

from play.party.lines import lines_of
from play.party.refusal import Refusal
from play.party.state import Party
from play.profile import Profile
from play.run.state import Run
from rules.machine import Refused
from saves.format.codec import decode, encode
from saves.format.values import Damaged
from tests.helpers import FIXTURES
from tests.party.helpers import POWERS, play_at_random
from tests.play.helpers import step
from tests.saves.helpers import run_in
from words.games.lessons import lessons
from words.games.story import story
from words.party import ledger as ledger_words
from words.table import prompts

WORDS = ["", "nobody", "vaults", "giants", "fence", "won", "walk", "split", "cut"]


def places(tree):
    """Every value, but only the ends of a long list."""
    keys = tree if isinstance(tree, dict) else sorted({0, len(tree) - 1} if tree else ())
    for key in keys:
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from places(tree[key])


def others(value, random):
    """Values of the right type, which only the game's own checks can refuse."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [0, 99, value + 1, 10**9]
    if isinstance(value, str):
        return random.sample(WORDS, 3)
    if isinstance(value, list):
        return [value[:-1], [*value, *value[-1:]], [99]]
    return [None, {}]


def loadable_changes(kind, document):
    tree, random = json.loads(encode(document)), Random(1)
    for parent, key in list(places(tree)):
        good = parent[key]
        for parent[key] in others(good, random):
            with suppress(Damaged):
                yield decode(kind, json.dumps(tree).encode())
        parent[key] = good


def put_in_words(round_):
    if round_:
        assert list(story(round_))
        assert "None" not in prompts.small_print(round_.game, round_.terms)


@pytest.mark.sweep
@pytest.mark.parametrize("folder", ["run-in-mid-round", "run-at-the-fence"])
def test_any_run_that_loads_plays_on(folder):
    loaded = 0
    for run in loadable_changes(Run, run_in(folder)):
        random, loaded = Random(1), loaded + 1
        assert lessons(run.game, run.terms(1))
        for _ in range(8):
            put_in_words(run.round)
            with suppress(Refused):
                step(run, random)
        assert decode(Run, encode(run)) == run
    assert loaded > 100


def small_party():
    party = decode(Party, (FIXTURES / "format-1" / "parties" / "party2.json").read_bytes())
    party.past, party.sealed, party.ledger = party.past[-2:], party.rows - 8, party.ledger[-8:]
    return party


@pytest.mark.sweep
def test_any_party_that_loads_plays_on():
    loaded = 0
    for party in loadable_changes(Party, small_party()):
        random, loaded = Random(1), loaded + 1
        for power in ("correct", "house", "undo", "undo"):
            with suppress(Refusal):
                POWERS[power](party, random)
                play_at_random(party, random)
            for player in party.now.players:
                put_in_words(player.round)
        assert list(map(ledger_words.line, lines_of(reversed(party.ledger))))
    assert loaded > 100


@pytest.mark.parametrize(
    "change",
    [
        lambda tree: tree.update(granted=[99]),
        lambda tree: tree["ledger"][-1].update(evening=9),
        lambda tree: tree["now"].update(game="vaults"),
        lambda tree: tree["past"][0]["order"].append(77),
    ],
)
def test_an_impossible_party_is_refused(change):
    tree = json.loads(encode(small_party()))
    change(tree)
    with pytest.raises(Damaged, match="impossible"):
        decode(Party, json.dumps(tree).encode())


def test_a_charm_twist_boss_and_source_that_this_release_lacks_are_played_through(home, launch):
    text = encode(decode(Profile, (FIXTURES / "format-1" / "run-in-mid-round" / "save.json").read_bytes()))
    for name in (b'"lodestone"', b'"scales"', b'"rust"', b'"taxman"', b'"sexton"', b'"duchess"'):
        text = text.replace(name, name[:-1] + b'_gone"')
    home.mkdir()
    (home / "save.json").write_bytes(text)
    driver = launch()
    run = driver.context.profile.arcade.run
    driver.press("continue", "pouch", "done")
    driver.stack(5, 4)
    driver.press("roll", "walk", "pay_up", "see_fence", "charm_scales_gone", "sell", "confirm_sell", "done")
    driver.press("answer_again", "choose", "go_on", "next_night", "table_0")
    assert (run.night_number, run.build.ids) == (5, ["lodestone_gone", "key", "flute"])
