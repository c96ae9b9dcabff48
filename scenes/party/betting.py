"""Takes a party's bets, in any order, and then begins the round."""

from dataclasses import replace
from functools import partial

from play.party import bets
from play.party.options import BeginEvening
from play.party.standing import SITS_OUT, Player
from play.sitting import Limits
from scenes.overlays.entry import MoneyPad
from scenes.party.director import PartyDirector
from scenes.party.game_master import GameMaster
from scenes.party.lane_controls import waiting_for
from scenes.party.options import ask_bank
from scenes.party.story import things
from scenes.table.coach import Topic
from scenes.table.input.controller import Controller
from scenes.table.input.request import UNHANDLED, InputRequest
from ui.call import Call
from ui.controls import DOUBLE_TAP_SECONDS
from ui.intents import Intent, Typed
from ui.scene import Push
from ui.transition import Transition
from ui.widgets import Button
from words.party import scene as scene_words
from words.party import sheets as sheet_words
from words.party import standings as standings_words
from words.party import table as words


class PartyBetting(Controller):
    def __init__(self, director: PartyDirector, gm: GameMaster) -> None:
        super().__init__(director)
        self._director, self._gm, self._party, self._picker = director, gm, gm.party, director.bet_picker
        self._last_press, self._since_press = "", 0.0
        director.on_idle.append(self._open)
        self._open()

    @property
    def _limits(self) -> Limits:
        asked = self._director.asked
        return self._party.limits_for(asked) if asked else Limits(1, 1)

    @property
    def _betting_untouched(self) -> bool:
        """True until the window answers for somebody, or the game master picks a seat."""
        here = (player for player in self._party.now.players if player.id not in self._gm.on_phones)
        return not self._director.picked and all(player.wager is None for player in here)

    @property
    def _repeaters(self) -> list[Player]:
        """Same again stakes nobody who has a phone."""
        return [player for player in bets.repeaters(self._party) if player.id not in self._gm.on_phones]

    @property
    def _cut_short(self) -> bool:
        """True if the house's roll ended someone's last round before they could enter their real dice.

        Digits that are typed now are more likely to be those dice than the next bets.
        """
        now = self._party.now
        real = (p for p in now.members if now.rolls_real_dice(p) and p.id not in self._gm.on_phones)
        unthrown = any(p.round and p.round.over and len(p.round.moves) == 1 for p in real)
        return self._party.betting and self._betting_untouched and unthrown

    def request(self) -> InputRequest | None:
        party = self._party
        if not self.director.between_rounds:
            return None
        if not party.can_bet:
            return self._closed()
        if asked := self._director.asked:
            return self._ask(asked)
        if party.now.cashed_out:
            return self._after_the_evening()
        if party.now.unanswered:
            return waiting_for(self._director, party.now.unanswered, betting=True)
        begin = self._begin if bets.are_in(party) else None
        roll = Button("house_rolls", words.HOUSE_ROLLS, begin, primary=True, weighty=True)
        if count := self._gm.host and self._gm.host.count:
            return InputRequest(words.rolls_in(count), (roll,))
        return InputRequest(words.BETS_ARE_IN if begin else words.NOBODY_HAS_BET, (roll,))

    def handle(self, intent: Intent) -> Transition | None:
        director, party = self.director, self._party
        if isinstance(intent, Typed):
            follows_a_roll = bool(director.typed.waiting) or director.typed.in_a_burst
            if intent.text.isdecimal() and (self._cut_short or follows_a_roll):
                director.typed.type(intent.text)
                return None
            if party.can_bet and not director.typed.waiting and self._shortcut(intent.letter or intent.text):
                return None
        if (
            director.idle
            and party.can_bet
            and self._director.asked
            and self._limits.least <= self._limits.most
        ):
            return self._picker.handle(intent, self._open_pad)
        return UNHANDLED

    def update(self, seconds: float) -> None:
        self._since_press += seconds

    def _open(self) -> None:
        self._picker.open(self._limits, self.director.presenter.status)

    def _shortcut(self, key: str) -> bool:
        """Act on a key that is typed while bets are open. Returns True if nothing else should have it."""
        if key.strip() and not self.director.idle:  # the next bets need not wait for the last coins
            self.director.show_now()
        asked, answers = self._director.asked, {"s": self._sit_out, "b": self._bet, "e": self._same_again}
        if asked and key in answers:
            answers[key]()
            return True
        if key.isdecimal() and not asked and bets.are_in(self._party) and self._director.any_real_dice():
            self._begin()  # the digit goes on to be the start of the first roll
        return False

    def _ask(self, asked: Player) -> InputRequest:
        now, repeaters, limits = self._party.now, self._repeaters, self._limits
        if limits.least > limits.most:
            return self._ask_for_a_thing(asked)
        as_left = self._betting_untouched and self._picker.bet == limits.clamp(asked.last_bet)
        again = as_left and asked in repeaters
        confirm = words.CONFIRM if as_left and any(player.round for player in now.players) else ""
        bet = self._picker.button(self._bet, not again)._replace(confirm=confirm)
        buttons = [Button("sit_out", words.SIT_OUT, self._sit_out), bet]
        if repeaters:
            whom = words.for_how_many(len(repeaters), len(now.unanswered), len(now.members))
            buttons.append(
                Button(
                    "same_again",
                    words.SAME_AGAIN,
                    self._same_again,
                    whom,
                    again,
                    weighty=True,
                    confirm=confirm,
                )
            )
        return InputRequest(
            words.cut_short(asked.name)
            if self._cut_short
            else words.invitation(asked.name, limits, now.coin),
            panel=self._picker.panel(tuple(buttons), self._open_pad),
            topic=Topic.BET,
        )

    def _ask_for_a_thing(self, asked: Player) -> InputRequest:
        stake = Button("stake", scene_words.STAKE_A_THING, Call(things.ask_what_to_stake, self._gm, asked.id))
        sit_out = Button("sit_out", words.SIT_OUT, self._sit_out, primary=True, weighty=True)
        return InputRequest(words.only_things(asked.name), (stake, sit_out))

    def _leave_button(self) -> Button:
        leave = self.director.mode.leave
        return Button("results", standings_words.STANDINGS, leave, primary=True, weighty=True)

    def _after_the_evening(self) -> InputRequest:
        begin = Button("new_evening", standings_words.NEW_EVENING.yes, Call(self._gm.attempt, BeginEvening()))
        return InputRequest(sheet_words.ENDED, (begin, self._leave_button()))

    def _closed(self) -> InputRequest:
        leave = self._leave_button()
        if self._party.now.bank_broken:
            refill = Button("refill", words.REFILL, Call(ask_bank, self._gm))
            return InputRequest(words.BANK_BROKEN, (refill, leave))
        return InputRequest(words.NOBODY_CAN_BET, (leave,))

    def _open_pad(self, text: str) -> Transition | None:
        asked, limits, coin = self._director.asked, self._limits, self._party.now.coin
        self._last_press = ""
        parse = partial(self._gm.parse_sum, limits.least, limits.most)
        say = partial(words.bet_hint, limits, coin)
        if asked is None:
            return None
        answer = bets.Answer(asked.id, SITS_OUT).stamped(self._party)  # the table may move on under the pad
        return Push(
            MoneyPad(
                words.bet_of(asked.name),
                parse,
                say,
                lambda gold: self._give(replace(answer, gold=gold)),
                text,
            )
        )

    def _pressed_once(self, press: str) -> bool:
        """Return False for the second half of a double press, which would answer for the next player."""
        twice = press == self._last_press and self._since_press < DOUBLE_TAP_SECONDS
        self._last_press, self._since_press = press, self._since_press if twice else 0.0
        return not twice

    def _bet(self) -> None:
        if self._pressed_once("bet"):
            self._answer(self._picker.bet)

    def _sit_out(self) -> None:
        if self._pressed_once("sit_out"):
            self._answer(SITS_OUT)

    def _answer(self, wager: int) -> None:
        if asked := self._director.asked:
            self._give(bets.Answer(asked.id, wager))

    def _give(self, answer: bets.Answer) -> None:
        self.director.typed.drop()
        self._gm.attempt(answer)
        self._gm.context.sounds.play("coin" if answer.gold else "click")
        self.director.show_now()
        self._director.pick(None)

    def _same_again(self) -> None:
        self.director.typed.drop()
        self._gm.attempt(bets.SameAgain(tuple(player.id for player in self._repeaters)))
        if bets.are_in(self._party):
            self._begin()

    def _begin(self) -> None:
        self.director.show_now()
        self._director.move(bets.Begin())
