"""Brings plain JSON up to the current format, one version at a time.

Each module holds whatever its old format needs, frozen, and imports nothing of the game.
"""

from typing import Any

from saves.format.migrations import to_format_2

_STEPS = (to_format_2.migrate,)
VERSION = len(_STEPS) + 1


def migrate(tree: dict[str, Any], version: int) -> dict[str, Any]:
    for step in _STEPS[version - 1 :]:
        tree = step(tree)
    return tree
