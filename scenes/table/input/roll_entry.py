"""Asks for the faces of real dice, and books the rolls that are typed."""

from collections.abc import Callable

from play.real_dice import RealDice
from play.round import Step
from rules.machine import Roll
from rules.sleights import DealerLooked
from scenes.table.coach import Topic
from scenes.table.director import Director
from scenes.table.input.controller import Controller
from scenes.table.input.request import UNHANDLED, InputRequest
from scenes.table.layout import Layout
from scenes.table.parts.real_dice import DiePlaces, Keypad
from ui.controls import Ui
from ui.intents import Intent, Key, Typed
from ui.patches import PatchedPicture
from ui.transition import Transition
from words.table import labels as table_words


class RollEntry(Controller):
    def __init__(
        self,
        director: Director,
        real_dice: Callable[[], RealDice],
        any_real: Callable[[], bool] | None = None,
    ) -> None:
        """`real_dice` is for whoever is to throw. At a party, `any_real` says whether anyone's are real."""
        super().__init__(director)
        self._real_dice, self._typed = real_dice, director.typed
        self._any_real = any_real or (lambda: real_dice() != RealDice())
        self._sides = 0
        """The largest die that the keys were last shown for."""
        self._checking = False
        """True while a sleight's check is being acted out, which typing ahead must not skip."""
        director.on_step.append(self._note_check)

    @property
    def _roll(self) -> Roll | None:
        """The throw whose faces must be typed now, if any."""
        roll = self.director.open_roll
        return roll if roll and self._real_dice().asks(roll) else None

    @property
    def _takes_digits(self) -> bool:
        """A digit that follows a roll is a roll too, though the round be over."""
        typed = self._typed
        return self._any_real() and (not self.director.betting or bool(typed.waiting) or typed.in_a_burst)

    def request(self) -> InputRequest | None:
        """The keys stay while a roll is acted out, so that the next can be typed without a pause."""
        roll, typed, director = self._roll, self._typed, self.director
        if roll:
            self._sides = max(die.sides for die in roll.dice)
        elif director.idle or director.betting:
            self._sides = 0
        if not self._sides:
            return None
        keypad = Keypad(
            self._sides,
            typed.type,
            typed.erase,
            typed.enter if typed.typing else None,
            asked=roll is not None,
        )
        if roll is None:
            return InputRequest(panel=keypad)
        instruction = table_words.to_enter(roll, self.director.shown_round.state)
        return InputRequest(instruction, panel=keypad, topic=Topic.TYPE_ROLL)

    def handle(self, intent: Intent) -> Transition | None:
        typed = self._typed
        match intent:
            case Typed(text) if text.isdecimal() and self._takes_digits:
                typed.type(text)
            case Key.ENTER if typed.typing:
                typed.enter()
            case Key.ERASE:
                typed.erase()
            case Key.BACK if typed.waiting:
                typed.clear()
            case _:
                return UNHANDLED
        self._hurry()
        return None

    def update(self, seconds: float) -> None:
        director, typed = self.director, self._typed
        typed.wait(seconds)
        director.presenter.tray.real = self._real_dice().players
        if typed.entered and director.betting:
            typed.drop()
        elif roll := self._roll:
            already_refused = typed.complaint
            if faces := typed.take(roll):
                director.throw(faces)
            elif typed.complaint and not already_refused:
                director.context.sounds.play("refuse")
        self._hurry()

    def draw(self, ui: Ui, picture: PatchedPicture, layout: Layout) -> None:
        if roll := self._roll:
            tray, typed = self.director.presenter.tray, self._typed
            dice = tuple((die.sides, tray.home_of(die)) for die in roll.dice)
            resin = self.director.presenter.resin_of(roll.dice[0])
            places = DiePlaces(dice, typed.faces_so_far(roll), bool(typed.complaint), tray.radius, resin)
            picture.add(ui, places, layout.felt)

    def _hurry(self) -> None:
        """Skip whatever is being acted out while typed rolls are waiting for it to end."""
        if self._typed.waiting and not self._checking:
            self.director.skip()

    def _note_check(self, step: Step | None) -> None:
        self._checking = step is not None and any(isinstance(event, DealerLooked) for event in step.events)
