"""Loading what the next screens will need, in frames in which nothing is moving.

Preloading only fills caches. A screen that opens before it has finished loads what it lacks, and looks
the same.
"""

from itertools import product
from string import ascii_letters, digits

from play.run.content.characters import CHARACTERS
from rules.catalogue import GAMES
from rules.odds import Task
from scenes.common.incremental import SLICE, IncrementalTask
from sounds.bank import EFFECTS, SoundBank
from sprites import art, lettering
from sprites.theme import BODY, LABEL, STRONG
from ui.scene import Scene
from ui.stack import Stack
from words.table.opponents import DEALER

PICTURES = (
    *("room", "planks", "weave", "vellum", "candlelight", "set-door", "theatre", "barrel", "lender"),
    *(name for game in GAMES for name in (f"theatre-{game}", f"table-{game}", f"{game}-backdrop")),
    *(f"{who}-{part}" for who in (DEALER, *CHARACTERS) for part in ("body", "head", "idle")),
)
"""The large pictures of the screens nearest the title. Together they fit in the cache of `art.original`."""
FONTS = tuple(product((BODY.face, STRONG.face, LABEL.face), range(13, 24)))
"""Most text is set in one of these faces and sizes."""


class Preloader:
    def __init__(self, stack: Stack, sounds: SoundBank) -> None:
        self._stack, self._sounds = stack, sounds
        self._scene: Scene = stack.top
        self._task = IncrementalTask(self._load())

    def work(self, seconds: float) -> None:
        """Load for about so long. Each new screen starts it again, since it may have evicted something."""
        if self._stack.top is not self._scene:
            self._scene, self._task = self._stack.top, IncrementalTask(self._load())
        self._task.work(min(seconds, SLICE))  # a step that begins late would run over the frame

    def _load(self) -> Task[bool]:
        for name in PICTURES:
            art.original(name)
            yield
        for face, size in FONTS:
            lettering.preload(face, round(size * self._stack.ui.canvas.scale), ascii_letters + digits)
            yield
        for path in EFFECTS:
            self._sounds.preload(path)
            yield
        return True
