"""The real process: killed, crashed, and started in odd places."""

import os
import subprocess
import sys
import time
from random import Random

import pytest

from saves.store import Store
from tools import ROOT

VICTIM = [sys.executable, str(ROOT / "tests" / "saves" / "victim.py")]


def start(**options):
    env = os.environ | {"PYTHONPATH": str(ROOT)} | options.pop("env", {})
    return subprocess.Popen(VICTIM, stdout=subprocess.PIPE, text=True, env=env, **options)


@pytest.mark.parametrize("seed", range(2))
def test_a_kill_at_any_moment_leaves_a_whole_save_no_older_than_what_was_shown(seed):
    random = Random(seed)
    for _ in range(6):
        with start() as game:
            shown = [game.stdout.readline()]
            time.sleep(random.uniform(0, 0.3))
            game.kill()
            shown += game.stdout.read().split()
        store = Store.open()
        purse, record = store.profile.purse, store.profile.record
        assert store.ownership.owner
        store.close()
        assert (store.repairs, store.trouble) == ([], None)
        assert record.rounds >= int(shown[-1]) > 0
        assert purse.gold + purse.on_tables == 30 + purse.owed + purse.net


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder's place is Linux's")
def test_it_plays_and_saves_from_another_folder_with_an_odd_home_and_no_audio(tmp_path):
    home = tmp_path / "Zoë Ng 王"
    env = {"HOME": str(home), "XDG_DATA_HOME": "", "TAVERN_DICE_HOME": "", "SDL_AUDIODRIVER": "none"}
    with start(cwd=tmp_path, env=env) as game:
        assert int(game.stdout.readline()) > 0
        game.kill()
    assert (home / ".local" / "share" / "tavern-dice" / "save.json").exists()
    assert list(tmp_path.iterdir()) == [home]


CRASH = """
import pygame, runpy
from scenes.shell.app import App
from scenes.table.scene import Table
def fault(table, seconds):
    table.context.purse.gold = 77
    table.context.store.save()
    table.context.purse.gold = -1
    for kind in (pygame.MOUSEWHEEL, pygame.QUIT):
        pygame.event.post(pygame.event.Event(kind, y=1))
    raise KeyError('gremlin')
Table.update = fault
runpy.run_path('main.py')
"""


def test_an_unexpected_error_leaves_the_save_whole_and_says_where_the_log_is(home):
    done = subprocess.run(
        [sys.executable, "-c", CRASH, "--game", "vaults"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=60,
    )
    (log,) = home.rglob("crash*.log")
    assert done.returncode == 1
    assert str(log) in done.stderr
    assert "Traceback" not in done.stderr
    assert "gremlin" in log.read_text()
    store = Store.open()
    assert (store.profile.purse.gold, store.repairs) == (77, [])
    store.close()


INTERRUPT = """
import runpy, signal
from scenes.table.scene import Table
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupted(table, seconds):
    signal.raise_signal(signal.SIGINT)
    table.context.purse.gold = 77
Table.update = interrupted
runpy.run_path('main.py')
"""


def test_ctrl_c_lets_the_frame_finish_and_be_saved():
    argv = [sys.executable, "-c", INTERRUPT, "--game", "vaults"]
    done = subprocess.run(argv, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (130, "")
    store = Store.open()
    assert store.profile.purse.gold == 77
    store.close()
