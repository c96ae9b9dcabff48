"""The round that Giants and Halflings and Pickpocket share: a d10, hands of 2d6, and splits."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Self

from rules.dice import HOUSE, Die
from rules.effects import Effects, Perk, changes_of_odds, final_odds, granter, judge_hazard, judge_house
from rules.house import HouseRules
from rules.machine import (
    Choice,
    Choose,
    Done,
    Event,
    Events,
    Faces,
    HandRolled,
    HandSettled,
    HouseRolled,
    Kind,
    Likeness,
    Move,
    Option,
    Outcome,
    PayRow,
    Prompt,
    Result,
    Roll,
)

HOUSE_DIE = 10
MOST_HANDS = 4
HAZARD_FROM = 11
"""The lowest total that the Maw or the Watch takes."""


@dataclass(frozen=True, slots=True)
class Split(Event):
    """There are now `hands` hands. `kept` is the hand whose dice stayed, if any did."""

    hands: int
    kept: int | None

    @property
    def legendary(self) -> bool:
        return self.hands == MOST_HANDS


@dataclass(frozen=True, slots=True)
class Scoring:
    """All that sets one game of hands apart from another."""

    ambush: Kind
    exact: Kind
    """The outcome that may be split."""
    score: Callable[[int, int, bool, HouseRules], Outcome]
    """Gives the outcome from a hand's total, the house's number, and whether the hazard takes that total."""
    pay_table: Callable[[int | None, HouseRules], tuple[PayRow, ...]]


@dataclass(frozen=True, slots=True)
class Hands:
    scoring: Scoring = field(hash=False)
    rules: HouseRules = field(hash=False)
    effects: Effects = field(hash=False)
    number: int | None = None
    hands: tuple[Faces | None, ...] = ((),)
    """Each hand's faces so far, or None once it is settled."""
    net: int = 0
    judged: dict[tuple[Effects, int, int], Outcome] = field(default_factory=dict, compare=False, repr=False)
    """A round's states share this, because the solver has the same hands judged thousands of times."""

    @property
    def bets(self) -> int:
        return len(self.hands)

    @property
    def hand_dice(self) -> tuple[Die, ...]:
        return (Die(6, 0, 0), Die(6, 0, 1))

    @property
    def worst_net(self) -> int:
        return self.net - sum(faces is not None for faces in self.hands)

    @property
    def faces(self) -> Faces:
        return next((faces for _, faces in self._short()), ())

    @property
    def likeness(self) -> Likeness | None:
        """A split that keeps its dice tells a 1 and 6 from a 3 and 4. Once one is held, the total does."""
        return None if self._splits_pairs or (self._keeps and not self.faces) else sum

    def kept(self, hand: int) -> Faces:
        return self.hands[hand] or ()

    def best_odds(self, dice: tuple[Die, ...]) -> tuple[int, ...]:
        def best(faces: Faces) -> int:
            rests = product(*(die.numbers for die in dice[len(faces) :]))
            return max(self.judge((*faces, *rest)).net for rest in rests)

        return tuple(best(faces) for faces in self.hands if faces is not None)

    def prompt(self) -> Prompt:
        if not any(faces is not None for faces in self.hands):
            return Done(self.net)
        if self.number is None:
            return Roll((Die(HOUSE_DIE, HOUSE),))
        if short := self._short():
            dice = tuple(Die(6, hand, slot) for hand, faces in short for slot in range(len(faces), 2))
            whole_throw = 2 if self._keeps else 2 * self.bets
            return Roll(dice, begun=len(dice) < whole_throw)
        if self._keeps or self.bets == 1:
            again = Option(Choice.SPLIT, 1)
        else:
            again = Option(Choice.LEGENDARY, MOST_HANDS - self.bets)
        return Choose((Option(Choice.STAND), again), hand=self._splittable()[0])

    def after(self, move: Move) -> tuple[Self, Events]:
        if move is Choice.STAND:
            return self._settle(self._splittable()[:1] if self._keeps else self._whole())
        if isinstance(move, Choice):
            return self._split()
        assert isinstance(move, int)
        if self.number is None:
            outcome = self.judge((move,))
            events = (HouseRolled(move, outcome),)
            if outcome.result is Result.LOSE:
                return replace(self, hands=(None,), net=outcome.net), events
            return replace(self, number=move), events
        hand, faces = self._short()[0]
        faces = (*faces, move)
        if len(faces) < 2:
            return self.with_faces(faces), ()
        total = sum(faces)
        # Fresh splits never look at a die again, so hands of one total are one state.
        tells_apart = self._keeps or self._splits_pairs
        state = self.with_faces(faces if tells_apart else (total // 2, total - total // 2))
        state, settled = state._settle(state._final())
        return state, (HandRolled(hand, total, self.judge(faces), faces), *settled)

    def judge(self, faces: Faces) -> Outcome:
        if self.number is None:
            return judge_house(self.effects, faces[0], Outcome.paying(self.scoring.ambush, -1))
        key = (self.effects, self.number, sum(faces))
        if key not in self.judged:
            self.judged[key] = self._scored(self.number, sum(faces))
        return self.judged[key]

    def _scored(self, number: int, total: int) -> Outcome:
        outcome = judge_hazard(
            self.effects,
            total,
            HAZARD_FROM,
            lambda taken: self.scoring.score(total, number, taken, self.rules),
        )
        for source, odds in changes_of_odds(self.effects, outcome.kind, outcome.net):
            outcome = outcome.changed_by(source, Outcome.paying(outcome.kind, odds))
        return outcome

    def pay_table(self) -> tuple[PayRow, ...]:
        rows = self.scoring.pay_table(self.number, self.rules)
        return tuple(row._replace(odds=final_odds(self.effects, row.kind, row.odds)) for row in rows)

    def with_faces(self, faces: Faces) -> Self:
        hand = self._short()[0][0]
        hands = (*self.hands[:hand], faces, *self.hands[hand + 1 :])
        return type(self)(self.scoring, self.rules, self.effects, self.number, hands, self.net, self.judged)

    def simplified(self) -> tuple[int, Self]:
        """Where the settled hands lie makes no difference, and nor does the order of a hand's dice."""
        ordered = self._splits_pairs  # it decides which of two hands is offered a split first
        live = [faces if ordered else tuple(sorted(faces)) for faces in self.hands if faces is not None]
        hands = (*live, *[None] * (len(self.hands) - len(live)))
        return self.net, type(self)(
            self.scoring, self.rules, self.effects, self.number, hands, 0, self.judged
        )

    @property
    def _keeps(self) -> bool:
        return self.rules.split == "keep"

    @property
    def _splits_pairs(self) -> bool:
        return bool(self.effects) and granter(self.effects, Perk.PAIRS_SPLIT) is not None

    def _short(self) -> list[tuple[int, Faces]]:
        """The hands that still lack a die."""
        return [(hand, f) for hand, f in enumerate(self.hands) if f is not None and len(f) < 2]

    def _whole(self) -> list[int]:
        """The hands that are rolled and not settled."""
        return [hand for hand, faces in enumerate(self.hands) if faces and len(faces) == 2]

    def _outcome(self, hand: int) -> Outcome:
        return self.judge(self.hands[hand] or ())

    def _splittable(self) -> list[int]:
        """The rolled hands that may be split."""
        return [
            hand
            for hand in self._whole()
            if self._outcome(hand).kind is self.scoring.exact
            or (self._splits_pairs and len(set(self.kept(hand))) == 1)
        ]

    def _final(self) -> list[int]:
        """The rolled hands that no split can pick up any more."""
        if self.bets == MOST_HANDS:
            return self._whole()
        exact = self._splittable()
        if self._keeps:
            return [hand for hand in self._whole() if hand not in exact]
        return [] if exact or self._short() else self._whole()

    def _settle(self, which: list[int], source: str = "") -> tuple[Self, Events]:
        if not which:
            return self, ()
        events = tuple(HandSettled(h, sum(self.hands[h] or ()), self._outcome(h), source) for h in which)
        hands = tuple(None if hand in which else faces for hand, faces in enumerate(self.hands))
        net = self.net + sum(event.outcome.net for event in events)
        return type(self)(
            self.scoring, self.rules, self.effects, self.number, hands, net, self.judged
        ), events

    def _split(self) -> tuple[Self, Events]:
        hand = self._splittable()[0]
        source = granter(self.effects, Perk.SPLIT_PAYS)
        paid, events = (
            self._settle([hand], source) if source is not None and self._outcome(hand).net > 0 else (self, ())
        )
        hands: tuple[Faces | None, ...] = ((),) * (2 * self.bets)
        if self._keeps:
            halves = ((face,) for face in self.hands[hand] or ())
            hands = (*self.hands[:hand], *halves, *self.hands[hand + 1 :])
        split = Split(len(hands), hand if self._keeps else None)
        return replace(paid, hands=hands), (*events, split)
