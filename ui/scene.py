"""A scene, and the transitions that it may ask of the stack."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from pygame import FRect

from sounds.bank import Tune
from ui.controls import Ui
from ui.intents import Intent, Key
from ui.transition import Action, Transition


class Push(Transition):
    def __init__(self, *scenes: "Scene") -> None:
        self.scenes = scenes


@dataclass(frozen=True)
class Replace(Transition):
    scene: "Scene"


@dataclass(frozen=True)
class Pop(Transition):
    """Close this scene, and then let the one beneath do something."""

    then: Action | None = None


@dataclass(frozen=True)
class Quit(Transition):
    pass


class Scene(ABC):
    overlay = False
    """An overlay is drawn over a still, dimmed picture of the scene beneath."""
    typing = False
    """In a scene that takes text, Space is a letter and does not press the highlighted button."""
    welcomes = False
    """While such a scene is on top, a party's free seats go to whichever phones ask for them."""
    keeps_focus = True
    """If this is true, the keyboard's focus goes back to where it was when a scene above closes."""

    @property
    def lively(self) -> bool:
        """Say whether the scene is animating or working, and so needs the full frame rate."""
        return False

    @property
    def keeps_awake(self) -> bool:
        """Say whether the screensaver should stay away for as long as the scene is open."""
        return False

    @property
    def wheel(self) -> str:
        """Name what the mouse wheel, or a gamepad's bumpers, would change just now."""
        return ""

    @property
    def tune(self) -> Tune:
        """Return the music to play. An overlay keeps the music of the scene beneath."""
        return Tune.CALM

    @property
    def notice_box(self) -> FRect | None:
        """Return where a notice would hide nothing that matters, if the usual place would."""
        return None

    def intercepts(self, intent: Intent) -> bool:
        """Say whether `handle` should get this intent before any control can take it."""
        return False

    def handle(self, intent: Intent) -> Transition | None:
        """Take an intent that no control took."""
        return Pop() if intent is Key.BACK else None

    def update(self, seconds: float) -> Transition | None:
        return None

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draw the scene, and offer its controls to `ui`."""

    def resume(self) -> None:  # noqa: B027
        """This is called when the scene above has closed."""
