"""A scene, and the transitions that it may ask of the stack."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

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
    """Drawn over a still, dimmed picture of the scene beneath."""
    typing = False
    """Takes text, so Space is a letter and not a press of the highlighted button."""
    keeps_focus = True
    """When a scene above it closes, the highlight goes back to where it had been steered."""

    @property
    def lively(self) -> bool:
        """Something is moving that needs every frame."""
        return False

    @property
    def wheel(self) -> str:
        """What the wheel, or a gamepad's bumpers, would change just now."""
        return ""

    @property
    def tune(self) -> Tune:
        """The music to play. An overlay keeps that of the scene beneath."""
        return Tune.CALM

    def intercepts(self, intent: Intent) -> bool:
        """Whether to have this intent before any control can take it."""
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
        """The scene above has closed."""
