import json
import os
import subprocess
import sys

import pytest

from cli import __version__, arguments, commands
from play.free import FreePlay
from saves.store import Store
from tests.helpers import FIXTURES, command, play
from tools import ROOT

ROUNDS = [line.split(" => ") for line in (FIXTURES / "rounds.txt").read_text().splitlines() if "=>" in line]


@pytest.mark.parametrize(("line", "net"), ROUNDS)
def test_the_worked_rounds(line, net, capsys):
    commands.run(arguments.parse(["replay", *line.split()]))
    told = capsys.readouterr().out
    assert told.splitlines()[-1] == f"net {net}"
    assert told.isascii()


def test_replay_tells_the_round_in_any_case_with_no_banner():
    done = command(
        "REPLAY", "Giants", "10", "--rule", "Giant_Pays=1,1,2,4", "7", "3", "4", "SPLIT", "6", "6", "5", "3"
    )
    assert done.stdout.startswith("Giants and Halflings")
    assert "The Maw: 11 and 12 are eaten" in done.stdout
    assert (done.stdout.splitlines()[-1], done.stderr, done.returncode) == ("net +10", "", 0)


def test_odds_as_json():
    assert json.loads(command("odds", "--json", "--rule", "split=keep").stdout) == {
        "vaults": {"return": "-131455363/932186880"},
        "giants": {"return": "37597/69984"},
        "pickpocket": {"return": "1/20"},
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("replay giants 10 11", "d10 cannot show 11"),
        ("replay giants 10 0", "d10 cannot show 0"),
        ("replay giants 10 7 -1 2", "d6 cannot show -1"),
        ("replay giants 10 7 stand", "out of turn"),
        ("replay giants 10 7 3 4 walk", "stand or split"),
        ("replay giants 10 7 3", "too few"),
        ("replay giants 10 7 3 4", "too few"),
        ("replay giants 10 1 1", "too many"),
        ("replay giants 10 7 x", "unknown move"),
        ("replay giants 0 1", "bad bet"),
        ("replay giants -5 1", "bad bet"),
        ("replay giants 2.5 1", "bad bet"),
        ("replay poker 10 1", "unknown game"),
        ("replay", "needs a game"),
        ("odds --rule luck=7", "unknown rule"),
        ("odds --rule giant_pays=1", "needs 4"),
        ("odds --watch", "--watch"),
        ("odds --bet 0", "bad bet"),
        ("odds --bet 2.5", "bad bet"),
        ("stats --bet 5", "--bet goes with odds"),
        ("--game poker", "unknown game"),
        ("--seed x", "--seed"),
        ("--size 9x9", "bad size"),
        ("--frobnicate", "--frobnicate"),
        ("dance", "unknown command"),
        ("", "display is needed"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(line, cause):
    done = command(*line.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_odds_at_a_bet_are_after_rounding():
    def returns(*argv):
        return json.loads(command("odds", "--json", "--rule", "pickpocket_cut=8", *argv).stdout)

    assert returns("--bet", "1")["pickpocket"] == {"return": "1/20"}
    assert returns("--bet", "1,000") == returns() != returns("--bet", "10")


def test_replay_gives_the_settlement_line_by_line():
    told = command("replay", "giants", "20", "2", "4", "4", "--rule", "giant_cut=25").stdout
    assert told.splitlines()[-3:] == ["  A hit +20", "  The house's cut -5", "net +15"]


def test_a_reader_that_stops_early_gets_no_traceback():
    argv = [sys.executable, ROOT / "main.py", "stats"]
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert subprocess.run(argv, stdout=pipe, stderr=subprocess.PIPE, timeout=120).stderr == b""


def test_version_and_help():
    assert command("--version").stdout == f"tavern-dice {__version__}\n"
    assert "replay GAME BET MOVE" in command("--help").stdout


def test_stats_reads_the_save_and_writes_nothing(home):
    assert json.loads(command("stats", "--json").stdout)["gold"] == 30
    assert not home.exists()
    store = Store.open()
    play(FreePlay(store.profile.purse, "giants", record=store.profile.record), 10, "6 4 4")
    store.save()
    store.close()
    stats = json.loads(command("stats", "--json").stdout)
    assert (stats["gold"], stats["peak"], stats["rounds"], stats["faces"]["d6"][3]) == (50, 50, 1, 2)
    assert "1 played, 1 won, net +20" in command("stats").stdout


def test_stats_names_what_is_wrong_with_a_save(home):
    home.mkdir()
    (home / "save.json").write_text("[")
    done = command("stats")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "not JSON" in done.stderr
