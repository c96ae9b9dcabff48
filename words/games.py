"""Each game's name, pitch and hints, and the names of its pay table's rows."""

from dataclasses import dataclass

from rules.machine import Kind

CREDIT = "Games invented by Jerry Holkins of Penny Arcade"


@dataclass(frozen=True)
class GameWords:
    name: str
    pitch: str
    number: str
    """What the house's roll is called."""
    rolling: str
    hint: str
    """For a first throw."""
    kinds: tuple[Kind, ...]
    """Its outcomes, in the order that they are taught."""


GAME_WORDS = {
    "vaults": GameWords(
        "Vaults", "Crack four locks, or leave while ahead.", "Lock", "The house sets the lock…",
        "Beat the red die to open the vault.",
        (Kind.OPENED, Kind.LOCKED, Kind.TRAP, Kind.TRAPDOOR, Kind.MIMIC),
    ),
    "giants": GameWords(
        "Giants and Halflings", "Leap for his knee. Mind his mouth.", "Knee",
        "The Giant rolls for his Knee…", "Match or beat the red die, but not by too much.",
        (Kind.TOPPLED, Kind.KNEE, Kind.SHORT, Kind.MAW, Kind.SNAKE, Kind.KICK),
    ),
    "pickpocket": GameWords(
        "Pickpocket", "Land your hand on a rich man's purse.", "Purse",
        "The mark strolls by…", "Land on the red die's number, or next to it.",
        (Kind.LIFT, Kind.COINS, Kind.NEAR, Kind.MISS, Kind.WATCH, Kind.SNAKE, Kind.SAP),
    ),
}  # fmt: skip

ROWS = {
    "vault_1": "Vault 1",
    "vault_2": "Vault 2",
    "vault_3": "Vault 3",
    "vault_4": "Vault 4",
    "crowbar": "Crowbar",
    "knee_2": "Knee 2–3",
    "knee_4": "Knee 4–6",
    "knee_7": "Knee 7–9",
    "knee_10": "Knee 10",
    "exact": "Exact",
    "one_away": "One away",
    "two_away": "Two away",
}

HINT_BET = "Pick a stake with the coins, then press Bet."
HINT_THROW = "Flick the dice, click each one, or press Roll."
HINT_CHOOSE = "The gold button is the safe choice."
HINT_AGAIN = "Your bet is kept: one press plays again."


def pays(odds: int) -> str:
    return f"{odds}:1" if odds else "push"
