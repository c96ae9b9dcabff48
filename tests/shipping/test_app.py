"""The packaged app, unpacked far from the checkout and played in a real window with no Python to be found."""

import json
import platform
import shutil
import subprocess
import sys
import tarfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.request import urlopen

import pytest

from chat import webhook
from cli import __version__
from tests.chat.mock_discord import MockDiscord
from tests.remote.helpers import Phone
from tests.saves.helpers import opened, party_of_two
from tools import ROOT, package

pytestmark = [pytest.mark.shipping, pytest.mark.skipif(sys.platform != "linux", reason="it needs Xvfb")]


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return package.build(tmp_path_factory.mktemp("build"))


@pytest.fixture(scope="module")
def app(archive, tmp_path_factory):
    folder = tmp_path_factory.mktemp("Zoë's games 王")
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    return folder / "tavern-dice"


@pytest.fixture(scope="module")
def display():
    argv = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


class Player:
    def __init__(self, app, display, home, folder):
        self._program, self._folder = app / "tavern-dice", folder
        self._env = {"PATH": str(folder), "HOME": str(folder), "DISPLAY": display, "LANG": "C.UTF-8"}
        self._env |= {"TAVERN_DICE_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}

    def command(self, *argv):
        return subprocess.check_output([self._program, *argv], cwd=self._folder, env=self._env, text=True)

    def xdotool(self, *argv):
        subprocess.run([shutil.which("xdotool"), *argv], env=self._env, check=True, timeout=30)

    @contextmanager
    def playing(self, *argv):
        argv = [self._program, *argv]
        with subprocess.Popen(
            argv, cwd=self._folder, env=self._env, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as game:
            try:
                window = ["search", "--sync", "--onlyvisible", "--class", "tavern-dice"]
                self.xdotool(*window, "windowfocus", "mousemove", "2", "2")
                yield game
            finally:
                game.terminate()
                complaints = game.communicate(timeout=30)[1]
        assert game.returncode == 0, complaints


@pytest.fixture
def player(app, display, home, tmp_path):
    return Player(app, display, home, tmp_path)


def test_the_archive_is_one_small_folder(archive):
    assert archive.name == package.archive_name("linux", platform.machine())
    assert archive.stat().st_size < 50_000_000
    with tarfile.open(archive) as tar:
        names = set(tar.getnames())
    assert {name.split("/")[0] for name in names} == {"tavern-dice"}
    assert {"tavern-dice/tavern-dice.png", "tavern-dice/_internal/certifi/cacert.pem"} <= names
    for pattern in ("sounds/*.ogg", "sprites/baked/*", "sprites/fonts/*"):
        assets = {f"tavern-dice/_internal/{path.relative_to(ROOT)}" for path in ROOT.glob(pattern)}
        assert assets and assets <= names


def test_all_that_it_bundles_has_a_licence(app):
    index = (app / "licences" / "README.txt").read_text(encoding="utf-8")
    libraries = [path.name for path in app.rglob("lib*.so*") if not path.name.startswith("libpython")]
    assert libraries
    works = [
        "Python",
        "The fonts",
        "pygame-ce",
        "pymunk",
        "cffi",
        "platformdirs",
        "aiohttp",
        "segno",
        "certifi",
        "libSDL2",
        *libraries,
    ]
    for work in works:
        line = next(line for line in index.splitlines() if line.startswith(work) and ": " in line)
        for name in line.partition(": ")[2].split(", "):
            assert (app / "licences" / name).stat().st_size > 100
    assert "chipmunk.txt" in index


def test_its_commands_work(player):
    assert player.command("--version") == f"tavern-dice {__version__}\n"
    assert player.command("replay", "giants", "10", "6", "4", "4").endswith("net +20\n")
    assert json.loads(player.command("odds", "--json"))["pickpocket"] == {"return": "1/20"}
    assert json.loads(player.command("parties", "--json")) == []


def test_it_hosts_phones(player, home):
    store = opened(home)
    party_of_two(store)
    store.close()
    with player.playing("host", "Tuesday", "--bind", "127.0.0.1", "--port", "0") as game:
        link = game.stdout.readline().decode().split()[-1]
        with urlopen(link, timeout=30) as page:
            assert b"Amount" in page.read()
        phone = Phone(link, lambda: None)
        phone.sit("Wren")
        assert not phone.bet("7")["refused"]
        phone.close()
    assert json.loads(player.command("parties", "--json"))[0]["players"][1]["gold"] == 33


def test_it_posts_to_the_chat(player, home):
    with closing(MockDiscord()) as discord:
        store = opened(home)
        document = store.parties.document_of(party_of_two(store))
        webhook.write(store.storage, document, webhook.Webhook(discord.address))
        store.close()
        with player.playing("host", "Tuesday", "--bind", "127.0.0.1", "--port", "0") as game:
            phone = Phone(game.stdout.readline().decode().split()[-1], lambda: None)
            phone.sit("Wren")
            gift = next(
                each for each in phone.panel["pay"]["payees"][0]["buttons"] if each["label"] == "Give"
            )
            assert not phone.send(gift["message"] | {"amount": "7"})["refused"]
            phone.until(lambda: "Krag, +7" in discord.text)
            phone.close()


def test_it_plays_and_saves_with_only_its_own_python_and_sdl(player, app, home):
    files, deadline = sorted(app.rglob("*")), time.monotonic() + 90
    with player.playing("--game", "giants") as game:
        while json.loads(player.command("stats", "--json"))["rounds"] < 2:
            assert time.monotonic() < deadline
            assert not list(home.rglob("crash*.log"))
            player.xdotool("key", "--delay", "300", "space", "space")
        mapped = Path(f"/proc/{game.pid}/maps").read_text(encoding="utf-8").splitlines()
    loaded = {Path(line[line.index("/") :]) for line in mapped if "libSDL2-" in line or "libpython" in line}
    assert len(loaded) == 2
    assert all(path.is_relative_to(app) for path in loaded)
    assert any("_ctypes" in line for line in mapped), "it presents only what has changed"
    assert sorted(app.rglob("*")) == files
