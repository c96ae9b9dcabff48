"""A file that the player has dropped on the window, or picked in a browser."""

from play.party.state import Party
from saves.codec import Damaged
from saves.reading import decode_whole
from scenes.common.context import Context
from scenes.overlays.menu import Menu
from ui.scene import Pop, Push
from ui.stack import Stack
from ui.system import Brought
from ui.widgets import Button
from words import imports as words
from words import labels


def take_file(context: Context, stack: Stack, file: Brought) -> None:
    try:
        if not context.store.ownership.owner:
            raise Damaged(words.NOT_THE_OWNER)
        if file.data is None:
            raise Damaged(words.UNOPENABLE)
        title, text = words.IMPORTED, _import_party(context, file.data)
    except Damaged as error:
        title, text = words.NOT_IMPORTED, words.refused(file.name, str(error))
    stack.go(Push(Menu(title, lambda: [Button("done", labels.DONE, Pop, primary=True)], text, names=True)))


def _import_party(context: Context, data: bytes) -> str:
    if b'"arcade"' in data and b'"ledger"' not in data:
        raise Damaged(words.NOT_A_PARTY)
    party = decode_whole(Party, data)
    ledger = context.store.parties.ledger(party)
    rows = sum(1 for _ in ledger.oldest_first())
    context.store.add_party(party)
    return words.party_added(party, rows, sum(ledger.lacking.values()))
