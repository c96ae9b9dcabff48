"""What the game says about its saves. `browser` picks the words for a player with tabs and no files."""

from typing import NamedTuple

from words.common.numbers import listed


class Message(NamedTuple):
    title: str
    text: str


# Another copy of the game
PLAY_HERE = "Play here"
PLAY_HERE_ANYWAY = "Play here anyway"
STAY_OUT = "Stay out"
KEEP_PRACTISING = "Keep practising"
FIRST_RELEASE = Message(
    "Already open",
    "An older version of Tavern Dice is open, and cannot hand your game over. "
    "Close it, and the game will go on here.",
)


def _copy(browser: bool) -> str:
    return "tab" if browser else "window"


def already_open(browser: bool) -> Message:
    text = f"Tavern Dice is open in another {_copy(browser)}. If you play here, that one saves and stops."
    stay_out = " Or close this tab, and go on in that one." if browser else ""
    return Message("Already open", text + stay_out)


def displaced(browser: bool, unsaved: bool) -> Message:
    kept = "What you last did here may not be saved." if unsaved else "All that you did here is saved."
    text = f"Your game has moved to another {_copy(browser)}. {kept} Play here to take it back."
    return Message("Open elsewhere", text)


def asking(browser: bool) -> Message:
    return Message("One moment", f"Asking the other {_copy(browser)} to save and hand your game over…")


def would_lose(browser: bool) -> Message:
    return Message(
        "Not saved yet",
        f"The other {_copy(browser)} has progress that it cannot save. It will hand over as soon as it can. "
        "If you play here before then, that progress is lost.",
    )


# The mark
NEWER = "Not saved: your save is from a newer version."
UNOPENABLE = "Not saved: your save could not be opened."
WRITE_FAILED = "Not saved: the disk reports an error. Still trying."
TOO_LARGE = "Not saved: this game has grown too large."
INVALID = "Not saved: this game holds what a save cannot."
DISK_FULL = "Not saved: the disk is full. Still trying."
NOT_OURS = "Not saved: your game is in another window."


def full(browser: bool) -> str:
    return "Not saved: storage is full. See Backup, in Settings." if browser else DISK_FULL


def denied(browser: bool) -> str:
    why = "the browser blocks storage" if browser else "the save folder is read-only"
    return f"Not saved: {why}. Still trying."


# A second save from the first release
TWO_SAVES = "Two saves"


def second_saves(files: list[str]) -> str:
    return (
        f"An older version was open twice, and also saved your game as {listed(files, 'and')}. "
        "To go on with that one instead, choose Settings, Backup, Import."
    )


# Damage
DAMAGED = "A damaged save"
BEGAN_AGAIN = "Your save could not be read at all, so a new one has been begun."
REST_WHOLE = "All else is as you left it."
SECTIONS = {
    "settings": "your settings",
    "purse": "your free play purse and record",
    "unlocked": "your feats, unlocks and high scores",
    "run": "your run",
    "standing": "the players and their purses",
    "ledger": "the ledger",
    "undo": "what could be undone",
}


def not_read(party: str | None, at_all: bool) -> str:
    save = "your save" if party is None else f"the save of “{party}”"
    if at_all:
        return f"The latest copy of {save} could not be read, so the game has gone back one move."
    return f"Part of {save} could not be read."


def lost(sections: list[str]) -> str:
    return f"Lost: {'; '.join(SECTIONS[section] for section in sections)}."


def restored(sections: list[str]) -> str:
    return f"Brought back from one move earlier: {'; '.join(SECTIONS[section] for section in sections)}."


def kept(path: str | None) -> str:
    return f"The damaged file is kept as {path}" if path else "The damaged save has been kept aside."
