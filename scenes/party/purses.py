"""Adjusting a purse, and moving gold between players."""

from functools import partial
from math import ceil

from play.party import money
from play.party.ledger import Action
from play.party.standing import Player
from play.typed import parse_note
from scenes.common import chrome
from scenes.overlays.entry import Keyboard, MoneyPad
from scenes.overlays.menu import ROW, closing
from scenes.party.game_master import GameMaster
from sprites.theme import STRONG, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, grid, rows
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.party import lobby as lobby_words
from words.party import powers as words
from words.party.money import coins

MOST_PAYEES = 9


def adjust_purse(gm: GameMaster, id_: int) -> Transition:
    now, player = gm.party.now, gm.party.now.player(id_)

    return Push(
        MoneyPad(
            lobby_words.starting_purse(player.name),
            partial(money.parse_adjustment, now, player),
            partial(words.purse_hint, player.gold, now.coin),
            lambda copper: gm.attempt(money.Adjust(id_, *divmod(copper, now.coin.worth))),
            suggestion=player.gold,
        )
    )


def move_gold(gm: GameMaster, payer: int) -> Transition:
    return Push(PaymentSheet(gm, gm.party.now.player(payer)))


class PaymentSheet(Scene):
    """Tabs say what kind of payment it is, and one press says to whom. A note may be added first."""

    overlay = True

    def __init__(self, gm: GameMaster, payer: Player) -> None:
        now = gm.party.now
        self._gm, self._payer, self._note = gm, payer, ""
        self._debts = {player.id: money.owed(now, payer.id, player.id) for player in now.players}
        # A player who has left can still be repaid.
        others = [p for p in now.players if p.id != payer.id and (p.seated or self._debts[p.id])]
        self._payees = sorted(others, key=lambda player: not player.seated)[:MOST_PAYEES]
        self._action = Action.REPAY if any(self._debts.values()) else Action.LOAN

    def draw(self, ui: Ui) -> None:
        across, actions = 2 if ui.canvas.portrait else 3, list(words.PAYMENTS)
        down = max(1, ceil(len(self._payees) / across))
        title = words.pays_whom(self._payer.name, self._action)
        head, people, foot = rows(widgets.sheet(ui, title, 560, 172 + ROW * down), TOUCH, REST, TOUCH)
        names = {str(action): label for action, label in words.PAYMENTS.items()}
        chrome.tabs(ui, head, names, actions.index(self._action), lambda index: self._choose(actions[index]))
        for seat, (cell, payee) in enumerate(zip(grid(people, across, down), self._payees, strict=False)):
            widgets.button(ui, cell, self._button(seat, payee))
        widgets.buttons(
            ui, foot, [Button("note", self._note or words.ADD_NOTE, self._ask_note, type=STRONG)], 400
        )

    def _choose(self, action: Action) -> None:
        self._action = action

    def _button(self, seat: int, payee: Player) -> Button:
        debt, repays = self._debts[payee.id], self._action is Action.REPAY
        note = (
            words.is_owed(debt)
            if debt
            else words.NOTHING_OWED
            if repays
            else coins(payee.gold, self._gm.party.now.coin)
        )
        ask = None if repays and not debt else closing(partial(self._ask_sum, payee))
        return Button(f"seat_{seat}", payee.name, ask, note, primary=seat == 0, type=STRONG)

    def _ask_note(self) -> Transition:
        def take(note: str) -> None:
            self._note = note

        return Push(Keyboard(words.NOTE, parse_note, take, self._note))

    def _ask_sum(self, payee: Player) -> Transition:
        gm, action, payer = self._gm, self._action, self._payer
        repaid = min(payer.gold, self._debts[payee.id]) if action is Action.REPAY else None

        def pay(gold: int) -> None:
            if gm.carries_out(money.Pay(action, payer.id, payee.id, gold, self._note)):
                gm.context.tell(words.paid(action, payer.name, payee.name, coins(gold, gm.party.now.coin)))

        return gm.ask_sum(words.between(payer.name, action, payee.name), pay, repaid, 1, repaid or payer.gold)
