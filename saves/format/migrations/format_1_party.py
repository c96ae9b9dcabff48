"""A format 1 party, as format 2 keeps it.

Format 1 named players where format 2 has ids, and did not mark the rows that an undo took back.
They are found again by going through the ledger as it was written.
"""

from typing import Any

from saves.format.migrations.damage import one_part

Tree = dict[str, Any]

COPPER = {"gold": 100, "silver": 10, "copper": 1}
PLAY = ("bet", "sit_out", "choose", "throw", "settle")


def migrate(tree: Tree) -> Tree:
    ids = {player["name"]: id_ for id_, player in enumerate(tree["now"]["players"])}
    table = {
        "coin": tree.pop("coin", None),
        "rules": {
            "house": tree.pop("rules", None),
            "least": tree.pop("least", None),
            "most": tree.pop("most", 0),
        },
        "real_dice": tree.pop("real_dice", None),
        "loans": [],
        "bank_base": None,
    }
    rows = tree["ledger"] if isinstance(tree.get("ledger"), list) else []
    for row in rows:
        with one_part():
            _row(row, ids, _coin(table))
    live: list[int] = []
    with one_part():
        live = _void_what_was_undone(rows)
    tree["now"] = _standing(tree["now"], table, rolling=bool(tree.get("granted")))
    with one_part():
        tree["past"] = _pasts(tree["past"], rows, live, ids, table)
    evenings = [{"date": "", "after_round": 0}]
    return tree | {"evenings": evenings, "active_at": 0, "pages": [], "sealed": 0, "seen": {}}


def _coin(table: Tree) -> str:
    return next((coin for coin in COPPER if coin == table["coin"]), "gold")


def _row(row: Tree, ids: dict[str, int], coin: str) -> None:
    net = int(row["detail"].removeprefix("net ")) if row["action"] == "settle" else None
    row |= {"player": ids.get(row["player"]), "name": row["player"], "coin": coin, "evening": 1}
    row |= {"moves": None, "net": net, "lines": [], "voided": False}


def _void_what_was_undone(rows: list[Tree]) -> list[int]:
    """Also counts each row's moves. Returns the numbers of the rows that stand."""
    live: list[int] = []
    owed = 0  # the rows that the undo being read has yet to write
    for number, row in enumerate(rows):
        if row["action"] not in ("undo", "reroll"):
            live.append(number)
            owed = 0
            continue
        row["voided"] = True
        if not owed:
            what = row["detail"] if row["action"] == "undo" else _rerolled(row["detail"])
            start = _start_of(what, rows, live)
            undone, live[start:] = [rows[each] for each in live[start:]], []
            changes: dict[str, int] = {}
            for each in undone:
                each["voided"] = True
                changes[each["name"]] = changes.get(each["name"], 0) + each["change"]
            owed = len({undone[0]["name"], *(name for name, change in changes.items() if change)})
        owed -= 1
    moves: dict[tuple[int, str], int] = {}
    for row in rows:
        if row["action"] in PLAY:
            key = (row["round"], row["name"])
            made = (
                len(row["detail"].split()) - 1 if row["action"] == "throw" else int(row["action"] == "choose")
            )
            row["moves"] = moves.get(key, 0) + made
            moves[key] = moves.get(key, 0) if row["voided"] else row["moves"]
    return live


def _rerolled(detail: str) -> str:
    """Whose die was rerolled. Only the house has dice of more than six sides."""
    return "dice" if detail.split()[0] in ("d4", "d6") else "house"


def _start_of(what: str, rows: list[Tree], live: list[int]) -> int:
    """Where among the live rows the last thing of this description begins."""
    word, faces = what.split()[0], what.removeprefix("roll of")
    action = {"bet": "bet", "sitting": "sit_out", "choice": "choose", "adjustment": "adjust"}.get(
        word, "throw"
    )
    details = {"roll": (f"dice{faces}", f"house{faces}"), "dice": ("dice",), "house": ("house",)}.get(
        word, ("",)
    )
    index = next(
        index
        for index in range(len(live) - 1, -1, -1)
        if (row := rows[live[index]])["action"] == action
        and (row["detail"] in details if word == "roll" else row["detail"].startswith(details))
    )
    first = rows[live[index]]
    if (
        first["detail"].startswith("house") and first["game"] != "vaults"
    ):  # one roll, with a row for each player
        for earlier in range(index - 1, -1, -1):
            row = rows[live[earlier]]
            if row["action"] not in ("throw", "settle"):
                break
            index = earlier
    return index


def _pasts(
    pasts: list[Tree], rows: list[Tree], live: list[int], ids: dict[str, int], table: Tree
) -> list[Tree]:
    migrated = []
    for past in reversed(pasts):
        start = _start_of(past["what"], rows, live)
        numbers, live = live[start:], live[:start]
        before, order = _standing(past["standing"], table), list(ids.values())
        migrated.append(
            {"what": past["what"], "player": ids[past["player"]], "before": before}
            | {"order": order, "rows": numbers, "voided": []}
        )
    return migrated[::-1]


def _standing(old: Tree, table: Tree, rolling: bool = False) -> Tree:
    """A bet that the house has yet to roll for becomes a wager, under the rules of the first of them."""
    rounds = [player["round"] for player in old["players"] if player["round"]]
    begun = any(rolling or round_["moves"] for round_ in rounds)
    players = []
    for id_, player in enumerate(old["players"]):
        answered, round_ = player.pop("answered"), player["round"]
        answer = round_["bet"] if round_ else 0 if answered else None
        won = player["won"] * COPPER[_coin(table)]
        players.append(
            player
            | {"id": id_, "won": won, "won_tonight": won, "sleights": 0, "check": None}
            | {"round": round_ if begun else None, "wager": None if begun else answer}
            | {"last_wager": answer if begun else player["last_bet"] if old["number"] > 1 else None}
        )
    agreed = table["rules"] | {"house": rounds[0]["terms"]["rules"]} if rounds and not begun else None
    return old | table | {"players": players, "number": old["number"] - (not begun), "agreed": agreed}
