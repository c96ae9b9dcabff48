"""An action with arguments that can be compared, for the buttons of a `Part`."""

from collections.abc import Callable
from typing import ParamSpec

from ui.transition import Transition

P = ParamSpec("P")


class Call:
    """Works like `functools.partial`, but equals any other call of the same function and arguments."""

    def __init__(self, function: Callable[P, Transition | None], *args: P.args, **kwargs: P.kwargs) -> None:
        self._call = (function, args, kwargs)

    def __call__(self) -> Transition | None:
        function, args, kwargs = self._call
        return function(*args, **kwargs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Call) and self._call == other._call
