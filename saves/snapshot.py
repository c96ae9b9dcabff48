"""A cheap copy of a document, to notice changes by and to write from while play goes on."""

from copy import copy
from typing import Any

from play.fields import hints_of
from saves.format.schema import is_mutable_dataclass


def snapshot(value: Any) -> Any:
    """Copies whatever can change, and shares the rest, so that comparing with it is quick too."""
    if isinstance(value, list):
        # A list's items are of one kind, and a long ledger's are frozen.
        return [snapshot(item) for item in value] if value and _can_change(value[0]) else value.copy()
    if isinstance(value, dict):
        return {key: snapshot(item) for key, item in value.items()}
    if not _can_change(value):
        return value
    twin = copy(value)
    for name in hints_of(value.__class__):
        setattr(twin, name, snapshot(getattr(value, name)))
    return twin


def _can_change(value: object) -> bool:
    return isinstance(value, list | dict) or is_mutable_dataclass(type(value))
