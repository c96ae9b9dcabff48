"""Every outcome's name, and why it came about."""

from rules.house import HouseRules
from rules.machine import Kind
from rules.vaults import TRAPS
from words.numbers import spans

NAMES = {
    Kind.NUMBER: "Play goes on",
    Kind.MIMIC: "A Mimic",
    Kind.TRAPDOOR: "Trapdoor",
    Kind.TRAP: "A trap",
    Kind.OPENED: "It opens",
    Kind.LOCKED: "The lock holds",
    Kind.KICK: "The Kick",
    Kind.SNAKE: "The Snake",
    Kind.MAW: "The Maw",
    Kind.KNEE: "On the Knee",
    Kind.TOPPLED: "A hit",
    Kind.SHORT: "Too short",
    Kind.SAP: "The Sap",
    Kind.WATCH: "The Watch",
    Kind.LIFT: "A clean lift",
    Kind.COINS: "Loose coins",
    Kind.NEAR: "A near miss",
    Kind.MISS: "A fumble",
}
LEGENDARY = "Legendary! Four hands at once"


def ambushes(rules: HouseRules) -> str:
    return spans(range(1, rules.ambush_to + 1))


def busts(rules: HouseRules) -> str:
    return spans(range(min(rules.bust_from, 12), 13), "and")


def traps(rules: HouseRules) -> str:
    totals = {vault: total + rules.trap_slack for vault, total in TRAPS.items()}
    return " and ".join(
        f"{total} or more at vault {vault + 1}" for vault, total in totals.items() if total <= 12
    )


def snake(rules: HouseRules) -> str:
    odds = rules.snake_pays
    return f"two 1s pay {odds}:1" if odds > 0 else "two 1s bite, and lose" if odds else "two 1s are a push"


def reason(kind: Kind, total: int, number: int, rules: HouseRules) -> str:
    """Why a total against the house's number came to this."""
    return {
        Kind.MIMIC: f"the house's {number} swallows the pot",
        Kind.TRAPDOOR: f"{f'{total} matches the lock' if total == number else 'two 1s'}, so down you go",
        Kind.TRAP: f"{total} is too rough for this lock",
        Kind.OPENED: f"{total} beats {number}",
        Kind.LOCKED: f"{total} does not beat {number}",
        Kind.KICK: f"the Giant's {number} ends it at once",
        Kind.SNAKE: snake(rules),
        Kind.MAW: f"{busts(rules)} are eaten",
        Kind.KNEE: f"exactly {number}",
        Kind.TOPPLED: f"{total} clears the Knee of {number}",
        Kind.SHORT: f"{total} is under the Knee of {number}",
        Kind.SAP: f"the house's {number} knocks you cold",
        Kind.WATCH: f"{busts(rules)} are caught",
        Kind.LIFT: f"exactly {number}",
        Kind.COINS: f"{total} is one away from {number}",
        Kind.NEAR: f"{total} is two away from {number}",
        Kind.MISS: f"{total} is too far from {number}",
    }[kind]


def bent(charm: str, face: int) -> str:
    return f"{charm} has another go at the {face}"


def explained(kind: Kind, total: int, number: int, rules: HouseRules) -> str:
    return f"{NAMES[kind]}: {reason(kind, total, number, rules)}"
