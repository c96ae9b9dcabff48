"""Format 1 to format 2."""

from typing import Any


def migrate(tree: dict[str, Any]) -> dict[str, Any]:
    return tree
