"""What a saved dataclass's declaration says about it."""

from dataclasses import Field, fields
from functools import cache
from typing import Any, get_type_hints


def saved_fields(kind: Any) -> list[Field[Any]]:
    """A field that is left out of `__init__` is derived, and is not saved."""
    return [field for field in fields(kind) if field.init]


@cache
def hints_of(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in saved_fields(kind)}


def is_mutable_dataclass(kind: Any) -> bool:
    return hasattr(kind, "__dataclass_params__") and not kind.__dataclass_params__.frozen
