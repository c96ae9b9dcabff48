"""Which fields a document has. Each file records its own schema, so that a new field needs no migration."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Any, get_args

from play.fields import hints_of

Schema = dict[str, str]
"""For each saved dataclass, by name, the names of its fields with spaces between them."""
FieldSet = frozenset[tuple[str, str]]
"""Pairs of a dataclass's name and a field's."""


@cache
def dataclasses_in(kind: Any) -> frozenset[Any]:
    """Every dataclass that a value of this type can hold, at any depth."""
    own = [kind] if is_dataclass(kind) else []
    parts = hints_of(kind).values() if own else get_args(kind)
    return frozenset(own).union(*map(dataclasses_in, parts))


@cache
def schema_of(kind: Any) -> Schema:
    return dict(sorted((each.__name__, " ".join(hints_of(each))) for each in dataclasses_in(kind)))


def fields_in(schema: Schema) -> FieldSet:
    return frozenset((kind, field) for kind, names in schema.items() for field in names.split())


def is_mutable_dataclass(kind: Any) -> bool:
    return hasattr(kind, "__dataclass_params__") and not kind.__dataclass_params__.frozen


@cache
def fields_with_defaults(kind: Any) -> FieldSet:
    return frozenset(
        (each.__name__, field.name)
        for each in dataclasses_in(kind)
        for field in fields(each)
        if field.default is not MISSING or field.default_factory is not MISSING
    )
