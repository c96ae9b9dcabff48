"""A party as a file: its name, exporting it, making room, and deleting it."""

from contextlib import suppress
from functools import partial

from play.party import money
from play.party.options import NameParty
from play.typed import folded, parse_name
from rules.machine import Refused
from saves.party_files import FULL_ENOUGH
from scenes.common.context import Context
from scenes.overlays.backups import crowded_out, urge_backup
from scenes.overlays.entry import Keyboard
from scenes.overlays.exported import hand_over
from scenes.overlays.menu import Menu, closing, confirm
from scenes.party.game_master import GameMaster
from ui.scene import Pop, Push, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import labels
from words.party import lobby as words
from words.party.ledger import lacking


def unused_name(context: Context, own: str, text: str) -> str:
    name, taken = parse_name(text), (party.name for party in context.store.parties.listed() if party.name)
    if folded(name) != folded(own) and folded(name) in map(folded, taken):
        raise Refused(words.NAME_TAKEN)
    return name


def file_menu(gm: GameMaster) -> Transition:
    party = gm.party

    def rename() -> Transition:
        check = partial(unused_name, gm.context, party.name)
        return Push(Keyboard(words.NAME_PARTY, check, lambda name: gm.attempt(NameParty(name)), party.name))

    delete = partial(confirm, "confirm_delete", words.deleting(party.name), partial(_delete, gm))
    buttons = [
        Button("rename", words.RENAME, closing(rename)),
        Button("export", words.EXPORT, partial(_export, gm), words.EXPORT_NOTE),
        Button("new_ledger", words.NEW_LEDGER, closing(partial(_new_ledger, gm)), words.NEW_LEDGER_NOTE),
        Button("delete", words.DELETE, closing(delete)),
        Button("done", labels.DONE, Pop, primary=True),
    ]
    return Push(Menu(words.THIS_PARTY, lambda: buttons))


def warnings(gm: GameMaster) -> list[Scene]:
    """The warnings to show as a party is opened, well before it meets a limit."""
    if gm.context.store.parties.fullness(gm.party) < FULL_ENOUGH:
        return []
    if advice := crowded_out(gm.context):
        return [urge_backup(gm.context, words.NEARLY_FULL, advice)]
    buttons = [
        Button("new_ledger", words.EXPORT, closing(partial(_new_ledger, gm)), words.THEN_NEW_LEDGER),
        Button("later", labels.LATER, Pop, primary=True),
    ]
    return [Menu(words.NEARLY_FULL, lambda: buttons, words.NEARLY_FULL_ADVICE, names=True)]


def _export(gm: GameMaster, then: Action | None = None) -> Transition:
    files = gm.context.store.parties
    ledger = files.ledger(gm.party)
    data = files.as_one_file(gm.party, ledger)
    return hand_over(gm.context, gm.file_name("party.json"), data, lacking(ledger.lacking), then)


def _new_ledger(gm: GameMaster) -> Transition:
    """Only once the old one has been exported, and the player says that they have it."""

    def start() -> None:
        pages = [page.name for page in gm.party.pages]
        ledger = gm.context.store.parties.ledger(gm.party)
        if not gm.carries_out(money.StartNewLedger(tuple(map(ledger.recap, range(1, gm.party.evening + 1))))):
            return
        with suppress(OSError):
            gm.context.store.release_pages(gm.party, pages)

    return _export(gm, partial(confirm, "confirm_new_ledger", words.START_NEW_LEDGER, start))


def _delete(gm: GameMaster) -> Transition | None:
    if gm.host:
        gm.context.stop_hosting()
    try:
        gm.context.store.delete_party(gm.party)
    except OSError as error:
        gm.context.tell(words.not_deleted(error))
        return None
    return Pop()
