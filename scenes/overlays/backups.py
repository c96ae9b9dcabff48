"""Exporting everything, and asking for a file to import."""

from contextlib import suppress
from functools import partial

from play.party.books import today
from saves import backup
from saves.format.codec import MOST_BYTES
from saves.party_files import FULL_ENOUGH
from scenes.common.context import Context
from scenes.overlays.exported import hand_over
from scenes.overlays.menu import Menu, closing
from sprites.theme import SMALL
from ui import page
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.shell import imports as words

MOST_OFFERED = 5


def backup_menu(context: Context) -> Transition:
    buttons = [
        Button("export_all", words.EXPORT_ALL, partial(_export, context), words.EXPORT_ALL_NOTE),
        Button("import", words.IMPORT, partial(ask_for_file, context), words.IMPORT_NOTE),
        Button("done", labels.DONE, Pop, primary=True),
    ]
    warning = crowded_out(context) or (words.FORGETS if page.forgets() else "")
    return Push(Menu(words.BACKUP, lambda: buttons, warning or words.WHY_BACK_UP, names=bool(warning)))


def crowded_out(context: Context) -> str:
    """What to do if others have nearly filled the storage, or else nothing."""
    storage = context.store.storage
    return words.crowded(page.IN_BROWSER) if storage.fullness() >= FULL_ENOUGH and storage.crowded() else ""


def urge_backup(context: Context, title: str, why: str) -> Menu:
    buttons = [
        Button("later", labels.LATER, Pop),
        Button(
            "export_all", words.EXPORT_ALL, closing(partial(_export, context)), primary=True, weighty=True
        ),
    ]
    return Menu(title, lambda: buttons, why, names=True)


def after_an_evening(context: Context) -> list[Scene]:
    """A reminder, in a browser alone, since only there can saves vanish by themselves."""
    why = words.FORGETS if page.forgets() else words.BROWSERS_FORGET
    return [urge_backup(context, words.AFTER_AN_EVENING, why)] if page.IN_BROWSER else []


def ask_for_file(context: Context) -> Transition | None:
    """Whatever is picked or dropped goes to `scenes.shell.imports`."""
    if context.system.pick_file():
        return None
    paths = []
    with suppress(OSError):
        paths = context.store.storage.importable()[:MOST_OFFERED]
    buttons = [
        Button(f"file_{index}", words.file(path), closing(partial(context.system.bring, path)), type=SMALL)
        for index, path in enumerate(paths)
    ]
    buttons.append(Button("done", labels.DONE, Pop, primary=True))
    return Push(Menu(words.IMPORT, lambda: buttons, words.DROP_OR_PICK if paths else words.DROP_IT))


def _export(context: Context) -> Transition:
    packed = backup.pack(context.store)
    left_out = words.left_out(packed.parties_lacking, packed.rows_lacking, len(packed.data) > MOST_BYTES)
    return hand_over(context, f"tavern-dice-backup-{today()}.json", packed.data, left_out)
