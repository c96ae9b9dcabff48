"""Format 2 to format 3."""

from typing import Any

from saves.format.migrations.damage import one_part
from saves.format.migrations.format_2_schema import SCHEMA

Tree = dict[str, Any]

FOR_AN_OLD_PURSE = 20
"""The favours that a format 1 run gets for the purse that it can no longer carry past dawn."""
MOST_FAVOURS = 25


def migrate(tree: Tree) -> Tree:
    with one_part():
        if "now" in tree:
            _party(tree)
        else:
            _run(tree["arcade"]["run"])
    return tree | {"schema": SCHEMA}


def _party(party: Tree) -> None:
    """An export counted the rows that it could not read as sealed, as a new ledger did the old one's."""
    restarted = party["ledger"] and party["ledger"][0]["action"] == "carry"
    party["lost_rows"] = 0 if party["pages"] or restarted else party["sealed"]


def _run(run: Tree) -> None:
    old_night, build = run.pop("old_night"), run["build"]
    run["earlier_rules"] = old_night is not None
    if old_night == run["night_number"] and run["phase"] in ("tables", "play"):
        build["favours"] = min(build["favours"] + FOR_AN_OLD_PURSE, MOST_FAVOURS)
    for dawn in run["dawns"]:
        for earning in dawn["earnings"]:
            earning["source"] = earning["source"].replace("old_gold", "excess")
    for effect in run["latest"]["terms"]["effects"] if run["latest"] else ():
        if effect.get("trick") == "house_reroll":
            effect["type"] = "house_reroll"
