"""A party's table: bets in any order, and prompts that name their player."""

from functools import partial

from play.party import bets
from play.party.standing import SITS_OUT, Player
from play.real_dice import RealDice
from play.round import Step
from play.sitting import Limits
from rules.catalogue import GAMES
from rules.machine import Choose, Faces, LetLie, Reach, Roll, Touch
from rules.sleights import DEALERS_DIE, WithSleights
from scenes.overlays.entry import MoneyPad
from scenes.overlays.faces import FacePad
from scenes.party import powers, purses
from scenes.party.corrections import correct
from scenes.party.game_master import GameMaster
from scenes.party.mode import PartyMode
from scenes.table.asking import Asking
from scenes.table.input.dice_drag import Throw
from scenes.table.scene import Table
from ui.controls import DOUBLE_TAP_SECONDS, Ui
from ui.intents import Intent, Key, Typed
from ui.scene import Push
from ui.transition import Transition
from ui.widgets import Button
from words.party import table as words
from words.table import labels as table_words


class PartyTable(Table):
    """Whatever changes the party, here or on a screen above, the table notices and catches up."""

    mode: PartyMode

    def __init__(self, gm: GameMaster) -> None:
        super().__init__(PartyMode(gm))
        self._gm, self._party = gm, gm.party
        self._shown = self._party.now
        self._last_press, self._since_press = "", 0.0

    @property
    def _taking_bets(self) -> bool:
        return super()._taking_bets and self.mode.asked is not None

    @property
    def _limits(self) -> Limits:
        asked = self.mode.asked
        return self._party.limits_for(asked) if asked else self._party.limits

    @property
    def _cut_short(self) -> bool:
        """The house's roll ended the round, so digits are likelier the players' dice than their next bets."""
        now = self._party.now
        rounds = [player.round for player in now.players if player.round]
        untouched = self.mode.picked is None and all(player.wager is None for player in now.players)
        unthrown = bool(rounds) and all(each.over and len(each.moves) == 1 for each in rounds)
        return now.real_dice.players and untouched and unthrown

    @property
    def _takes_rolls(self) -> bool:
        return super()._takes_rolls or self._cut_short

    def handle(self, intent: Intent) -> Transition | None:
        party = self._party
        self._catch_up()
        if intent is Key.UNDO:
            self._typed.clear()
            powers.undo(self._gm)
            return None
        if not (isinstance(intent, Typed) and party.can_bet) or self._typed.waiting:
            return super().handle(intent)
        text, asked = intent.letter or intent.text, self.mode.asked
        if text.isdecimal() and self._cut_short:
            return super().handle(intent)
        if text.strip() and self.presenter.busy:  # the next bets need not wait for the last round's coins
            self._show_now()
        if text.isdecimal() and asked is None and bets.are_in(party) and self.mode.real_dice != RealDice():
            self._begin()
        elif asked and text in (keys := {"s": self._sit_out, "b": self._bet, "e": self._same_again}):
            keys[text]()
            return None
        return super().handle(intent)

    def update(self, seconds: float) -> Transition | None:
        self._since_press += seconds
        self._catch_up()
        return super().update(seconds)

    def draw(self, ui: Ui) -> None:
        self._catch_up()
        super().draw(ui)

    def perform(self, step: Step | None, throw: Throw | None = None) -> None:
        self._shown = self._party.now
        super().perform(step, throw)

    def _catch_up(self) -> None:
        if self._party.now is not self._shown:
            self.mode.picked = None
            self._drop_typed_rolls()
            self._show_now()

    def _show_now(self) -> None:
        self.perform(None)
        self._await_player()

    def _asking(self) -> Asking:
        return super()._asking()._replace(pick_seat=self._pick_seat if self._idle else None)

    def _pick_seat(self, id_: int) -> Transition | None:
        """In a round, a seat leads to that player's corrections."""
        party, player = self._party, self._party.now.player(id_)
        if party.now.playing:
            return correct(self._gm, id_)
        least, most = party.limits_for(player)
        if least > most:
            return purses.adjust_purse(self._gm, id_)
        self.mode.picked = id_
        self._show_now()
        return None

    def _pressed_once(self, press: str) -> bool:
        """A key that bounces must not answer for the next player too."""
        twice = press == self._last_press and self._since_press < DOUBLE_TAP_SECONDS
        self._last_press, self._since_press = press, self._since_press if twice else 0.0
        return not twice

    def _answer(self, wager: int) -> None:
        if asked := self.mode.asked:
            self._drop_typed_rolls()
            self._gm.attempt(bets.answer, asked.id, wager)
            self.context.sounds.play("coin" if wager else "click")
            self.mode.picked = None
            self._show_now()

    def _bet(self) -> None:
        if self._pressed_once("bet"):
            self._answer(self.betting.bet)

    def _sit_out(self) -> None:
        if self._pressed_once("sit_out"):
            self._answer(SITS_OUT)

    def _same_again(self) -> None:
        self._drop_typed_rolls()
        self._gm.attempt(bets.same_again)
        if bets.are_in(self._party):
            self._begin()

    def _begin(self) -> None:
        self.mode.picked = None
        self._show_now()
        self.perform(bets.begin(self._party))

    def _ask_bet(self, text: str) -> Transition | None:
        asked, limits, coin = self.mode.asked, self._limits, self._party.now.coin
        self._last_press = ""
        parse = partial(self._gm.parse_sum, limits.least, limits.most)
        say = partial(words.bet_hint, limits, coin)
        return Push(MoneyPad(words.bet_of(asked.name), parse, say, self._answer, text)) if asked else None

    def _touch(self, move: Touch | LetLie, throw: Throw | None, faces: Faces = ()) -> Transition | None:
        """With real dice, ask for the check's d20 and then for the flicked die."""
        round_, player = self._party.round, self._party.turn
        if isinstance(move, LetLie) or not (round_ and player and isinstance(round_.state, WithSleights)):
            return super()._touch(move, throw)
        caught_to = next(option.caught_to for option in round_.state.options if option.touch == move)

        def with_face(face: int) -> Transition | None:
            return self._touch(move, None, (*faces, face))

        if caught_to and not faces and player.check and player.check.entered:
            self.presenter.tray.gather()
            return Push(FacePad(words.checks_die(player.name), DEALERS_DIE.sides, with_face))
        checked = faces[:1] if caught_to else ()
        caught = bool(checked) and checked[0] <= caught_to
        if move.side is None and self.mode.real_dice.players and len(faces) == len(checked) and not caught:

            def with_flick(face: int) -> Transition | None:
                check = checked or ((self._party.chance.roll(DEALERS_DIE.sides),) if caught_to else ())
                return Table._touch(self, move, None, (*check, face))

            self.presenter.tray.gather()
            return Push(FacePad(words.FLICKED_DIE, round_.state.die(move).sides, with_flick))
        return super()._touch(move, throw, faces)

    def _next_step(self) -> str:
        step, prompt, name = super()._next_step(), self._in_question().prompt, self.presenter.status.heading
        shared = isinstance(prompt, Roll) and prompt.by_house and GAMES[self._party.game].one_house_roll
        if self._taking_bets and self._cut_short:
            return words.cut_short(name)
        if (self._idle and self._party.betting) or shared or not name:
            return step
        if isinstance(prompt, Reach) and self._reaching and self._party.turn:
            step = words.reach_in(self._party.turn)
        several = isinstance(prompt, Choose) and self._in_question().state.bets > 1
        return words.addressed(name, prompt.hand if several and isinstance(prompt, Choose) else None, step)

    def _buttons(self) -> list[Button]:
        party = self._party
        if not (self._idle and party.can_bet):
            return super()._buttons()
        if asked := self.mode.asked:
            return self._answers(asked)
        begin = self._begin if bets.are_in(party) else None
        return [Button("house_rolls", words.HOUSE_ROLLS, begin, primary=True, weighty=True)]

    def _answers(self, asked: Player) -> list[Button]:
        now, bet, repeaters = self._party.now, self.betting.bet, bets.repeaters(self._party)
        untouched = self.mode.picked is None and bet == self._limits.clamp(asked.last_bet)
        again = untouched and asked in repeaters and all(player.wager is None for player in now.players)
        all_in = table_words.ALL_IN if self.betting.all_in else ""
        buttons = [
            Button("sit_out", words.SIT_OUT, self._sit_out),
            Button("bet", table_words.bet(bet), self._bet, all_in, primary=not again, weighty=True),
        ]
        if repeaters:
            whom = words.for_how_many(len(repeaters), len(now.unanswered), len(now.seated))
            buttons.append(
                Button("same_again", words.SAME_AGAIN, self._same_again, whom, again, weighty=True)
            )
        return buttons
