"""The table as a scene: what may be done now, and what comes of doing it."""

from functools import lru_cache, partial

from play.round import Round, Step
from rules.machine import Choice, Choose, Faces, Roll
from scenes import chrome
from scenes.overlays.faces import FacePad
from scenes.overlays.pause import Pause
from scenes.overlays.rules import RulesSheet
from scenes.table.betting import Betting
from scenes.table.grip import Grip, Throw
from scenes.table.host import Host
from scenes.table.show import Show
from scenes.table.view import Cue, View
from ui.controls import Ui
from ui.intents import Drag, Intent, Key, Press, Release, Typed, Wheel
from ui.scene import Go, Push, Scene
from ui.widgets import Button
from words import games as game_words
from words import prompts
from words.games import GAME_WORDS
from words.numbers import amount

BET_GAP = 1.0
"""A purse is not staked again within this many seconds, however fast the clicks come."""

_to_roll = lru_cache(maxsize=4)(prompts.to_roll)
_offer = lru_cache(maxsize=4)(prompts.offer)


class Table(Scene):
    def __init__(self, host: Host) -> None:
        self.host, self.sitting, self.tavern = host, host.sitting, host.tavern
        self.show = Show(host)
        self.betting = Betting(self.tavern.sounds)
        self._grip = Grip(self.show.tray, self.tavern.sounds)
        self._teaching = host.teaches and self.sitting.game not in self.tavern.profile.taught
        self._view = View(self.tavern, self.show, self.betting, self._grip, self._teaching)
        self._bets = 0
        self._until_next_bet = 0.0
        self._idle = False
        """The show has caught up with the sitting, and the controls with the show."""

    @property
    def lively(self) -> bool:
        return self.show.lively or self._grip.active or self._view.lively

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
        return self._roll is not None and self.host.real_dice.asks(self._roll)

    @property
    def _may_throw(self) -> bool:
        hand = self.show.tray.in_hand
        if not hand or self.host.real_dice.players or self.host.throws_for_player:
            return False
        return self._roll is not None or all(piece.face for piece in hand)

    def handle(self, intent: Intent) -> Go:
        match intent:
            case Key.BACK:
                return self._pause()
            case Press(at):
                if not (self._may_throw and self._grip.press(at, self.show.tray.in_hand)):
                    self.show.skip()
            case Drag(at):
                self._grip.drag(at)
            case Release(at) if throw := self._grip.release(at):
                self._throw(throw)
            case Key.SPACE | Key.ENTER:
                self.show.skip()
            case Wheel(steps) if self._taking_bets:
                self.betting.scroll(steps)
            case Typed(text) if self._taking_bets and text.strip() and not text.isalpha():
                return self.betting.type(text)
            case Typed(text) if self._asks_for_faces and text.isdecimal():
                return self._ask_faces(text)
        return None

    def update(self, seconds: float) -> Go:
        self._until_next_bet -= seconds
        self._grip.update(seconds)
        self.show.update(seconds * self.tavern.pace)
        if not self.show.busy and (step := self.host.unprompted()):
            self.perform(step)
        if not self.show.busy and not self._idle:
            self._idle = True
            self.betting.open(self.sitting.limits, self.sitting.gold, self.show.books.last_bet)
        self._view.update(seconds, self._in_question() if self._idle else None)
        return None

    def draw(self, ui: Ui) -> None:
        cue = Cue(self._in_question(), self._next_step(), self._hint(), self._buttons(), self._taking_bets)
        tools = self.host.tools(self.perform)
        if not self._idle:
            tools = [tool._replace(action=None) for tool in tools]
        self._view.draw(ui, cue, self._header_buttons(), tools)

    def perform(self, step: Step | None, throw: Throw | None = None) -> None:
        self.host.keep(step)
        self._idle = False
        if step:
            self.show.perform(step, throw)
        else:
            self.show.catch_up()

    def _in_question(self) -> Round:
        """The round being played, or between rounds the one that the chosen bet would begin."""
        if self.show.round and not (self._idle and self.sitting.betting):
            return self.show.round
        return Round(self.sitting.game, self.betting.bet, self.sitting.terms(self.betting.bet))

    def _bet(self) -> None:
        if self._until_next_bet > 0:
            return
        self._until_next_bet = 0 if self.show.books.colour else BET_GAP
        self._bets += 1
        if self._teaching and self._bets > 1:
            self._teaching = False
            self.tavern.profile.taught.append(self.sitting.game)
        self.perform(self.sitting.bet(self.betting.bet))

    def _choose(self, choice: Choice) -> None:
        self.perform(self.sitting.choose(choice))

    def _throw(self, throw: Throw | None = None) -> None:
        self._grip.release(None)
        if self._may_throw:
            throw = throw or Throw(self.show.tray.in_hand, None)
            if self._idle:
                self.perform(self.sitting.throw(), throw)
            else:
                self.show.let_go(throw)

    def _ask_faces(self, typed: str = "") -> Go:
        def referee(faces: Faces) -> None:
            self.perform(self.sitting.throw(faces))

        assert self._roll is not None
        sides = [die.sides for die in self._roll.dice]
        return Push(FacePad(self.tavern, sides, self._roll.by_house, referee, typed))

    def _rules(self) -> Go:
        return Push(RulesSheet(self.tavern, self.sitting.game, self._in_question().terms.rules))

    def _pause(self) -> Go:
        return Push(Pause(self.tavern, self._rules, self.host.leave))

    def _next_step(self) -> str:
        round_ = self._in_question()
        if self._idle and self.sitting.betting:
            return self.host.invitation() if self.sitting.can_bet else self.host.closed()[0]
        match round_.prompt:
            case Roll(by_house=True) if self._asks_for_faces:
                return f"Roll the house's d{round_.prompt.dice[0].sides}, and enter it"
            case Roll(by_house=by_house) if self._idle or self.show.throwing or not self.show.headline:
                return GAME_WORDS[round_.game].rolling if by_house else _to_roll(round_)
            case Choose() if self._idle:
                return prompts.question(round_.prompt)
        return ""

    def _hint(self) -> str:
        if not self._teaching:
            return ""
        if self._taking_bets:
            return game_words.HINT_AGAIN if self._bets else game_words.HINT_BET
        if self._may_throw:
            return f"{GAME_WORDS[self.sitting.game].hint} {game_words.HINT_THROW}"
        return game_words.HINT_CHOOSE if self._open and not self._roll else ""

    def _buttons(self) -> list[Button]:
        """The highlighted one comes last, so that it is always in the same corner."""
        if self._taking_bets:
            bet = Button(f"Bet {amount(self.betting.bet)}", self._bet, primary=True, weighty=True, key="Bet")
            return [*self.host.instead_of_betting(self.perform), bet]
        if self._may_throw:
            return [Button("Roll", self._throw, primary=True)]
        if self._asks_for_faces:
            return [Button("Enter the roll", self._ask_faces, primary=True, key="Enter")]
        if (round_ := self._open) and isinstance(round_.prompt, Choose):
            safe, *bold = (option.choice for option in round_.prompt.options)
            return [self._option(round_, choice, choice is safe) for choice in (*bold, safe)]
        return self.host.closed()[1] if self._idle and self.sitting.betting else []

    def _option(self, round_: Round, choice: Choice, safe: bool) -> Button:
        label, take = prompts.CHOICES[choice], partial(self._choose, choice)
        if short := self.sitting.shortfall(choice):
            return Button(label, None, f"Your purse is {amount(short)} short", key=choice)
        return Button(label, take, _offer(round_, choice), primary=safe, weighty=True, key=choice)

    def _header_buttons(self) -> list[Button]:
        tavern, helped = self.tavern, self.tavern.settings.odds_helper
        return [
            Button("Pause", self._pause, glyph="menu"),
            Button("Rules", self._rules, glyph="help", shortcut="r"),
            Button("Odds", partial(tavern.toggle, "odds_helper"), glyph="odds", shortcut="o", chosen=helped),
            chrome.mute_button(tavern),
            chrome.fullscreen_button(tavern),
        ]
