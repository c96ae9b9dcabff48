"""The amount that the player is about to bet, and the ways to change it."""

from play.sitting import Limits
from scenes.table.input.request import UNHANDLED
from scenes.table.parts.bet_panel import BetPanel, OpenPad
from scenes.table.status import TableStatus
from sounds.bank import SoundBank
from ui.intents import Intent, Typed, Wheel
from ui.transition import Action, Transition
from ui.widgets import Button
from words.table import labels as table_words


class BetPicker:
    def __init__(self, sounds: SoundBank) -> None:
        self._sounds = sounds
        self.limits = Limits(1, 1)
        self._wish = self._purse = 1
        self._bold: int | None = None
        self._cleared = False

    @property
    def bet(self) -> int:
        return self.limits.clamp(self._wish)

    def open(self, limits: Limits, status: TableStatus) -> None:
        """Start again from the bet that the status suggests."""
        self.limits, self._purse, self._wish, self._cleared = limits, status.purse, status.last_bet, False
        self._bold = status.bold_bet

    def set(self, bet: int) -> None:
        self._wish, self._cleared = self.limits.clamp(bet), False
        self._sounds.play("coin")

    def handle(self, intent: Intent, open_pad: OpenPad) -> Transition | None:
        """The wheel changes the amount, and typing anything but a letter opens the pad."""
        match intent:
            case Wheel(steps):
                self.set(self.bet + steps * 10 ** max(0, len(str(self.bet)) - 2))
                return None
            case Typed(text, letter="") if text.strip() and not text.isalpha():
                return open_pad(text)
        return UNHANDLED

    def button(self, place_bet: Action, primary: bool) -> Button:
        note = table_words.bet_note(
            self.bet == self._purse, self._bold is not None and self.bet >= self._bold
        )
        return Button("bet", table_words.bet(self.bet), place_bet, note, primary=primary, weighty=True)

    def panel(self, buttons: tuple[Button, ...], open_pad: OpenPad) -> BetPanel:
        most = self.limits.most
        return BetPanel(
            self.bet, most, self._purse, self._bold, buttons, self.set, self._add, self._clear, open_pad
        )

    def _add(self, gold: int) -> None:
        """Add a coin to the bet. The first coin after Clear replaces the bet instead."""
        self.set(gold if self._cleared else self.bet + gold)

    def _clear(self) -> None:
        self.set(0)
        self._cleared = True
