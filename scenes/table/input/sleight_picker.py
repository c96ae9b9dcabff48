"""The sleights on offer for one throw: which die is picked, and what may be done to it."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from play.round import Round
from rules.dice import Die
from rules.machine import LetLie, Touch, TouchOption
from rules.sleights import RISK, SUPPLY, WithSleights
from scenes.table.acting.tray import Place, Tray
from scenes.table.input.dice_drag import DiceDrag, Throw
from scenes.table.parts.sleights import SleightPanel
from scenes.table.status import TableStatus
from sprites.canvas import Point
from ui.transition import Transition
from ui.widgets import Button
from words.table import sleights as words

TURN_KEYS = "xcvb"

MakeMove = Callable[[Touch | LetLie, Throw | None], Transition | None]
"""Makes the chosen move. The throw is given if the player flicked the die with the pointer."""


def _price(option: TouchOption) -> int:
    """Return a rough cost, which serves only to put the options in order."""
    return option.cost + option.caught_to


class SleightPicker:
    def __init__(
        self, round_: Round, tray: Tray, drag: DiceDrag, status: TableStatus, make_move: MakeMove
    ) -> None:
        assert isinstance(round_.state, WithSleights)
        self.state, self._tray, self._drag, self._make_move = round_.state, tray, drag, make_move
        dice = sorted(dict.fromkeys(map(self._die_of, self.state.options)), key=self._rank, reverse=True)
        self._options = [option for die in dice for option in self._options_for(die)]
        icons = {token.source: token.icon for token in status.charms}
        self._buttons = [self._button(round_, option, icons) for option in self._options]
        note = words.letting_lie(round_, self.state, status.purse)
        self._let_lie = Button("let_lie", words.LET_LIE, partial(self._use, LetLie()), note, True, True)
        self._first = 0
        """The index of the first option that is shown."""
        self._pressed_at = Vector2()

    @property
    def die(self) -> Die:
        return self._die_of(self._options[self._first])

    @property
    def risky(self) -> bool:
        return any(option.caught_to for option in self._options_for(self.die))

    def make_primary(self, id_: str) -> None:
        self._buttons = [button._replace(primary=button.id == id_) for button in self._buttons]
        self._let_lie = self._let_lie._replace(primary=False)

    def press(self, at: Point) -> None:
        dice = [self._die_of(option) for option in self._options]
        if piece := self._tray.under(at, map(self._tray.piece, dice)):
            self._first, self._pressed_at = dice.index(piece.die), Vector2(at)
            if self._flick():
                self._drag.press(at, [piece])

    def release(self, at: Point | None) -> Transition | None:
        """Flick the dragged die, but only if it was dragged far enough and the pointer was not lost."""
        throw, flick = self._drag.release(at), self._flick()
        if throw and flick and at and self._pressed_at.distance_to(at) > self._tray.radius:
            throw.pieces[0].place = Place.LOOSE
            return self._make_move(flick, throw)
        if throw:
            throw.pieces[0].place = Place.HOME
        return None

    def panel(self) -> SleightPanel:
        rest = zip(self._options[self._first :], self._buttons[self._first :], strict=True)
        buttons = tuple(button for option, button in rest if self._die_of(option) == self.die)
        return SleightPanel(buttons, len(self._options), self._let_lie, self._advance)

    def _use(self, move: Touch | LetLie) -> Transition | None:
        """Make a button's move, putting down any die that is being dragged."""
        self.release(None)
        return self._make_move(move, None)

    def _advance(self, shown: int) -> None:
        self._first = (self._first + shown) % len(self._options)

    def _die_of(self, option: TouchOption) -> Die:
        return self.state.die(option.touch)

    def _options_for(self, die: Die) -> list[TouchOption]:
        """Return a die's options: the flick first, and then its turns from the cheapest."""
        options = (option for option in self.state.options if self._die_of(option) == die)
        return sorted(options, key=lambda option: (option.touch.side is not None, _price(option)))

    def _flick(self) -> Touch | None:
        touch = self._options_for(self.die)[0].touch
        return touch if touch.side is None else None

    def _rank(self, die: Die) -> tuple[tuple[int, int], int]:
        """Rank a die by the gain of its best turn, then by that turn's price, then by a flick's gain."""
        now = self.state.outcome(die).net
        gains = {side: self.state.outcome(die, side).net - now for side in die.rolls}
        turns = [
            (gains[each.touch.side], -_price(each)) for each in self._options_for(die) if each.touch.side
        ]
        return max(turns, default=(0, 0)), sum(gains.values())

    def _button(self, round_: Round, option: TouchOption, icons: dict[str, str]) -> Button:
        touch = option.touch
        turns = [other for other in self._options_for(self._die_of(option)) if other.touch.side]
        id_, key = ("flick", "z")
        if touch.side:
            id_, key = f"tip_{turns.index(option)}", TURN_KEYS[turns.index(option)]
        icon, badge = icons.get(touch.source, "sleight"), words.FREE
        if touch.source == SUPPLY:
            badge = words.cost(option.cost)
        elif touch.source == RISK:
            icon, badge = "eye", words.risk(option.caught_to)
        label, note = words.name(self.state, option), words.prospect(round_, self.state, option)
        act = partial(self._use, touch)
        about = words.RISK if option.caught_to else ""
        return Button(id_, label, act, note, weighty=True, shortcut=key, icon=icon, badge=badge, about=about)
