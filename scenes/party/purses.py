"""Adjusting a purse, and moving gold between players."""

from functools import partial

from play.party import money
from play.party.coins import parse_change
from play.party.ledger import Action
from play.typed import parse_note
from scenes.overlays.entry import Keyboard, MoneyPad
from scenes.overlays.menu import Menu, closing
from scenes.party.game_master import GameMaster
from ui.scene import Push
from ui.transition import Transition
from ui.widgets import Button
from words.party import lobby as lobby_words
from words.party import powers as words
from words.party.money import coins


def adjust_purse(gm: GameMaster, id_: int) -> Transition:
    player, coin = gm.party.now.player(id_), gm.party.now.coin
    return Push(
        MoneyPad(
            lobby_words.starting_purse(player.name),
            lambda text: parse_change(text, coin, player.gold),
            partial(words.purse_hint, player.gold, coin),
            lambda gold: gm.attempt(money.Adjust(id_, gold)),
            suggestion=player.gold,
        )
    )


def move_gold(gm: GameMaster, payer: int) -> Transition:
    """A player who has left can still be repaid."""
    now = gm.party.now
    others = [p for p in now.players if p.id != payer and (p.seated or money.owed(now, payer, p.id))]
    return gm.ask_who(words.PAYEE, partial(_ask_kind, gm, payer), others)


def _ask_kind(gm: GameMaster, payer: int, payee: int) -> Transition:
    now = gm.party.now
    owed, ask = money.owed(now, payer, payee), partial(_ask_sum, gm, payer, payee)
    buttons = [
        Button(
            action,
            label,
            closing(partial(ask, action)),
            primary=action is (Action.REPAY if owed else Action.TRANSFER),
        )
        for action, label in words.PAYMENTS.items()
    ]
    buttons[-1] = (
        buttons[-1]._replace(note=coins(owed, now.coin))
        if owed
        else buttons[-1]._replace(action=None, note=words.NOTHING_OWED)
    )
    return Push(Menu(words.between(now.player(payer).name, now.player(payee).name), lambda: buttons))


def _ask_sum(gm: GameMaster, payer: int, payee: int, action: Action) -> Transition:
    now = gm.party.now
    most = now.player(payer).gold
    if action is Action.REPAY:
        most = min(most, money.owed(now, payer, payee))

    def pay(gold: int, note: str) -> None:
        before = gm.party.now
        gm.attempt(money.Pay(action, payer, payee, gold, note))
        if gm.party.now is not before:
            gm.context.tell(
                words.paid(action, now.player(payer).name, now.player(payee).name, coins(gold, now.coin))
            )

    def ask_note(gold: int) -> Transition:
        return Push(Keyboard(words.NOTE, parse_note, partial(pay, gold)))

    return gm.ask_sum(words.PAYMENTS[action], ask_note, most if action is Action.REPAY else None, 1, most)
