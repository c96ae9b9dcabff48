"""The type that controls and scenes return. Its subclasses are in `ui.scene`, which imports the controls."""

from collections.abc import Callable


class Transition:
    """A transition asks the stack of scenes to make a change."""


Action = Callable[[], Transition | None]
