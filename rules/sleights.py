"""Sleights: a wrapper round any game that holds each throw where it lands, to be touched and counted."""

from dataclasses import dataclass, replace
from itertools import product
from typing import ClassVar, NamedTuple, Self

from rules.board import Board
from rules.count import HandWon
from rules.dice import HOUSE, Die, Setting
from rules.draughts import Draught, Sipped
from rules.effects import Effect
from rules.felt import Felt, Lying
from rules.machine import (
    DieTurned,
    Done,
    Event,
    Events,
    HandSettled,
    Land,
    Landing,
    LetLie,
    Move,
    Pick,
    Prompt,
    Reach,
    Refused,
    Result,
    Roll,
    Sip,
    State,
    Touch,
    TouchOption,
)
from rules.pouch import WithPouch
from rules.touches import DEALERS_DIE, RISK, Means, Small, turned
from rules.wrapper import Wrapper

FINE_BET = 10**6
"""At this bet, rounding hides no difference between two counts."""

Worth = tuple[Result, int]


@dataclass(frozen=True)
class HouseReroll(Effect):
    """The house rolls again when its die would end the round at once."""

    TAG: ClassVar = "house_reroll"
    uses: Small


@dataclass(frozen=True, slots=True)
class DieLanded(Event):
    die: Die
    landing: Landing


@dataclass(frozen=True, slots=True)
class Touched(Event):
    option: TouchOption
    die: Die


@dataclass(frozen=True, slots=True)
class HouseRerolled(Event):
    source: str


@dataclass(frozen=True, slots=True)
class DealerLooked(Event):
    roll: int
    caught_to: int


@dataclass(frozen=True, slots=True)
class Caught(Event):
    change: int
    """What it does to the round's net, in bets."""


@dataclass(frozen=True, slots=True)
class SleightEarned(Event):
    """This die's silver face is up in a hand that has won."""

    die: Die


class _HouseRoll(NamedTuple):
    """The house's die, and the game as it was before reading it."""

    lying: Lying
    before: State


@dataclass(frozen=True, slots=True)
class WithSleights(Wrapper):
    means: Means
    board: Board
    felt: Felt | None = None
    rerolls: tuple[HouseReroll, ...] = ()
    draughts: tuple[Draught, ...] = ()
    thrown: tuple[Lying, ...] = ()
    """The dice that the game has yet to read."""
    options: tuple[TouchOption, ...] = ()
    trying: TouchOption | None = None
    """A touch that waits for the dealer's die, or for the flicked one."""
    house_roll: _HouseRoll | None = None
    """Kept until the player throws, so that a flick can take the number back."""
    caught: bool = False

    @property
    def sleights(self) -> int:
        return self.means.sleights.left

    @property
    def net(self) -> int:
        return self.game.worst_net if self.caught else self.game.net

    def prompt(self) -> Prompt:
        if self.caught:
            return Done(self.net)
        if self.trying:
            die = DEALERS_DIE if self.trying.caught_to else self.lying(self.trying.touch).die
            return Roll((die,), begun=True, again=True)
        if self.options:
            return Reach(self.options)
        prompt = self.game.prompt()
        if not isinstance(prompt, Roll):
            return prompt
        if not self.thrown:
            return replace(prompt, touches=self._red_flicks)
        owed = prompt.dice[len(self.thrown) :]
        return Roll(owed, begun=True) if owed else Land(self._in_the_air[0].die)

    def after(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Touch):
            return self._touched(move)
        if isinstance(move, LetLie):
            return self._read()
        if isinstance(move, Landing):
            return self._landed(move)
        if isinstance(move, Sip):
            return self._sipped(move.source)
        if isinstance(move, Pick):
            return replace(self, game=self.game.after(move)[0]), ()
        if not isinstance(move, int):
            return self._passed_on([move])
        if self.trying:
            answer = self._looked if self.trying.caught_to else self._turned
            return answer(self.trying, move)
        prompt = self.prompt()
        assert isinstance(prompt, Roll)
        state = replace(self, thrown=(*self.thrown, Lying(prompt.dice[0], move)), house_roll=None)
        return state._stopped() if len(prompt.dice) == 1 else (state, ())

    def lying(self, touch: Touch) -> Lying:
        """The die that a touch is for."""
        dice = (*self.thrown, self.house_roll.lying) if self.house_roll else self.thrown
        return next(each for each in dice if (each.die.hand, each.die.slot) == (touch.hand, touch.slot))

    def thrown_with(self, lying: Lying) -> tuple[Lying, ...]:
        return tuple(lying if other.die == lying.die else other for other in self.thrown)

    def worth(self, lying: Lying) -> Worth:
        """Orders the ways in which this die's hand can lie, by its whole payout."""
        return self._worth_of(self.board.hand(lying.die.hand, self.thrown_with(lying)))

    def better_sides(self, option: TouchOption) -> list[int]:
        """The sides that this touch can bring up, and that would raise the payout."""
        lying = self.lying(option.touch)
        sides = [option.touch.side] if option.touch.side else lying.die.rolls
        now = self.worth(lying)
        return [side for side in sides if self.worth(turned(lying, option, side)) > now]

    def can_rise_by(self, options: tuple[TouchOption, ...]) -> bool:
        """Whether one of these touches, or tips of several dice, would raise the payout."""
        hands = {lying.die.hand for lying in self.thrown}
        return any(map(self.better_sides, options)) or any(
            self._can_rise_together(hand, options) for hand in hands
        )

    @property
    def _can_rise_by_drinking(self) -> bool:
        drunk = (replace(self, board=each.on_board(self.board)) for each in self.draughts)
        return any(state.worth(lying) > self.worth(lying) for state in drunk for lying in self.thrown)

    @property
    def _red_flicks(self) -> tuple[TouchOption, ...]:
        return tuple(self.means.options(self.house_roll.lying)) if self.house_roll else ()

    @property
    def _in_the_air(self) -> list[Lying]:
        """Only dice from the pouch know light and shadow."""
        return [each for each in self.thrown if self.felt and each.die.carving and not each.landing]

    def _worth_of(self, dice: tuple[Lying, ...]) -> Worth:
        hand = self.board.if_settled(self.game, dice)
        gold = hand.count.gold(FINE_BET) if isinstance(hand, HandWon) else hand.outcome.net * FINE_BET
        return hand.outcome.result, gold

    def _with(self, lying: Lying) -> Self:
        return replace(self, thrown=self.thrown_with(lying), trying=None)

    def _landed(self, landing: Landing) -> tuple[Self, Events]:
        lying = self._in_the_air[0]
        state, events = self._with(lying._replace(landing=landing))._stopped()
        return state, (DieLanded(lying.die, landing), *events)

    def _sipped(self, source: str) -> tuple[Self, Events]:
        left = list(self.draughts)
        draught = next((each for each in left if each.source == source), None)
        if draught is None:
            raise Refused("that drink was not brought to this round")
        left.remove(draught)
        means, board = draught.on_means(self.means), draught.on_board(self.board)
        state = replace(self, means=means, board=board, draughts=tuple(left), options=())
        if draught.wakes:
            roll = self.house_roll and self.house_roll._replace(before=_woken(self.house_roll.before))
            state = replace(state, game=_woken(self.game), house_roll=roll)
        state, events = state._stopped() if self.options else (state, ())
        return state, (Sipped(draught), *events)

    def _touched(self, touch: Touch) -> tuple[Self, Events]:
        state = self
        option = next(each for each in self.options or self._red_flicks if each.touch == touch)
        if self.house_roll:
            state = replace(self, game=self.house_roll.before, thrown=(self.house_roll.lying,))
        state = replace(state, means=self.means.paying(option), options=(), house_roll=None)
        state, events = state._tried(option)
        return state, (Touched(option, self.lying(touch).die), *events)

    def _tried(self, option: TouchOption) -> tuple[Self, Events]:
        if option.caught_to or option.touch.side is None:
            return replace(self, trying=option), ()
        return self._turned(option, option.touch.side)

    def _looked(self, option: TouchOption, roll: int) -> tuple[Self, Events]:
        looked = DealerLooked(roll, option.caught_to)
        if roll <= option.caught_to:
            return replace(self, trying=None, caught=True), (looked, Caught(self.worst_net - self.net))
        state, events = self._tried(option._replace(caught_to=0))
        return state, (looked, *events)

    def _turned(self, option: TouchOption, side: int) -> tuple[Self, Events]:
        lying = turned(self.lying(option.touch), option, side)
        if option.touch.side is None:
            lying = lying._replace(landing=None)
        state, events = self._with(lying)._stopped()
        return state, (DieTurned(option.touch.source, lying.die, side), *events)

    def _stopped(self) -> tuple[Self, Events]:
        """Every die has its face. Ask only if a touch or a drink could raise the payout."""
        if self._in_the_air:
            return self, ()
        if self.thrown[0].die.hand == HOUSE:
            return self._house_stopped(self.thrown[0])
        options = tuple(option for lying in self.thrown for option in self.means.options(lying))
        if options and (self.can_rise_by(options) or self._can_rise_by_drinking):
            return replace(self, options=options), ()
        return self._read()

    def _house_stopped(self, lying: Lying) -> tuple[Self, Events]:
        if self.game.judge((lying.side,)).result is not Result.LOSE:
            state, events = self._read()
            return replace(state, house_roll=_HouseRoll(lying, self.game)), events
        if reroll := next((each for each in self.rerolls if each.uses), None):
            again = TouchOption(Touch(reroll.source, HOUSE, 0))
            rerolls = tuple(replace(each, uses=each.uses - (each is reroll)) for each in self.rerolls)
            return replace(self, rerolls=rerolls, trying=again), (HouseRerolled(reroll.source),)
        options = tuple(self.means.options(lying))
        return (replace(self, options=options), ()) if options else self._read()

    def _can_rise_together(self, hand: int, options: tuple[TouchOption, ...]) -> bool:
        """Whether tips of several dice of a hand would raise its payout. A party's check rules that out."""
        dice = self.board.hand(hand, self.thrown)
        now, ways = self._worth_of(dice), []
        for lying in dice:
            own = (each for each in options if (each.touch.hand, each.touch.slot) == (hand, lying.die.slot))
            tips = {tip.touch.side: tip for tip in own if tip.touch.source == RISK or not tip.caught_to}
            ways.append(
                [(lying, None), *((turned(lying, tip, side), tip) for side, tip in tips.items() if side)]
            )
        for way in product(*ways):
            made = [tip for _, tip in way if tip]
            if (
                len(made) > 1
                and self.means.cover(made)
                and self._worth_of(tuple(die for die, _ in way)) > now
            ):
                return True
        return False

    def _read(self) -> tuple[Self, Events]:
        board = self.board.with_dice(tuple(each for each in self.thrown if each.die.hand != HOUSE))
        state = replace(self, board=board, thrown=(), options=())
        return state._passed_on([lying.side for lying in self.thrown])

    def _passed_on(self, moves: list[Move]) -> tuple[Self, Events]:
        """Give the game its moves, and count each hand that it says has won."""
        game, board, sleights, story = self.game, self.board, self.means.sleights, list[Event]()
        for move in moves:
            game, events = game.after(move)
            for event in events:
                told = (
                    board.counted(event, board.hand(event.hand)) if isinstance(event, HandSettled) else event
                )
                board = board.after(event)
                story.append(told)
                for lying in told.win.dice if isinstance(told, HandWon) else ():
                    if lying.setting is Setting.SILVER and sleights.left < sleights.most:
                        sleights = replace(sleights, left=sleights.left + 1)
                        story.append(SleightEarned(lying.die))
        means = self.means._replace(sleights=sleights)
        return replace(self, game=game, board=board, means=means), tuple(story)


def _woken(game: State) -> State:
    return game.woken() if isinstance(game, WithPouch) else game
