"""Sleights: a wrapper round any game that lets the player touch a throw before the game reads it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Annotated, ClassVar, Self

from rules.dice import HOUSE, Die, Setting
from rules.effects import Effect
from rules.machine import (
    DieTurned,
    Done,
    Event,
    Events,
    Faces,
    HandRolled,
    LetLie,
    Move,
    Outcome,
    Prompt,
    Reach,
    Result,
    Roll,
    Touch,
    TouchOption,
)
from rules.techniques import Technique, targets
from rules.wrapper import Wrapper

SUPPLY, RISK = "sleight", "risk"
"""The sources of a touch that no charm or loose face makes."""
FLICK_COST, TIP_COST = 1, 2
DEALERS_DIE = Die(20, HOUSE, 1)
MOST_CAUGHT = DEALERS_DIE.sides - 1
TIP_SHOWS = 4
"""How many more faces of the dealer's die catch a tip than catch a flick."""
LONGEST_WAY = 3
"""How many turns ahead the table looks for a way to better a hand."""

MOST_SLEIGHTS = 9

Small = Annotated[int, lambda number: 0 <= number <= 99]


@dataclass(frozen=True)
class Sleights(Effect):
    """The player's supply, and the dealer's eye for when it is gone."""

    TAG: ClassVar = "sleights"
    left: Small
    eye: Small | None = None
    """The highest roll of the dealer's die that catches a flick. None if the player never risks it."""
    eye_step: Small = 0
    """What each try adds to that."""
    may_tip: bool = True
    check: Small = 0
    """The highest roll of that die that catches a sleight from the supply."""


@dataclass(frozen=True)
class Aimed(Effect):
    """Sleights that a charm makes, for nothing."""

    TAG: ClassVar = "aimed"
    technique: Technique
    uses: Small


@dataclass(frozen=True, slots=True)
class Touched(Event):
    option: TouchOption
    die: Die


@dataclass(frozen=True, slots=True)
class DealerLooked(Event):
    roll: int
    caught_to: int


@dataclass(frozen=True, slots=True)
class Caught(Event):
    change: int
    """What it does to the round's net, in bets."""


@dataclass(frozen=True, slots=True)
class SettingShown(Event):
    """A face with a setting is up in a winning hand."""

    die: Die
    setting: Setting


@dataclass(frozen=True, slots=True)
class WithSleights(Wrapper):
    sleights: Sleights
    aimed: tuple[Aimed, ...]
    thrown: tuple[tuple[Die, int], ...] = ()
    """The dice that the game has yet to read, each with the side that is up."""
    options: tuple[TouchOption, ...] = ()
    trying: TouchOption | None = None
    """A sleight that waits for the dealer's die, or for the flicked one."""
    caught: bool = False

    @property
    def net(self) -> int:
        return self.game.worst_net if self.caught else self.game.net

    def prompt(self) -> Prompt:
        if self.caught:
            return Done(self.net)
        if self.trying:
            return Roll(
                (DEALERS_DIE if self.trying.caught_to else self.die(self.trying.touch),),
                begun=True,
                again=True,
            )
        if self.options:
            return Reach(self.options)
        prompt = self.game.prompt()
        if self.thrown and isinstance(prompt, Roll):
            return Roll(prompt.dice[len(self.thrown) :], begun=True)
        return prompt

    def after(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Touch):
            return self._touched(next(option for option in self.options if option.touch == move))
        if isinstance(move, LetLie):
            return self._lying()
        if isinstance(move, int) and self.trying:
            return (
                self._looked(self.trying, move) if self.trying.caught_to else self._turned(self.trying, move)
            )
        prompt = self.prompt()
        if isinstance(move, int) and isinstance(prompt, Roll) and not prompt.by_house:
            state = replace(self, thrown=(*self.thrown, (prompt.dice[0], move)))
            return state._stopped() if len(prompt.dice) == 1 else (state, ())
        game, events = self.game.after(move)
        return replace(self, game=game), events

    def die(self, touch: Touch) -> Die:
        return next(die for die, _ in self.thrown if (die.hand, die.slot) == (touch.hand, touch.slot))

    def side_up(self, die: Die) -> int:
        return dict(self.thrown)[die]

    def numbers(self, die: Die, side: int | None = None) -> Faces:
        """This die's hand as it lies, or with that side of the die up."""
        hand = ((other, side if side and other == die else up) for other, up in self.thrown)
        return (
            *self.game.kept(die.hand),
            *(other.number(up) for other, up in hand if other.hand == die.hand),
        )

    def outcome(self, die: Die, side: int | None = None) -> Outcome:
        return self.game.judge(self.numbers(die, side))

    def better_sides(self, die: Die) -> list[int]:
        """The sides of this die that would better its hand, the best first."""
        worth = {side: _worth(self.outcome(die, side)) for side in die.rolls}
        now = _worth(self.outcome(die))
        better = [side for side in die.rolls if worth[side] > now]
        return sorted(better, key=lambda side: (worth[side], die.setting(side) is not None), reverse=True)

    def _touched(self, option: TouchOption) -> tuple[Self, Events]:
        state, events = self._paid(option)._tried(option)
        return state, (Touched(option, self.die(option.touch)), *events)

    def _paid(self, option: TouchOption) -> Self:
        sleights, source = self.sleights, option.touch.source
        if source == RISK and sleights.eye is not None:
            sleights = replace(sleights, eye=sleights.eye + sleights.eye_step)
        aimed = tuple(replace(a, uses=a.uses - 1) if a.source == source else a for a in self.aimed)
        sleights = replace(sleights, left=sleights.left - option.cost)
        return replace(self, sleights=sleights, aimed=aimed, options=())

    def _with_side(self, die: Die, side: int) -> Self:
        thrown = tuple((other, side if other == die else up) for other, up in self.thrown)
        return replace(self, thrown=thrown, trying=None)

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
        die = self.die(option.touch)
        state, events = self._with_side(die, side)._stopped()
        return state, (DieTurned(option.touch.source, die, side), *events)

    def _stopped(self) -> tuple[Self, Events]:
        """Ask only if a sleight could help."""
        options = tuple(option for die, up in self.thrown for option in self._options(die, up))
        for hand in dict.fromkeys(die.hand for die, _ in self.thrown):
            if not any(o.touch.hand == hand and o.touch.side and not o.caught_to for o in options):
                options += self._first_steps(hand)
        return (replace(self, options=options), ()) if options else self._lying()

    def _lying(self) -> tuple[Self, Events]:
        game, story = self.game, list[Event]()
        for _, side in self.thrown:
            game, events = game.after(side)
            for event in events:
                story.append(event)
                if isinstance(event, HandRolled) and event.outcome.result is Result.WIN:
                    story += self._settings(event.hand)
        return replace(self, game=game, thrown=(), options=()), tuple(story)

    def _settings(self, hand: int) -> Iterator[SettingShown]:
        for die, up in self.thrown:
            if die.hand == hand and (setting := die.setting(up)):
                yield SettingShown(die, setting)

    def _options(self, die: Die, up: int) -> Iterator[TouchOption]:
        """Each way to a better side, by the cheapest means that leads there."""
        means = list(self._means(die, up))
        better = self.better_sides(die) if means else []
        taken: list[tuple[int | None, bool]] = []
        for source, technique, cost, caught_to in means if better else ():
            for side in targets(technique, die, up, better):
                # A charm that turns a die anywhere may be worth keeping, so it hides no plain tip.
                way = (side, technique is Technique.ANY_FACE)
                if way not in taken and (side is None or (self.sleights.may_tip and side in better)):
                    taken.append(way)
                    yield TouchOption(Touch(source, die.hand, die.slot, side), cost, caught_to)

    def _first_steps(self, hand: int) -> tuple[TouchOption, ...]:
        """Where no one turn betters a hand, the turns that begin the shortest sure way to do so.

        Only the shortest, so that a die cannot be rocked between two loose faces for ever.
        """
        if not self._can_turn_twice:
            return ()
        dice = [die for die, _ in self.thrown if die.hand == hand]
        now, kept = _worth(self.outcome(dice[0])), self.game.kept(hand)
        if all(
            _worth(self.game.judge((*kept, *rest))) <= now for rest in product(*(die.numbers for die in dice))
        ):
            return ()
        ways = list(self._sure_turns(hand))
        for _ in range(LONGEST_WAY - 1):
            ways = [(first, later) for first, state in ways for _, later in state._sure_turns(hand)]
            if found := [
                first for first, state in ways if _worth(state.outcome(state.die(first.touch))) > now
            ]:
                cheapest = {(option.touch.slot, option.touch.side): option for option in reversed(found)}
                return tuple(reversed(cheapest.values()))
        return ()

    @property
    def _can_turn_twice(self) -> bool:
        loose = any(die.setting(side) is Setting.LOOSE for die, _ in self.thrown for side in die.rolls)
        aimed = sum(charm.uses for charm in self.aimed if charm.technique is not Technique.FLICK)
        return loose or aimed + self.sleights.left // TIP_COST > 1

    def _sure_turns(self, hand: int) -> Iterator[tuple[TouchOption, Self]]:
        for die, up in self.thrown if self.sleights.may_tip else ():
            for source, technique, cost, caught_to in self._means(die, up) if die.hand == hand else ():
                if not caught_to and technique not in (Technique.FLICK, Technique.ANY_FACE):
                    for side in filter(None, targets(technique, die, up, [])):
                        option = TouchOption(Touch(source, hand, die.slot, side), cost)
                        yield option, self._paid(option)._with_side(die, side)

    def _means(self, die: Die, up: int) -> Iterator[tuple[str, Technique, int, int]]:
        """A source, its technique, its cost and its risk: the cheapest first."""
        left, eye = self.sleights.left, self.sleights.eye
        charms = [charm for charm in self.aimed if charm.uses]
        if die.setting(up) is Setting.LOOSE:
            yield Setting.LOOSE.value, Technique.TIP, 0, 0
        yield from ((charm.source, charm.technique, 0, 0) for charm in charms)
        if left >= FLICK_COST:
            yield SUPPLY, Technique.FLICK, FLICK_COST, self.sleights.check
        if left >= TIP_COST:
            yield SUPPLY, Technique.TIP, TIP_COST, self.sleights.check
        if not left and eye is not None:
            yield RISK, Technique.FLICK, 0, catch_to(eye)
            yield RISK, Technique.TIP, 0, catch_to(eye, TIP_SHOWS)


def catch_to(eye: int, more: int = 0) -> int:
    """The highest roll of the dealer's die that catches a risk. None is ever safe, and none hopeless."""
    return max(1, min(max(0, eye) + more, MOST_CAUGHT))


def _worth(outcome: Outcome) -> tuple[Result, int]:
    return outcome.result, outcome.net
