"""The table as a scene: what may be done now, and what comes of doing it."""

from functools import lru_cache, partial

from play.real_dice import RealDice
from play.round import Round, Step
from play.sitting import Limits
from rules.machine import Choice, Choose, Faces, LetLie, Reach, Roll, Touch
from rules.sleights import DealerLooked
from scenes.common import chrome
from scenes.overlays.entry import AmountPad
from scenes.overlays.pause import Pause
from scenes.overlays.rules import RulesSheet
from scenes.table.acting.precompute import StripPrecompute
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.asking import Asking
from scenes.table.coach import Hint, Moment
from scenes.table.input.betting import Betting
from scenes.table.input.dice_drag import DiceDrag, Throw
from scenes.table.input.reach import Reaching
from scenes.table.input.typed_rolls import TypedRolls
from scenes.table.mode import TableMode
from scenes.table.view import View
from sounds.bank import Tune
from ui.controls import Ui
from ui.intents import Drag, Intent, Key, Press, Release, Typed, Wheel
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button, glyph_button
from words.games import CHOICES, GAME_WORDS
from words.overlays import entry as entry_words
from words.shell import gamepad
from words.table import labels as table_words
from words.table import prompts, sleights

BET_GAP = 1.0
"""A purse is not staked again within this many seconds, however fast the clicks come."""

_to_roll = lru_cache(maxsize=4)(prompts.to_roll)
_offer = lru_cache(maxsize=4)(prompts.offer)


class Table(Scene):
    keeps_focus = False  # an amount is typed in order to bet it

    def __init__(self, mode: TableMode) -> None:
        self.mode, self.sitting, self.context = mode, mode.sitting, mode.context
        self.presenter = RoundPresenter(mode)
        self.betting = Betting(self.context.sounds, self._ask_bet)
        self._dice_drag = DiceDrag(self.presenter.tray, self.context.sounds)
        self._coach = mode.coach()
        self._view = View(mode, self.presenter, self.betting, self._dice_drag)
        self._reaching: Reaching | None = None
        self._precompute, self._typed = StripPrecompute(), TypedRolls()
        self._until_next_bet = 0.0
        self._checking = False
        """A sleight's check is being acted, which typing ahead does not hurry."""
        self._idle = False
        """The presenter has caught up with the sitting, and the controls with the presenter."""

    @property
    def lively(self) -> bool:
        return self.presenter.lively or self._dice_drag.active or self._view.lively

    @property
    def wheel(self) -> str:
        return gamepad.BET if self._taking_bets else ""

    @property
    def tune(self) -> Tune:
        return self.mode.tune(self.presenter.status)

    @property
    def _open(self) -> Round | None:
        """The round, if it is waiting for the player."""
        return self.sitting.round if self._idle and not self.sitting.betting else None

    @property
    def _roll(self) -> Roll | None:
        return self._open.prompt if self._open and isinstance(self._open.prompt, Roll) else None

    @property
    def _taking_bets(self) -> bool:
        return self._idle and self.sitting.can_bet

    @property
    def _asks_for_faces(self) -> bool:
        return self._roll is not None and self.mode.real_dice.asks(self._roll)

    @property
    def _may_throw(self) -> bool:
        hand = self.presenter.tray.in_hand
        if not hand or self.mode.real_dice.players or self.mode.throws_for_player:
            return False
        return self._roll is not None or all(piece.face for piece in hand)

    @property
    def _takes_rolls(self) -> bool:
        return self.mode.real_dice != RealDice() and (not self.sitting.betting or bool(self._typed.waiting))

    @property
    def _limits(self) -> Limits:
        return self.sitting.limits

    def intercepts(self, intent: Intent) -> bool:
        """The Enter that ends a typed roll is never a press of whichever button has come up since."""
        return intent is Key.ENTER and bool(self._typed.typing)

    def handle(self, intent: Intent) -> Transition | None:
        match intent:
            case Typed(text) if text.isdecimal() and self._takes_rolls:
                self._typed.type(text)
            case Key.ENTER if self._typed.typing:
                self._typed.enter()
            case Key.ERASE:
                self._typed.erase()
            case Key.BACK if self._typed.waiting:
                self._typed.clear()
            case Key.BACK | Key.MENU:
                return self._pause()
            case Press(at) if self._reaching:
                self._reaching.press(at)
            case Release(at) if self._reaching:
                return self._reaching.release(at)
            case Press(at):
                if not (self._may_throw and self._dice_drag.press(at, self.presenter.tray.in_hand)):
                    self.presenter.skip()
            case Drag(at):
                self._dice_drag.drag(at)
            case Release(at) if throw := self._dice_drag.release(at):
                self._throw(throw)
            case Key.SPACE | Key.ENTER:
                self.presenter.skip()
            case Wheel(steps) if self._taking_bets:
                self.betting.scroll(steps)
            case Typed(letter="o"):  # their buttons are left out where there is no room
                self.context.toggle("odds_helper")
            case Typed(letter="f"):
                self.context.toggle_fullscreen()
            case Typed(text) if self._taking_bets and text.strip() and not text.isalpha():
                return self._ask_bet(text)
        return None

    def resume(self) -> None:
        """An overlay may have changed what the status shows."""
        if self._idle:
            self.presenter.status = self.mode.status()

    def update(self, seconds: float) -> Transition | None:
        self._until_next_bet -= seconds
        self._dice_drag.update(seconds)
        self._precompute.work(self.sitting.round)
        self.presenter.tray.real = self.mode.real_dice.players
        if self._typed.waiting and not self._checking:
            self.presenter.skip()
        self.presenter.update(seconds * self.context.pace)
        if not self.presenter.busy and (step := self.mode.unprompted()):
            self.perform(step)
        if not self.presenter.busy and not self._idle:
            self._await_player()
        self._book_typed_roll()
        if self._taking_bets:
            self.betting.limits = self._limits  # skipping a lesson lifts them
        self._view.update(seconds, self._in_question() if self._idle else None)
        return None

    def draw(self, ui: Ui) -> None:
        tools = self.mode.tools(self.perform)
        if not self._idle:
            tools = [tool._replace(action=None) for tool in tools]
        self._view.draw(ui, self._asking(), self._header_buttons(), tools)

    def perform(self, step: Step | None, throw: Throw | None = None) -> None:
        self.mode.keep(step)
        self._idle, self._reaching = False, None
        self._checking = step is not None and any(isinstance(event, DealerLooked) for event in step.events)
        if step:
            self.presenter.perform(step, throw)
        else:
            self.presenter.catch_up()

    def _asking(self) -> Asking:
        return Asking(
            self._in_question(),
            self._next_step(),
            self.hint,
            self._buttons(),
            self._taking_bets,
            self._reaching,
            self._roll if self._asks_for_faces else None,
            self._typed,
        )

    def _book_typed_roll(self) -> None:
        if self._typed.entered and self.sitting.betting:
            self._drop_typed_rolls()
        elif self._roll and self._asks_for_faces:
            refused = self._typed.complaint
            if faces := self._typed.take(self._roll):
                self.perform(self.sitting.throw(faces))
            elif self._typed.complaint and not refused:
                self.context.sounds.play("refuse")

    def _drop_typed_rolls(self) -> None:
        if self._typed.waiting:
            self.context.tell(entry_words.not_booked(self._typed.waiting))
        self._typed.clear()

    def _await_player(self) -> None:
        presenter, self._idle = self.presenter, True
        self.betting.open(self._limits, presenter.status.purse, presenter.status.last_bet)
        if self._open and isinstance(self._open.prompt, Reach):
            self._reaching = Reaching(
                self._open, presenter.tray, self._dice_drag, presenter.status, self._touch
            )
            if (hint := self.hint) and hint.urges:
                self._reaching.urge(hint.points_at)

    def _in_question(self) -> Round:
        """The round being played, or between rounds the one that the chosen bet would begin."""
        if self.presenter.round and not (self._idle and self.sitting.betting):
            return self.presenter.round
        bet = self.betting.bet
        ahead = self.sitting.preview(bet, self.presenter.status.foreseen)
        return self.sitting.preview(bet) if ahead.state.number is None else ahead

    def _bet(self) -> None:
        if self._until_next_bet > 0:
            return
        self._until_next_bet = BET_GAP
        self._drop_typed_rolls()
        self._coach.bet_placed()
        self.perform(self.sitting.bet(self.betting.bet))

    def _ask_bet(self, text: str) -> Transition | None:
        return Push(AmountPad(table_words.YOUR_BET, self.betting.set, *self.betting.limits, text))

    def _choose(self, choice: Choice, safe: bool) -> None:
        if not safe:  # there are now throws that whoever typed ahead did not know of
            self._drop_typed_rolls()
        self.perform(self.sitting.choose(choice))

    def _touch(self, move: Touch | LetLie, throw: Throw | None, faces: Faces = ()) -> Transition | None:
        if self._reaching and not throw:
            self._reaching.release(None)
        self.perform(self.sitting.touch(move, faces), throw)
        return None

    def _throw(self, throw: Throw | None = None) -> None:
        self._dice_drag.release(None)
        if self._may_throw:
            throw = throw or Throw(self.presenter.tray.in_hand, None)
            if self._idle:
                self.perform(self.sitting.throw(), throw)
            else:
                self.presenter.let_go(throw)

    def _rules(self) -> Transition | None:
        return Push(RulesSheet(self.context, self.sitting.game, self._in_question().terms))

    def _pause(self) -> Transition | None:
        return Push(Pause(self.context, self._rules, self.mode.leave))

    def _next_step(self) -> str:
        round_ = self._in_question()
        if self._idle and self.sitting.betting:
            return self.mode.invitation(round_) if self.sitting.can_bet else self.mode.closed()[0]
        if self._reaching:
            if self._reaching.risky:
                return sleights.watched(self.mode.penalty())
            return sleights.reach_in(self.mode.thrift())
        match round_.prompt:
            case Roll() if self._asks_for_faces:
                return table_words.to_enter(round_.prompt, round_.state)
            case Roll(by_house=by_house) if (
                self._idle or self.presenter.throwing or not self.presenter.headline
            ):
                return GAME_WORDS[round_.game].rolling if by_house else _to_roll(round_)
            case Choose() if self._idle:
                return prompts.question(round_.game, round_.prompt)
        return ""

    @property
    def hint(self) -> Hint | None:
        others = self.mode.instead_of_betting(self.perform) if self._taking_bets else []
        moments = {
            Moment.PAY: any(other.primary for other in others),
            Moment.BET: self._taking_bets,
            Moment.REACH: self._reaching,
            Moment.ROLL: self._roll and self._may_throw,
            Moment.CHOOSE: self._open and isinstance(self._open.prompt, Choose),
        }
        moment = next((moment for moment, now in moments.items() if now), None)
        return self._coach.hint(moment, self._in_question()) if moment else None

    def _buttons(self) -> list[Button]:
        """The highlighted one comes last, so that it is always in the same corner."""
        if self._taking_bets:
            others = self.mode.instead_of_betting(self.perform)
            first = not any(other.primary for other in others)
            note = table_words.ALL_IN if self.betting.all_in else ""
            bet = Button(
                "bet", table_words.bet(self.betting.bet), self._bet, note, primary=first, weighty=True
            )
            return [*others, bet] if first else [bet, *others]
        if self._may_throw:
            return [Button("roll", table_words.ROLL, self._throw, primary=True)]
        if (round_ := self._open) and isinstance(round_.prompt, Choose):
            safe, *bold = (option.choice for option in round_.prompt.options)
            return [self._option(round_, choice, choice is safe) for choice in (*bold, safe)]
        return self.mode.closed()[1] if self._idle and self.sitting.betting else []

    def _option(self, round_: Round, choice: Choice, safe: bool) -> Button:
        label, take = CHOICES[choice], partial(self._choose, choice, safe)
        if short := self.sitting.shortfall(choice):
            return Button(choice, label, None, table_words.purse_short(short))
        about = GAME_WORDS[round_.game].choice_hints.get(choice, "")
        return Button(choice, label, take, _offer(round_, choice), primary=safe, weighty=True, about=about)

    def _header_buttons(self) -> list[Button]:
        context, helped = self.context, self.context.settings.odds_helper
        return [
            glyph_button("pause", "menu", self._pause),
            glyph_button("rules", "help", self._rules, shortcut="r"),
            chrome.mute_button(context),
            glyph_button("odds", "odds", partial(context.toggle, "odds_helper"), shortcut="o", chosen=helped),
            chrome.fullscreen_button(context),
        ]
