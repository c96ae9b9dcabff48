"""Builds as much of a damaged document as can be read, knowing only its type hints.

Lists, dictionaries and mutable dataclasses are mended a part at a time. Anything else (a round, a
score, the run) is read whole or not at all. A part that cannot be read comes from the backup, if
that agrees with the rest; otherwise it gets its default, or is left out of its list or dictionary.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import MISSING, Field, dataclass, is_dataclass
from enum import Enum, auto
from itertools import combinations
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from saves.format.codec import Damaged, build
from saves.format.shapes import hints_of, is_mutable_dataclass, saved_fields

Path = tuple[str | int, ...]
"""The fields, keys and indices that lead to a part."""

MOST_AT_ODDS = 2
"""How many readable parts of one dataclass may be given up because they contradict the rest."""


class Remedy(Enum):
    BACKUP = auto()
    """The part is as it was one save earlier."""
    RESET = auto()
    IGNORED = auto()
    """It was nothing that the game knows."""


class Loss(NamedTuple):
    path: Path
    remedy: Remedy
    refund: int | None = None
    """For a round that was reset, the stake that went back to the purse. None if it is not known."""


@dataclass(frozen=True)
class Care:
    """What a field's type does not say about mending it."""

    agrees_with: tuple[str, ...] = ()
    """The backup's value is used only if these other fields are the same in the backup."""
    vital: bool = False
    """Its default would be a lie: without it, the dataclass that holds it is lost."""
    whole: bool = False
    """A list that is no use with a gap in it."""


Cares = Mapping[tuple[type, str], Care]


class Mended(NamedTuple):
    value: Any
    losses: list[Loss]


def salvage(kind: type, tree: dict[str, Any], backup: object, cares: Cares) -> Mended:
    """Raises `Damaged` if too little is left. `backup` is the backup's tree, or `MISSING`."""
    unknown: list[Loss] = []
    known = _without_unknown_fields(kind, tree, (), unknown)
    value, losses = _Mender(cares).mend(kind, known, _without_unknown_fields(kind, backup, (), []), ())
    return Mended(value, losses + unknown)


class _Mender:
    """Throughout, `raw` is a part's JSON and `spare` the same in the backup. Either may be `MISSING`."""

    def __init__(self, cares: Cares) -> None:
        self._cares = cares

    def mend(self, kind: Any, raw: Any, spare: Any, path: Path, whole: bool = False) -> Mended:
        """The part as it is, or mended, or else from the backup."""
        try:
            return Mended(_build(kind, raw, path), [])
        except Damaged:
            with suppress(Damaged):
                if not whole and (mended := self._by_parts(kind, raw, spare, path)):
                    return mended
            if path:
                with suppress(Damaged):
                    return Mended(_build(kind, spare, path), [Loss(path, Remedy.BACKUP)])
            raise

    def _by_parts(self, kind: Any, raw: Any, spare: Any, path: Path) -> Mended | None:
        if get_origin(kind) is list and isinstance(raw, list):
            return self._list(get_args(kind)[0], raw, spare, path)
        if get_origin(kind) is dict and isinstance(raw, dict):
            return self._dict(kind, raw, spare, path)
        if is_mutable_dataclass(kind) and isinstance(raw, dict):
            return self._dataclass(kind, raw, spare, path)
        return None

    def _list(self, item_kind: Any, raw: list[Any], spare: Any, path: Path) -> Mended:
        items, losses = [], []
        in_step = True  # whether the backup's list has had the same items in the same places so far
        for index, item in enumerate(raw):
            twin = _at(spare, index)
            usable = in_step and twin != _at(raw, index + 1)
            try:
                value, lost = self.mend(item_kind, item, twin if usable else MISSING, (*path, index))
            except Damaged:
                losses.append(Loss((*path, index), Remedy.RESET))
                in_step = False
            else:
                items.append(value)
                losses += lost
                in_step &= bool(lost) or item == twin
        return Mended(items, losses)

    def _dict(self, kind: Any, raw: dict[str, Any], spare: Any, path: Path) -> Mended:
        key_kind, item_kind = get_args(kind)
        items, losses = {}, []
        for key, item in raw.items():
            try:
                built_key = _build(key_kind, key, path)
                items[built_key], lost = self.mend(item_kind, item, _at(spare, key), (*path, key))
            except Damaged:
                lost = [Loss((*path, key), Remedy.RESET)]
            losses += lost
        return Mended(items, losses)

    def _dataclass(self, kind: Any, raw: dict[str, Any], spare: Any, path: Path) -> Mended:
        values, losses, spares = {}, [], {}
        for field in saved_fields(kind):
            name, care = field.name, self._care(kind, field)
            agrees = all(_at(raw, other) == _at(spare, other) for other in care.agrees_with)
            spares[name] = _at(spare, name) if agrees else MISSING
            try:
                hint = hints_of(kind)[name]
                values[name], lost = self.mend(hint, _at(raw, name), spares[name], (*path, name), care.whole)
            except Damaged:
                if care.vital or _default(field) is MISSING:
                    raise
                values[name], lost = _default(field), [Loss((*path, name), Remedy.RESET)]
            losses += lost
        with suppress(ValueError):
            return Mended(kind(**values), losses)
        built, given_up = _reconcile(kind, values, list(self._concessions(kind, values, spares)))
        return Mended(built, losses + [Loss((*path, *loss.path), loss.remedy) for loss in given_up])

    def _concessions(self, kind: Any, values: dict[str, Any], spares: dict[str, Any]) -> Iterator["_Change"]:
        """What might be given up to end a contradiction, the smallest and the last-declared first."""
        optional = [field for field in reversed(saved_fields(kind)) if not self._care(kind, field).vital]
        for name in (field.name for field in optional if get_origin(hints_of(kind)[field.name]) is dict):
            for key in values[name]:
                with suppress(Damaged):
                    item = _build(get_args(hints_of(kind)[name])[1], _at(spares[name], key), ())
                    yield _Change(Loss((name, key), Remedy.BACKUP), item)
                yield _Change(Loss((name, key), Remedy.RESET), MISSING)
        for field in optional:
            with suppress(Damaged):
                value = _build(hints_of(kind)[field.name], spares[field.name], ())
                yield _Change(Loss((field.name,), Remedy.BACKUP), value)
            if (default := _default(field)) is not MISSING:
                yield _Change(Loss((field.name,), Remedy.RESET), default)

    def _care(self, kind: type, field: Field[Any]) -> Care:
        return self._cares.get((kind, field.name), Care())


class _Change(NamedTuple):
    """Another value for a field, or for one entry of a field's dictionary."""

    loss: Loss
    value: Any

    def made_to(self, values: dict[Any, Any]) -> dict[Any, Any]:
        name, *keys = self.loss.path
        if not keys:
            return values | {name: self.value}
        entries = values[name] | {keys[0]: self.value}
        return values | {name: {key: item for key, item in entries.items() if item is not MISSING}}


def _reconcile(kind: Any, values: dict[str, Any], concessions: list[_Change]) -> Mended:
    """Make the fewest changes after which the dataclass accepts fields that are each readable alone."""
    for number in range(1, MOST_AT_ODDS + 1):
        for changes in combinations(concessions, number):
            trial = values
            for change in changes:
                trial = change.made_to(trial)
            with suppress(ValueError):
                return Mended(kind(**trial), [change.loss for change in changes])
    raise Damaged("its parts contradict each other")


def _without_unknown_fields(kind: Any, raw: Any, path: Path, found: list[Loss]) -> Any:
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _without_unknown_fields(args[0], raw, path, found)
    if origin in (Union, UnionType) and isinstance(raw, dict):
        meant = [o for o in args if is_dataclass(o) and getattr(o, "TAG", None) in (None, raw.get("type"))]
        return _without_unknown_fields(meant[0], raw, path, found) if meant else raw
    if origin in (list, tuple) and isinstance(raw, list):
        return [_without_unknown_fields(args[0], item, (*path, i), found) for i, item in enumerate(raw)]
    if origin is dict and isinstance(raw, dict):
        return {key: _without_unknown_fields(args[1], item, (*path, key), found) for key, item in raw.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(raw, dict):
        hints = hints_of(kind) | ({"type": str} if hasattr(kind, "TAG") else {})
        found += [Loss((*path, name), Remedy.IGNORED) for name in raw if name not in hints]
        known = hints.keys() & raw.keys()
        return {name: _without_unknown_fields(hints[name], raw[name], (*path, name), found) for name in known}
    return raw


def _build(kind: Any, raw: Any, path: Path) -> Any:
    where = next((step for step in reversed(path) if isinstance(step, str)), "save")
    if raw is MISSING:
        raise Damaged(f"it lacks '{where}'")
    return build(kind, raw, where)


def _at(raw: Any, key: str | int) -> Any:
    if isinstance(raw, dict):
        return raw.get(key, MISSING)
    return raw[key] if isinstance(raw, list) and isinstance(key, int) and key < len(raw) else MISSING


def _default(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()
