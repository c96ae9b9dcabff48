"""The buttons and forms that a page shows. Each button carries the stamped command that it sends."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from play.party.command import Command, Stamp
from play.party.state import Party
from remote.messages import Order
from saves.format.values import plain
from words.common.numbers import signed

Json = dict[str, Any]


def order(party: Party, command: Command) -> Json:
    """The message that gives this command, for the party as it is now."""
    return _order(command, command.moment(party))


@lru_cache(maxsize=512)
def _order(command: Command, stamp: Stamp) -> Json:
    return {"type": Order.TAG, "command": plain(replace(command, stamp=stamp))}


def button(label: str, message: Json | None, note: str = "", primary: bool = False) -> Json:
    """One with no message is disabled, and its note says why."""
    return {"label": label, "note": note, "message": message, "primary": primary}


def submit(
    party: Party, label: str, command: Command, *takes: str, note: str = "", primary: bool = False
) -> Json:
    """A form's button. The page puts the fields that it `takes` into its message."""
    return button(label, order(party, command), note, primary) | {"takes": takes}


def typed(name: str, label: str, value: object = "") -> Json:
    """`name` is that of a text field of `Order`."""
    return {"name": name, "label": label, "value": str(value)}


def choice(path: str, label: str, options: Iterable[tuple[object, str]], value: object) -> Json:
    """`path` leads to a field of the command, with dots between names. Each option is a value and a label."""
    return {"name": path, "label": label, "value": value, "options": list(options)}


def number(path: str, label: str, allowed: range, value: int) -> Json:
    return choice(path, label, _numbers(allowed), value)


@lru_cache
def _numbers(allowed: range) -> list[tuple[object, str]]:
    return [(each, signed(each) if allowed[0] < 0 else str(each)) for each in allowed]


def form(
    id_: str,
    title: str,
    text: str = "",
    fields: Iterable[Json] = (),
    buttons: Iterable[Json] = (),
    urgent: bool = False,
) -> Json:
    """An urgent form stands open above the dice. Any other is folded away under the table."""
    return {
        "id": id_,
        "title": title,
        "text": text,
        "fields": list(fields),
        "buttons": list(buttons),
        "urgent": urgent,
    }
