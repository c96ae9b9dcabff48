"""A scene, and the moves that it may ask of the stack."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ui.intents import Intent, Key

if TYPE_CHECKING:
    from ui.controls import Ui


class Push:
    def __init__(self, *scenes: "Scene") -> None:
        self.scenes = scenes


@dataclass(frozen=True)
class Replace:
    scene: "Scene"


@dataclass(frozen=True)
class Pop:
    """Close this scene, and then let the one beneath do something."""

    then: "Action | None" = None


@dataclass(frozen=True)
class Quit:
    pass


Go = Push | Replace | Pop | Quit | None
Action = Callable[[], Go]


class Scene(ABC):
    overlay = False
    """Drawn over a still, dimmed picture of the scene beneath."""
    typing = False
    """Takes text, so Space is a letter and not a press of the highlighted button."""

    @property
    def lively(self) -> bool:
        """Something is moving that needs every frame."""
        return False

    def handle(self, intent: Intent) -> Go:
        """Take an intent that no control took."""
        return Pop() if intent is Key.BACK else None

    def update(self, seconds: float) -> Go:
        return None

    @abstractmethod
    def draw(self, ui: "Ui") -> None:
        """Draw the scene, and offer its controls to `ui`."""

    def resume(self) -> None:  # noqa: B027
        """The scene above has closed."""
