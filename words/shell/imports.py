"""Backups, and what is said of a file that the player has brought."""

from pathlib import PurePath

from play.party.state import Party
from play.profile import Profile
from words.common.labels import Question
from words.common.numbers import amount, listed, plural
from words.party.ledger import lacking

IMPORTED, NOT_IMPORTED = "Imported", "Not imported"
NOT_THE_OWNER = "your game is open somewhere else"
UNOPENABLE = "it could not be opened"
CANNOT_SAVE = "the game cannot save just now"
BACKUP, BACKUP_NOTE = "Backup", "Export or import"
WHY_BACK_UP = "One file holds your solo game and every party, to keep, or to carry to another device."
FORGETS = (
    "Inside another site's page, this browser forgets your game when it quits. Export it, and keep the file."
)
AFTER_AN_EVENING = "Back up tonight's game?"
BROWSERS_FORGET = "The party is kept only in this browser, and some browsers clear it after a week away."
EXPORT_ALL, EXPORT_ALL_NOTE = "Export everything", "As one file"
IMPORT, IMPORT_NOTE = "Import", "It asks before replacing"
DROP_IT = "Drop the file on this window. Or put it in your Downloads folder, and it is listed here."
DROP_OR_PICK = "Drop a file on this window, or pick one from your exports and downloads."


def crowded(browser: bool) -> str:
    if not browser:
        return "Other files have nearly filled the disk, so deleting parties frees little. Make room on it."
    return (
        "Other games on this site have used most of its storage, so deleting parties frees little. Export "
        "everything. Then go on in the desktop app, or clear the site's data, their saves too, and import."
    )


def file(path: str) -> str:
    name = PurePath(path).stem.removeprefix("tavern-dice-")
    return name.encode(errors="replace").decode()[-28:]


def left_out(parties: int, rows: int, too_large: bool) -> str:
    verb = "is" if parties == 1 else "are"
    unread = f"Of your parties, {parties} could not be read, and {verb} left out." if parties else ""
    advice = "This file is too large to import, so export each party by itself as well." if too_large else ""
    return " ".join(filter(None, (unread, lacking(rows), advice)))


def _solo(profile: Profile) -> str:
    arcade = profile.arcade
    run = f", a run at night {arcade.run.night_number}" if arcade.run else ""
    return f"{amount(profile.purse.gold)} gold in free play, {plural(arcade.runs, 'run')}{run}"


def replacing(ours: Profile, theirs: Profile, replaced: list[str], parties: int) -> Question:
    sentences = [f"Your solo game ({_solo(ours)}) gives way to the file's ({_solo(theirs)})."]
    if replaced:
        more = [f"{len(replaced) - 3} more"] if len(replaced) > 3 else []
        sentences.append(f"Parties replaced: {listed([*replaced[:3], *more], 'and')}.")
    if parties > len(replaced):
        sentences.append(f"Parties added: {parties - len(replaced)}.")
    return Question(
        "Import this?", " ".join([*sentences, "A backup of what you have is made first."]), IMPORT
    )


def no_backup(why: str) -> str:
    return f"Nothing has changed, because no backup could be made first. {why}"


def not_written(error: OSError) -> str:
    return f"Nothing has changed, because the import could not be saved: {error.strerror or NOT_THE_OWNER}."


def restored(place: str, rows_lacking: int) -> str:
    return f"{lacking(rows_lacking)} To go back, import what you had before: it is in {place}".strip()


def _quoted(name: str) -> str:
    return "“" + name.encode(errors="replace").decode().replace("\0", "")[:60] + "”"


def refused(name: str, why: str) -> str:
    return f"{_quoted(name)} was not imported: {why}. Nothing has changed."


def not_a_save(name: str) -> str:
    return f"This is not a Tavern Dice save. {_quoted(name)} was not imported, and nothing has changed."


def party_added(party: Party, rows: int, rows_lacking: int) -> str:
    held = f"{plural(len(party.now.seated), 'player')} and {plural(rows, 'ledger row')}"
    return f"“{party.name}” is now among your parties, with {held}. {lacking(rows_lacking)}".strip()
