"""A party as a file: its name, exporting it, making room, and deleting it."""

from contextlib import suppress
from functools import partial

from play.party import money
from play.typed import parse_name
from rules.machine import Refused
from saves.party_files import FULL_ENOUGH
from scenes.common.context import Context
from scenes.overlays.entry import Keyboard
from scenes.overlays.exported import hand_over
from scenes.overlays.menu import Menu, closing, confirm
from scenes.party.desk import Desk
from ui.scene import Pop, Push, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words import labels
from words.party import lobby as words
from words.party.ledger import lacking


def unused_name(context: Context, own: str, text: str) -> str:
    name, taken = parse_name(text), (party.name for party in context.store.parties.listed() if party.name)
    if name.casefold() != own.casefold() and name.casefold() in map(str.casefold, taken):
        raise Refused(words.NAME_TAKEN)
    return name


def file_menu(desk: Desk) -> Transition:
    party = desk.party

    def rename() -> Transition:
        check = partial(unused_name, desk.context, party.name)
        return Push(Keyboard(words.NAME_PARTY, check, partial(setattr, party, "name"), party.name))

    delete = partial(confirm, "confirm_delete", words.deleting(party.name), partial(_delete, desk))
    buttons = [
        Button("rename", words.RENAME, closing(rename)),
        Button("export", words.EXPORT, partial(_export, desk), words.EXPORT_NOTE),
        Button("new_ledger", words.NEW_LEDGER, closing(partial(_new_ledger, desk)), words.NEW_LEDGER_NOTE),
        Button("delete", words.DELETE, closing(delete)),
        Button("done", labels.DONE, Pop, primary=True),
    ]
    return Push(Menu(words.THIS_PARTY, lambda: buttons))


def warnings(desk: Desk) -> list[Scene]:
    """To show on opening a party, well before it meets a limit."""
    buttons = [
        Button("new_ledger", words.EXPORT, closing(partial(_new_ledger, desk)), words.THEN_NEW_LEDGER),
        Button("later", words.LATER, Pop, primary=True),
    ]
    near = desk.context.store.parties.fullness(desk.party) >= FULL_ENOUGH
    return [Menu(words.NEARLY_FULL, lambda: buttons, words.NEARLY_FULL_ADVICE, names=True)] if near else []


def _export(desk: Desk, then: Action | None = None) -> Transition:
    files = desk.context.store.parties
    ledger = files.ledger(desk.party)
    data = files.as_one_file(desk.party, ledger)
    return hand_over(desk.context, desk.file_name("party.json"), data, lacking(ledger.lacking), then)


def _new_ledger(desk: Desk) -> Transition:
    """Only once the old one has been exported, and the player says that they have it."""

    def start() -> None:
        pages = [page.name for page in desk.party.pages]
        desk.attempt(money.start_new_ledger)
        with suppress(OSError):
            desk.context.store.release_pages(desk.party, pages)

    return _export(desk, partial(confirm, "confirm_new_ledger", words.START_NEW_LEDGER, start))


def _delete(desk: Desk) -> Transition | None:
    try:
        desk.context.store.delete_party(desk.party)
    except OSError as error:
        desk.context.tell(words.not_deleted(error))
        return None
    return Pop()
