"""Data folders that the first release wrote open whole, and play on."""

import json
import shutil

import pytest

from play.party.state import Party
from play.profile import Profile, Speed
from play.run.position import Phase
from play.run.schedule import DEBTS, STAKE
from saves.format.codec import decode, encode
from saves.format.migrations.to_format_3 import FOR_AN_OLD_PURSE
from tests.helpers import FIXTURES, command, play, to_fence
from tests.saves.helpers import FORMAT_1, run_in

FOLDERS = sorted(folder.name for folder in FORMAT_1.iterdir())
DOCUMENTS = [*sorted(FORMAT_1.glob("*/*.json")), FIXTURES / "save-1.json", FIXTURES / "party-1.json"]
RESHAPED = {"version", "terms", "last_daily", "scores", "charms", "used", "table", "rounds_played", "latest"}
RUN_ONLY_RULES = {
    "ambush_to", "bust_from", "snake_pays", "near_pays", "split_pays_first", "trap_slack", "trapdoor_pays",
    "vault_refund",
}  # fmt: skip


def contains(whole, part):
    """Every value of the old document is still there, but for those that have a new shape."""
    if isinstance(part, dict):
        return all(contains(whole[key], part[key]) for key in part.keys() - RESHAPED - RUN_ONLY_RULES)
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(contains, whole, part))
    return whole == part


@pytest.mark.parametrize("path", DOCUMENTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_document_opens_whole(path):
    kind, data = Party if path.name.startswith("party") else Profile, path.read_bytes()
    migrated = encode(decode(kind, data))
    assert kind is Party or contains(json.loads(migrated), json.loads(data))  # a party's are in tests/party
    assert encode(decode(kind, migrated)) == migrated


@pytest.mark.parametrize("folder", FOLDERS)
def test_stats_prints_what_it_did_and_the_run_and_scores(folder, home):
    shutil.copytree(FORMAT_1 / folder, home)
    stats, then = json.loads(command("stats", "--json").stdout), json.loads((home / "stats.txt").read_text())
    arcade = json.loads((home / "save.json").read_text())["arcade"]
    run = arcade["run"]
    assert stats == then | {
        "run": run and {"night": run["night_number"], "gold": run["purse"], "charms": list(run["charms"])},
        "scores": [{"name": score["name"], "score": score["score"]} for score in arcade["scores"]],
    }


@pytest.mark.parametrize(
    ("folder", "twist", "debt", "limit", "rounds_left", "boss"),
    [
        ("run-at-a-choice", "generous", 25, 540, 3, None),
        ("run-at-the-fence", "nest", 390, 360, 8, None),
        ("run-choosing-a-table", "hungry", 75, 270, 6, "sexton"),
        ("run-endless", "nest", 45000, 1440, 6, None),
        ("run-in-mid-round", "rust", 300, 540, 8, None),
        ("run-just-lost", "vipers", 19500, 360, 0, "taxman"),
        ("run-just-won", "ride", 19500, 360, 8, "witchfinder"),
    ],
)
def test_the_night_at_hand_is_as_the_first_release_showed_it(folder, twist, debt, limit, rounds_left, boss):
    run = run_in(folder)
    assert (run.offer.twist, run.night.debt, run.offer.limit) == (twist, debt, limit)
    assert (run.tonight.rounds_left, run.night.boss) == (rounds_left, boss)


def test_the_fence_has_the_same_wares_and_the_gold_goes_on_to_the_night_at_hand():
    run = run_in("run-at-the-fence")
    gold = run.purse
    assert [ware.id for ware in run.shop.wares] == [
        id_ for id_ in ("key", "pole", "flute", "fang") if id_ not in run.build.ids
    ]
    assert run.build.favours >= sum(ware.price for ware in run.shop.wares)
    run.leave_fence()
    assert (run.purse, run.debt, run.tonight.rounds_left) == (gold, 390, 8)


def test_an_old_purse_earns_favours_and_at_the_next_dawn_the_new_economy_begins():
    run = run_in("run-in-mid-round")
    play(run, 0, "5 4 walk")
    surplus = run.purse - run.debt
    run.face_dawn()
    to_fence(run)
    run.leave_fence()
    assert (run.build.favours > FOR_AN_OLD_PURSE, run.spare) == (True, surplus)
    assert (run.purse, run.debt) == (STAKE, DEBTS[run.night_number - 1])


def test_the_last_daily_stays_spent():
    tree = json.loads((FORMAT_1 / "run-endless" / "save.json").read_text())
    tree["arcade"]["last_daily"] = "2036-01-01"
    assert decode(Profile, json.dumps(tree).encode()).arcade.dailies == ["2036-01-01"]


@pytest.mark.sweep
@pytest.mark.parametrize("folder", [folder for folder in FOLDERS if folder.startswith("run")])
def test_a_run_plays_on_to_its_end(folder, home, launch):
    shutil.copytree(FORMAT_1 / folder, home)
    driver = launch()
    run = driver.context.profile.arcade.run
    run.pawned, driver.context.settings.speed = True, Speed.FAST
    driver.press("continue")
    while run.phase is not Phase.OVER:
        driver.press(driver.ui.highlighted)
    driver.press(driver.ui.highlighted, "title")
    arcade = launch().context.profile.arcade
    assert (arcade.scores, len(arcade.old_scores) >= 2) == ([], True)


def test_a_reroll_that_had_been_granted_is_thrown():
    tree = json.loads((FIXTURES / "party-1.json").read_bytes())
    party = decode(Party, json.dumps(tree).encode())
    player, before = party.now.playing[0].id, party.now.playing[0].round.moves
    tree["granted"] = [5, 4]
    assert decode(Party, json.dumps(tree).encode()).now.player(player).round.moves == (*before, 5, 4)
