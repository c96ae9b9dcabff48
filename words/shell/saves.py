"""What the game says about its saves. `browser` picks the words for a player with tabs and no files."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from play.profile import Profile
from words.common.numbers import amount, plural
from words.games import GAME_WORDS

if TYPE_CHECKING:
    from play.party.state import Party

Path = tuple[str | int, ...]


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
NOT_OURS = "Not saved: your game is in another window."


def full(browser: bool) -> str:
    return f"Not saved: {'browser storage' if browser else 'the disk'} is full. Still trying."


def denied(browser: bool) -> str:
    why = "the browser blocks storage" if browser else "the save folder is read-only"
    return f"Not saved: {why}. Still trying."


# Forks
TWO_SAVES = "Two saves"
PRESENT = "The present save"
OTHER = "The other save"
KEEP_PRESENT = "Keep this one"
USE_OTHER = "Use this one"
KEEP_BOTH = "Keep both"
DECIDE_LATER = "Decide later"


def why_two(party: str | None) -> str:
    what = "your game" if party is None else f"“{party}”"
    return f"An older version saved {what} twice. Which will you go on with? The other is kept as a backup."


def profile_figures(profile: Profile) -> dict[str, str]:
    run, scores = profile.arcade.run, profile.arcade.scores or profile.arcade.old_scores
    return {
        "Gold": amount(profile.purse.gold),
        "Rounds played": amount(profile.record.rounds),
        "Run": f"Night {run.night_number}, {amount(run.gold)} gold" if run else "None",
        "Best score": amount(max(entry.score for entry in scores)) if scores else "None",
    }


def party_figures(party: "Party") -> dict[str, str]:
    return {"Round": amount(party.now.current), "Ledger entries": amount(party.rows)}


def purses(party: "Party") -> str:
    return ", ".join(f"{p.name} ({amount(p.gold)})" for p in party.now.seated) or "Nobody is seated"


# Damage
DAMAGED = "A damaged save"
MOST_NAMED = 5
_PARTS = {
    "purse": "your free play purse",
    "practice": "your practice purse",
    "rules": "the house rules",
    "real_dice": "the choice of real dice",
    "record": "your record",
    "record.games": "your record at each game",
    "arcade": "your run and high scores",
    "arcade.run": "your run",
    "arcade.scores": "your high scores",
    "arcade.scores.*": "a high score",
    "arcade.old_scores": "your high scores from the old run",
    "arcade.old_scores.*": "a high score",
    "arcade.feats": "your feats",
    "arcade.feats.*": "a feat",
    "arcade.unlocked": "your unlocked stakes",
    "arcade.name": "your name for the high scores",
    "arcade.*": "part of your history of runs",
    "settings": "your settings",
    "taught": "which hints you have seen",
    "taught.*": "the note of a hint that you have seen",
    "last_mode": "where Continue leads",
    "last_party": "where Continue leads",
    "name": "the party's name",
    "now.coin": "the party's coin",
    "now.rules": "the house rules and limits",
    "now.agreed": "the rules of the coming round",
    "now.real_dice": "the choice of real dice",
    "now.loans": "who owes whom",
    "now.bank_base": "the house's bank",
    "evenings": "the dates of the evenings",
    "evenings.*": "an evening's date",
    "pages": "the older pages of the ledger",
    "pages.*": "a page of the ledger",
    "chance": "the shuffle of the dice",
    "now": "the players and their purses",
    "past": "what could be undone",
    "ledger": "the ledger",
    "ledger.*": "a ledger entry",
    "granted": "a granted reroll",
}


def _part(path: Path) -> str:
    """The part of a profile or a party that these fields, keys and indices lead to."""
    match path:
        case ("purse" | "practice" as purse, "rounds", str(game)):
            kind = "practice round" if purse == "practice" else "round"
            return f"your {kind} at {_game(game)}"
        case ("purse" | "practice" as purse, "rounds"):
            return f"the rounds played from {_PARTS[purse]}"
        case ("purse" | "practice" as purse, "trail", *_):
            return f"some of the chart of {_PARTS[purse]}"
        case ("record", "games", str(game), *inside):
            return f"{'part of ' if inside else ''}your record at {_game(game)}"
        case ("settings", str(setting)):
            return f"the {setting.replace('_', ' ')} setting"
    steps = [str(step) for step in path]
    patterns = (".".join([*steps[:length], "*"]) for length in range(len(steps) - 1, 0, -1))
    known = (_PARTS[key] for key in (".".join(steps), *patterns) if key in _PARTS)
    return next(known, f"part of {_PARTS.get(steps[0], 'the save')}")


def _game(game: str) -> str:
    return GAME_WORDS[game].name if game in GAME_WORDS else "an unknown game"


def _parts(paths: Sequence[Path]) -> str:
    counts = Counter(map(_part, paths))
    names = [
        f"{name} (×{amount(count)})" if count > 1 and name.startswith("a ") else name
        for name, count in counts.items()
    ]
    more = [plural(len(names) - MOST_NAMED, "other part")] if len(names) > MOST_NAMED else []
    return "; ".join([*names[:MOST_NAMED], *more])


def _save_of(party: str | None) -> str:
    return "your save" if party is None else f"the save of “{party}”"


def partly_read(party: str | None) -> str:
    return f"Part of {_save_of(party)} could not be read."


def went_back(party: str | None) -> str:
    return f"The latest copy of {_save_of(party)} could not be read, so the game has gone back one move."


BEGAN_AGAIN = "Your save could not be read at all, so a new one has been begun."
IGNORED = "Something that the game does not know was left out."
STAKE_UNKNOWN = "Any stake that lay on that table is lost too."
REST_WHOLE = "All else is as you left it."


def lost(paths: Sequence[Path]) -> str:
    return f"Lost: {_parts(paths)}."


def restored(paths: Sequence[Path]) -> str:
    return f"Brought back from one move earlier: {_parts(paths)}."


def refunded(gold: int) -> str:
    return f"Your stake of {amount(gold)} is back in the purse." if gold else "No stake lay there."


def kept(path: str | None) -> str:
    return f"The damaged file is kept as {path}" if path else "The damaged save has been kept aside."
