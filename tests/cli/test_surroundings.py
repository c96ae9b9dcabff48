"""The real program, with nowhere to print or nowhere to save."""

import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from cli import arguments, commands, output
from cli.errors import BadInput
from cli.home import check_name
from play.party import seats
from play.party.apply import apply
from play.party.command import MASTER
from saves.storage.disk import Disk
from tests.helpers import command
from tests.saves.helpers import opened, party_of_two
from tools import ROOT

PROGRAM = [sys.executable, str(ROOT / "main.py")]
COMMANDS = ["replay giants 10 6 4 4", "odds", "stats", "parties", "ledger Tuesday"]
UNNAMEABLE = {"no user": "~nosuchuser/x", "long": "x" * 300, "long and deep": f"new/{'x' * 300}/saves"}
needs_full_device = pytest.mark.skipif(sys.platform != "linux", reason="/dev/full is Linux's")


@pytest.fixture
def party(home):
    store = opened(home)
    party_of_two(store)
    apply(party_of_two(store, "Вторник 火曜"), MASTER, seats.Join("Ζωή 王", 5))
    store.save()
    store.close()


def assert_refused(done, cause):
    assert (done.returncode, done.stdout or "", done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert len(done.stderr) < 400


@needs_full_device
@pytest.mark.parametrize("line", [*COMMANDS, "--help", "--version"])
def test_a_full_output_gets_one_line_and_status_2(line, party):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*PROGRAM, *line.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert_refused(done, "could not be written")


@needs_full_device
def test_the_status_is_2_though_the_complaint_cannot_be_written_either():
    with Path("/dev/full").open("wb") as full:
        assert subprocess.run([*PROGRAM, "stats"], stdout=full, stderr=full).returncode == 2


@pytest.mark.parametrize("line", ["stats", "parties", "ledger us"])
@pytest.mark.parametrize("name", UNNAMEABLE.values(), ids=UNNAMEABLE)
def test_a_command_refuses_a_home_that_cannot_be_named(line, name, tmp_path):
    assert_refused(command(*line.split(), cwd=tmp_path, TAVERN_DICE_HOME=name), "TAVERN_DICE_HOME")


@pytest.mark.parametrize("name", ["file", "file/saves"])
def test_stats_warns_of_a_file_in_the_way_and_prints_an_empty_record(name, tmp_path):
    (tmp_path / "file").touch()
    done = command("stats", "--json", cwd=tmp_path, TAVERN_DICE_HOME=name)
    (warning,) = done.stderr.splitlines()
    assert (done.returncode, '"rounds": 0' in done.stdout, "not a folder" in warning) == (0, True, True)


@pytest.mark.parametrize("line", ["odds", "replay giants 10 7 4 4"])
def test_a_command_that_reads_no_save_needs_no_home(line):
    done = command(*line.split(), TAVERN_DICE_HOME=next(iter(UNNAMEABLE.values())))
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("name", UNNAMEABLE.values(), ids=UNNAMEABLE)
def test_the_window_refuses_a_home_that_cannot_be_named(name, tmp_path):
    assert_refused(command(cwd=tmp_path, TAVERN_DICE_HOME=name, SDL_VIDEODRIVER="dummy"), "TAVERN_DICE_HOME")
    assert not list(tmp_path.iterdir())


def test_the_window_accepts_a_home_that_cannot_be_made_yet(home, monkeypatch):
    home.touch()
    monkeypatch.setenv("TAVERN_DICE_HOME", str(home / "saves"))
    assert check_name() == home / "saves"


def test_a_folder_that_cannot_be_listed_is_named(monkeypatch):
    def refuse(disk):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Disk, "names", refuse)
    with pytest.raises(BadInput, match="Permission denied"):
        commands.run(arguments.parse(["parties"]))


def test_names_in_any_script_come_through_a_pipe(party):
    assert "Ζωή 王: 5" in command("parties").stdout
    assert json.loads(command("parties", "--json").stdout)[1]["name"] == "Вторник 火曜"
    assert "Ζωή 王" in command("ledger", "вторник 火曜").stdout
    assert "Среда" in command("ledger", "Среда").stderr


def test_an_encoding_that_is_asked_for_is_used(party):
    assert r"\u738b: 5" in command("parties", PYTHONIOENCODING="ascii").stdout


def test_a_warning_with_no_standard_error_stays_out_of_the_output(home, monkeypatch, capsys):
    home.mkdir()
    (home / "party1.json").write_text("{")
    monkeypatch.setattr(sys, "stderr", None)
    commands.run(arguments.parse(["parties", "--json"]))
    output.give_up("unheard")
    assert capsys.readouterr().out == f"[]{os.linesep}"


def test_the_windows_app_says_why_it_stops_in_a_box():
    with (
        patch("ctypes.windll", create=True) as windows,
        patch.multiple(sys, platform="win32", frozen=True, stderr=None, create=True),
    ):
        output.give_up("no such folder")
    assert "no such folder" in windows.user32.MessageBoxW.call_args.args


NO_CONSOLE = """
import pygame, runpy, sys
from scenes.table.scene import Table
from scenes.shell.crash import Crash
def fault(table, seconds):
    raise KeyError('gremlin')
def shown(crash, seconds):
    open(mark, 'w').close()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
Table.update, Crash.update = fault, shown
sys.stdout = sys.stderr = None
mark = sys.argv.pop()
runpy.run_path('main.py')
"""


def test_a_crash_with_no_console_is_logged_and_shown(home, tmp_path):
    argv = [sys.executable, "-c", NO_CONSOLE, "--game", "vaults", tmp_path / "shown"]
    assert subprocess.run(argv, cwd=ROOT, timeout=60).returncode == 1
    assert "gremlin" in (home / "exports" / "crash.log").read_text(encoding="utf-8")
    assert (tmp_path / "shown").exists()


def test_the_title_is_up_before_anything_of_a_party_is_loaded():
    script = "import sys, scenes.shell.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "scenes.title" in loaded
    assert not [name for name in loaded if name.startswith(("chat", "remote", "play.party", "words.party"))]
