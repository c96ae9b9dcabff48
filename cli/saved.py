"""What a command makes of a saved file that has a fault."""

from typing import TypeVar

from cli.errors import BadInput
from cli.output import warn
from saves.reading import Reading

T = TypeVar("T")


def recovered(reading: Reading[T], name: str) -> T | None:
    """None if there is no such file. Raises `BadInput` if none of it can be read."""
    if reading.fault:
        trouble = f"{name} could not be read: {reading.fault}"
        if reading.value is None:
            raise BadInput(trouble)
        warn(f"{trouble}; this is what could be recovered")
    return reading.value
