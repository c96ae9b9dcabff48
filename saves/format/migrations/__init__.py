"""Brings plain JSON up to the current format, one version at a time.

Each module holds whatever its old format needs, frozen, and imports none of the game's rules.
"""

from typing import Any

from saves.format.migrations import to_format_2, to_format_3
from saves.format.migrations.damage import DAMAGE
from saves.format.values import Damaged

_STEPS = (to_format_2.migrate, to_format_3.migrate)
VERSION = len(_STEPS) + 1


def migrate(tree: dict[str, Any], version: int) -> dict[str, Any]:
    try:
        for step in _STEPS[version - 1 :]:
            tree = step(tree)
    except DAMAGE as error:
        raise Damaged("it is not in the shape of its format") from error
    return tree


def finish(document: Any, tree: dict[str, Any]) -> None:
    """Makes the throw that a format 1 party had granted as a reroll, and had not yet made."""
    try:
        if tree.get("granted"):
            document.throw(tree["granted"])
    except DAMAGE as error:
        raise Damaged("its granted reroll is impossible") from error
