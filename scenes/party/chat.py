"""A party's chat: copying a round, and the webhook that posts them all."""

from functools import partial

from chat import webhook
from chat.channel import Channel
from chat.transport import OnAThread, ThroughThePage
from chat.webhook import Webhook
from scenes.overlays.entry import SecretAddressPad
from scenes.overlays.menu import Menu, closing
from scenes.party.game_master import GameMaster
from ui import page
from ui.scene import Pop, Push
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.party import chat as words


def copy_round(gm: GameMaster, number: int, evening: int | None = None) -> None:
    rows = gm.context.store.parties.ledger(gm.party).newest_first(evening)
    if text := words.round_text(words.rows_of_round(rows, number)):
        gm.copy(text)
    else:
        gm.context.tell(words.NO_ROUND)


def resume_chat(gm: GameMaster) -> None:
    """Post this party's rounds if it has a webhook, and no longer any other's."""
    store = gm.context.store
    if not gm.chat and store.parties.is_open(gm.party):
        _connect(gm, webhook.read(store.storage, store.parties.document_of(gm.party)))


def chat_state(gm: GameMaster) -> str:
    return words.OFF if gm.chat is None else words.FAILING if gm.chat.poster.failure else words.ON


def chat_menu(gm: GameMaster) -> Transition:
    def take(address: str) -> None:
        _change(gm, Webhook(address))

    def ask() -> Transition:
        return Push(SecretAddressPad(words.SET_ADDRESS, webhook.parse_address, take, hint=words.PASTE))

    poster = gm.chat.poster if gm.chat else None
    buttons = [
        Button(
            "webhook", words.CHANGE_ADDRESS if poster else words.SET_ADDRESS, closing(ask), words.ADDRESS_NOTE
        ),
        *([Button("stop_posting", words.STOP, closing(partial(_change, gm, None)))] if poster else []),
        Button("done", labels.DONE, Pop, primary=True),
    ]
    text = poster.warning if poster and poster.failure else words.MEANING
    return Push(Menu(words.CHAT, lambda: buttons, text, names=True))


def _change(gm: GameMaster, hook: Webhook | None) -> None:
    """A new address is greeted at once, so that a wrong one is found before the evening."""
    store = gm.context.store
    try:
        webhook.write(store.storage, store.parties.document_of(gm.party), hook)
    except OSError as error:
        gm.context.tell(words.not_kept(error))
    _connect(gm, hook)
    if gm.chat:
        gm.chat.poster.add(words.greeting(gm.party))


def _connect(gm: GameMaster, hook: Webhook | None) -> None:
    context, transport = gm.context, ThroughThePage(page.tavern()) if page.IN_BROWSER else OnAThread()
    context.chat = Channel(context.store, gm.party, hook, transport, context.tell) if hook else None
