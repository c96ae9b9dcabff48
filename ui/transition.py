"""What a control or a scene answers with. `ui.scene` has the kinds, which controls need not know."""

from collections.abc import Callable


class Transition:
    """A change that the stack of scenes is asked to make."""


Action = Callable[[], Transition | None]
