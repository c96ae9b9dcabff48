import gc
import os
import random

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.update(OPENBLAS_NUM_THREADS="1")  # the tests already run on every core
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each game that a test starts compiles itself

import pytest
from hypothesis import settings

from scenes.shell.preload import Preloader
from sprites import art, dice, lettering, panels
from sprites.cache import SurfaceCache
from tools.gallery.driver import Driver

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
gc.set_threshold(20_000, 20)  # the tests hold much, and searching it as often as usual slows them

DRAWN = [(art, "scaled"), (art, "cover"), (dice, "render"), (lettering, "render"), (panels, "render")]
PICTURES = SurfaceCache(256 * 2**20)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real save."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TAVERN_DICE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def downloads(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("downloads")
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: folder)
    return folder


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """Each test always gets the same faces and the same tumbles."""
    random.seed(request.node.name)
    monkeypatch.setattr("play.chance.urandom", random.Random(request.node.name).randbytes)
    monkeypatch.setattr("words.common.characters._unsaid", {})  # these decide how much is drawn from `random`
    monkeypatch.setattr("words.table.opponents._last_said", {})


@pytest.fixture
def preloading():
    """A test that asks for this starts as a player's game does, with the preloader and nothing drawn."""


def remembered(draw):
    """The same arguments give the same picture, and a copy of it is quicker than drawing it again."""

    def copy(*arguments):
        return PICTURES.get((draw, arguments), lambda: draw(*arguments)).copy()

    return copy


@pytest.fixture
def launch(home, request, monkeypatch):
    """Starts the game with some arguments. Starting it again closes the copy before."""
    running = []
    if "preloading" not in request.fixturenames:
        monkeypatch.setattr(Preloader, "work", lambda self, seconds: None)
        for module, name in DRAWN:
            monkeypatch.setattr(module, name, remembered(getattr(module, name)))

    def start(*argv, store=None):
        while running:
            running.pop().close()
        size = () if "--size" in argv else ("--size", "640x360")
        running.append(Driver(home, *argv, *size, store=store))
        return running[-1]

    yield start
    for driver in running:
        driver.close()
