"""Brings plain JSON up to the current format, one version at a time.

Each step holds whatever its old format needs, frozen, and imports none of the game's rules.
"""

from typing import Any

from saves.format.migrations import old_round, to_format_2, to_format_3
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
    """Does what takes the game's rules: a format 1 party's granted reroll, and an old run's round."""
    try:
        if tree.get("granted"):
            _throw_granted(document, tuple(tree["granted"]))
        if round_ := ((tree.get("arcade") or {}).get("run") or {}).get("old_round"):
            old_round.adopt(document.arcade.run, round_)
    except DAMAGE as error:
        raise Damaged("its round in progress is impossible") from error


def _throw_granted(party: Any, faces: tuple[int, ...]) -> None:
    from play.party.moves import EnterHouseRoll, Throw  # the title is drawn without the parties

    player = party.now.playing[0]
    (EnterHouseRoll(player.id, faces[0]) if player.awaits_house else Throw(player.id, faces)).make(party)
