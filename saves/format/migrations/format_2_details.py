"""Format 2 wrote a row's detail and an undo's label in English. Those that the game must read become data."""

import re
from typing import Any

Tree = dict[str, Any]

CHOICES = ("walk", "deeper", "crowbar", "barehanded", "stand", "split", "legendary")
LABELS = {
    "sitting out": "sit_out",
    "repeated bets": "same_again",
    "start of the round": "begin",
    "sleight": "sleight",
    "corrected bet": "change_bet",
    "late bet": "deal_in",
    "move taken back": "take_back",
    "adjustment": "adjust",
    "change of the bank": "bank",
    "change to gold": "coin",
    "change to silver": "coin",
    "change to copper": "coin",
    "change of game": "game",
    "change of limits": "limits",
    "change of house rules": "rules",
    "change of real dice": "real_dice",
    "joining": "join",
    "leaving": "leave",
    "new name": "rename",
    "new colour": "recolour",
    "change of seat": "move_seat",
    "skill": "skill",
}
_NUMBER = r"[1-9]\d{0,2}"
_FACES = rf"((?: {_NUMBER})+)"
_THROW, _ROLL = re.compile(f"(house|dice){_FACES}"), re.compile(f"(house )?roll of{_FACES}")
_SLEIGHT = re.compile(
    rf"(tip|flick) die ({_NUMBER})"
    rf"(?: \(check ({_NUMBER})(?:([+-]\d+) against ({_NUMBER}))?: (?:caught|unseen)\))?(?: to ({_NUMBER}))?"
)
_SUM = re.compile(r"(bet|transfer|loan|repay)(?:ment)? of (\d+)")
_CHANGE = re.compile(rf"change of the (house's )?d({_NUMBER}) from ({_NUMBER}) to ({_NUMBER})")


def detail(row: Tree) -> Tree | None:
    """Any other detail stays as it was written."""
    action, text = row["action"], row["detail"]
    if text == "" or (action == "settle" and row["net"] is not None and text == f"net {row['net']:+}"):
        return None
    if action == "throw" and (match := _THROW.fullmatch(text)):
        return _rolled(match[2], match[1] == "house")
    if action == "choose" and text in (*CHOICES, "let_lie"):
        return _chose(text)
    if action == "sleight" and (match := _SLEIGHT.fullmatch(text)):
        die, roll, bonus, difficulty, side = (int(each) if each else None for each in match.groups()[1:])
        check = {"bonus": bonus, "difficulty": difficulty, "entered": False} if difficulty else None
        return {
            "type": "cheated",
            "tip": match[1] == "tip",
            "die": die,
            "side": side,
            "roll": roll,
            "check": check,
        }
    if action == "rules":
        return {"type": "ruled", "settings": "" if text == "as published" else text}
    return {"type": "remark", "text": text}


def deed(label: str) -> Tree:
    if match := _SUM.fullmatch(label):
        return {"did": match[1], "gold": int(match[2])}
    if match := _ROLL.fullmatch(label):
        return {"did": "throw", "move": _rolled(match[2], bool(match[1]))}
    if label.startswith("choice to "):
        return {"did": "choice", "move": _chose(label.removeprefix("choice to "))}
    if match := _CHANGE.fullmatch(label):
        sides, was, now = map(int, match.groups()[1:])
        move = {"type": "die_changed", "sides": sides, "by_house": bool(match[1]), "was": was, "now": now}
        return {"did": "change_die", "move": move}
    return {"did": LABELS.get(label, "change")}


def _rolled(faces: str, by_house: bool) -> Tree:
    return {"type": "rolled", "faces": list(map(int, faces.split())), "by_house": by_house}


def _chose(word: str) -> Tree:
    return {"type": "chose", "choice": word if word in CHOICES else None}
