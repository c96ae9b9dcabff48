"""Format 2 to format 3."""

from typing import Any

from saves.format.migrations import format_2_details
from saves.format.migrations.damage import one_part
from saves.format.migrations.format_2_schema import SCHEMA

Tree = dict[str, Any]

FOR_AN_OLD_PURSE = 20
"""The favours that a format 1 run gets for the purse that it can no longer carry past dawn."""
MOST_FAVOURS = 25
NO_HAZARD = 99
MORE_DICE = {4: {2: "gold"}, 8: {5: "silver"}, 12: {6: "gold", 8: "ruby"}}
"""The dice that join a run's two in its pouch, and the settings in their faces."""
SMITHS_OWN_WORK = 9
DRAGON, NIGHTS = 3, 7
"""Dragon was the highest stakes, so a win there unlocked nothing."""


def migrate(tree: Tree) -> Tree:
    if "now" in tree:
        with one_part():
            _party(tree)
        _rows(tree.get("ledger"))
        with one_part():
            for past in tree["past"]:
                past["what"] = format_2_details.deed(past["what"])
    elif "rows" in tree:
        _rows(tree["rows"])
    else:
        with one_part():
            _scores(tree["arcade"])
        with one_part():
            _run(tree["arcade"]["run"], tree["arcade"]["runs"])
    return tree | {"schema": SCHEMA}


def _party(party: Tree) -> None:
    """An export counted the rows that it could not read as sealed, as a new ledger did the old one's."""
    restarted = party["ledger"] and party["ledger"][0]["action"] == "carry"
    party["lost_rows"] = 0 if party["pages"] or restarted else party["sealed"]


def _rows(rows: Any) -> None:
    with one_part():
        for row in rows:
            row["detail"] = format_2_details.detail(row)


def _scores(arcade: Tree) -> None:
    if any(score["stakes"] == DRAGON and score["nights"] >= NIGHTS for score in arcade["scores"]):
        arcade["unlocked"] = DRAGON + 1
    earlier = [*arcade["old_scores"], *arcade["scores"]]
    arcade["old_scores"], arcade["scores"] = sorted(earlier, key=lambda score: -score["score"]), []


def _run(run: Tree, number: int) -> None:
    old_night, build = run.pop("old_night"), run["build"]
    run["earlier_rules"], run["number"] = True, max(1, number)
    used = run["tonight"]["used"]
    run["tonight"]["touches"] = sum(times for source, times in used.items() if source != "horseshoe")
    run["tonight"]["risks"] = used.get("risk", 0)
    if old_night == run["night_number"] and run["phase"] in ("tables", "play"):
        build["favours"] = min(build["favours"] + FOR_AN_OLD_PURSE, MOST_FAVOURS)
    for dawn in run["dawns"]:
        for earning in dawn["earnings"]:
            earning["source"] = earning["source"].replace("old_gold", "excess")
    _pouch(run)
    _put_round_aside(run)
    run["guided"] &= run["night_number"] > 1
    for night in run["nights"]:
        for effect in (each for offer in night["offers"] for each in offer["terms"]["effects"]):
            if effect["source"] == "rust":
                effect["by"] = NO_HAZARD


def _pouch(run: Tree) -> None:
    build = run["build"]
    worked = sum(
        face != {"number": side, "setting": None} for die in build["dice"] for side, face in enumerate(die, 1)
    )
    build["worked"] = max(0, worked - (SMITHS_OWN_WORK if run["character_id"] == "smith" else 0))
    more = (
        [{"number": number, "setting": settings.get(number)} for number in range(1, sides + 1)]
        for sides, settings in MORE_DICE.items()
    )
    build["dice"] = [{"faces": faces} for faces in (*build["dice"], *more)]


def _put_round_aside(run: Tree) -> None:
    """Its moves answer questions that the table no longer asks. `old_round` takes up one that is under way.

    The trail has the purse as each round left it, so the two differ just while a stake is on the table.
    """
    round_, run["latest"] = run["latest"], None
    if round_ and run["phase"] == "play" and run["purse"] != run["trail"][-1]:
        run["old_round"] = round_
