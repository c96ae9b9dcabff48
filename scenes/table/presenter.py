"""Acts a round's steps out, one event after another.

The table displays only what is kept here, and this runs behind the sitting, so nothing can give
a result away while the dice roll.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from play.round import DieRolled, Round, Step
from rules.hands import Split
from rules.machine import (
    HOUSE,
    DiceCleared,
    Event,
    HandRolled,
    HandSettled,
    HouseRolled,
    Kind,
    Outcome,
    Result,
    Roll,
)
from rules.rescues import DieTurned
from scenes.table.catalogue import STAGES
from scenes.table.celebrations import Celebrations
from scenes.table.dice_drag import Throw
from scenes.table.mode import TableMode
from scenes.table.receipt import Receipt
from scenes.table.stage import Animation
from scenes.table.tray import Piece, Tray
from sprites.canvas import Point
from ui.motion import Act
from words import outcomes
from words.games.hands import LEGENDARY

SKIP_STEP = 0.1
LINE_SECONDS = 0.3


@dataclass(frozen=True)
class Hand:
    total: int
    outcome: Outcome
    gold: int | None = None
    """What its tag shows; None until it is settled."""


class RoundPresenter:
    def __init__(self, mode: TableMode) -> None:
        self._mode, self._sounds = mode, mode.context.sounds
        animation = Animation(self._sounds)
        self._script, self.effects = animation.script, animation.effects
        self.stage = STAGES[mode.sitting.game](animation)
        self.tray = Tray(self._sounds)
        self.celebrations = Celebrations(animation, self.tray)
        self.round: Round | None = None
        self.throwing = self._skipping = False
        self._live = True
        """False while going over what has already been shown."""
        self.catch_up()

    @property
    def busy(self) -> bool:
        return self._script.busy

    @property
    def lively(self) -> bool:
        moving = self._script.moving or self.tray.sliding or self.effects.active
        return moving or bool(self.celebrations.flashes) or (self.busy and not self._waits_for_a_die)

    @property
    def _waits_for_a_die(self) -> bool:
        return self.throwing and bool(self.tray.in_hand) and not self.tray.rolling

    def catch_up(self) -> None:
        """Drop whatever is being acted, and show the sitting as it stands."""
        self._script.cancel()
        self._restage()

    def _restage(self) -> None:
        self._live, self._sounds.hushed, self.round = False, True, None
        self.throwing = False
        self._clear()
        for step in round_.steps() if (round_ := self._mode.sitting.round) else []:
            for _ in self._acted(step, None):
                self._script.finish_tweens()
                self.tray.come_to_rest()
        self._script.finish_tweens()
        self.effects.clear()
        self._live, self._sounds.hushed, self.round = True, False, round_
        self._ready()

    def perform(self, step: Step, throw: Throw | None) -> None:
        """Act a step out. If it is the player's throw, `throw` says which dice leave the hand."""
        self._script.play(self._acted(step, throw))
        self._script.play(self._afterwards())
        self.throwing = any(isinstance(event, DieRolled) for event in step.events)

    def let_go(self, throw: Throw) -> None:
        """Launch dice of the throw in progress."""
        if throw.pieces == self.tray.in_hand and self._decides(throw.pieces[-1]):
            throw.pieces[-1].lingers = True
            self._sounds.play("suspense")
        self.tray.launch(*throw)

    def skip(self) -> None:
        """Go on in silence to the end, or until dice wait in the player's hand."""
        self._skipping = self.busy

    def update(self, seconds: float) -> None:
        if not self._mode.context.store.settled:
            return  # nothing is shown before it is saved
        self._advance(seconds)
        if self._skipping:
            while self.busy and not self._waits_for_a_die:
                self._sounds.hushed = True
                self._advance(SKIP_STEP)
            self._script.finish_tweens()
            self.tray.come_to_rest()
            self._skipping = self._sounds.hushed = False

    def _advance(self, seconds: float) -> None:
        for part in (self.tray, self._script, self.effects, self.celebrations):
            part.update(seconds)

    def _clear(self) -> None:
        self.stage.reset()
        self.tray.clear()
        status = self._mode.status()
        self._whose, self.colour = status.heading, status.colour
        """Whose dice lie on the felt, at a party."""
        self.hands: dict[int, Hand] = {}
        self.number: int | None = None
        self.against: Round | None = None
        """The round as it stood before the latest throw, which the strip and the pay table describe."""
        self.receipt: Receipt | None = None
        self.headline = ""

    def _ready(self) -> None:
        """Bring the status up to date, and put the player's next dice in their hand."""
        self.status = self._mode.status()
        prompt = self.round.prompt if self.round and not self._mode.sitting.betting else None
        if isinstance(prompt, Roll) and not prompt.by_house:
            self.tray.deal(prompt.dice)

    def _afterwards(self) -> Act:
        """At a party the turn may have passed to a round that is already under way."""
        sitting = self._mode.sitting
        if sitting.betting or sitting.round is self.round:
            self._ready()
        else:
            yield 1.5 if self.round and self.round.over else 0.3
            self._restage()

    def _acted(self, step: Step, throw: Throw | None) -> Act:
        before, (round_, events) = self.round, step
        if not round_.moves:
            self._clear()
        if not round_.moves or (before and round_.stake > before.stake):
            self.celebrations.stake(round_.bet)
        if rolled := [event for event in events if isinstance(event, DieRolled)]:
            yield from self._throw(rolled, throw)
        for event in events:
            yield from self._event(event, round_)
        self.round = round_
        if isinstance(round_.prompt, Roll):
            self.against = round_
        elif len(self.hands) > 1:
            names = (outcomes.NAMES[self.hands[hand].outcome.kind] for hand in sorted(self.hands))
            self.headline = " · ".join(dict.fromkeys(names))
        if round_.over:
            yield from self._finish(round_)

    def _throw(self, rolled: list[DieRolled], throw: Throw | None) -> Act:
        tray = self.tray
        tray.deal([event.die for event in rolled])
        for event in rolled:
            tray.piece(event.die).face = event.face
        if self._live:
            self.let_go(throw or Throw(tray.in_hand, None))
        else:
            tray.lay_down()
        yield lambda: not tray.in_hand and not tray.rolling
        self.throwing = False
        yield 0.08
        tray.gather()
        yield 0.15

    def _decides(self, last: Piece) -> bool:
        """Whether, given the rest of its hand, this die can still both win and lose."""
        if last.die.hand == HOUSE or self.against is None:
            return False
        hand = sorted((p for p in self.tray.pieces if p.die.hand == last.die.hand), key=lambda p: p.die.slot)
        hands = (tuple(face if p is last else p.face or 0 for p in hand) for face in last.die.faces)
        return {Result.WIN, Result.LOSE} <= {self.against.state.judge(faces).result for faces in hands}

    def _event(self, event: Event, round_: Round) -> Act:
        tray, terms = self.tray, round_.terms
        match event:
            case DieTurned(source, die, face):
                self.headline = outcomes.turning(source, tray.piece(die).face or 0)
                yield from self._announce([source], tray.spot(*tray.piece(die).at))
                tray.turn(die, face)
                yield lambda: not tray.rolling
                self._sounds.play("felt")
                tray.gather()
                self.headline = ""
            case HouseRolled(number, outcome):
                self.number = number
                yield from self._announce(version.source for version in outcome.versions)
                if outcome.kind is not Kind.NUMBER:
                    self.headline = outcomes.explained(outcome.kind, 0, number, terms)
            case HandRolled(hand, total, outcome):
                self.hands[hand] = Hand(total, outcome)
                yield from self._announce(version.source for version in outcome.versions)
                self.headline = outcomes.explained(outcome.kind, total, self.number or 0, terms)
            case HandSettled(hand, total, outcome, source):
                yield from self._announce([source])
                self.hands[hand] = Hand(total, outcome, round_.gold_of_hand(outcome))
                self.headline = outcomes.explained(outcome.kind, total, self.number or 0, terms)
        yield from self.stage.act(event, round_)
        match event:
            case Split():
                yield from self._split(event)
            case DiceCleared(forced):
                tray.clear()
                self.hands, self.number, self.against = {}, None, round_
                self.headline = self.headline if forced else ""
            case HandSettled() if tray.hands > 1:
                yield 0.25

    def _announce(self, sources: Iterable[str], at: Point | None = None) -> Act:
        for source in sources:
            if source and self._live:
                yield from self.celebrations.announce(source, at)

    def _split(self, split: Split) -> Act:
        kept, before = split.kept, self.hands
        self.hands = {} if kept is None else {h + (h > kept): before[h] for h in before if h != kept}
        self.headline = LEGENDARY if split.legendary else ""
        self.tray.split(split.hands, kept)
        if split.legendary:
            yield from self.celebrations.legendary()
        else:
            self._sounds.play("split")

    def _count_up(self, round_: Round) -> Act:
        """Show the settlement a line at a time, if there is more to it than the hands' own odds."""
        changes = round_.settlement.by_source().items()
        hands = [change for change in changes if change[0] in set(Kind)]
        effects = [change for change in changes if change not in hands]
        for counted, (source, _) in enumerate(effects, len(hands) + 1):
            self.receipt = Receipt((*hands, *effects), counted, self._whose)
            if self._live:
                self.celebrations.light(source)
                yield LINE_SECONDS

    def _finish(self, round_: Round) -> Act:
        yield from self._count_up(round_)
        self.headline = f"{self.headline}. {self._mode.verdict(round_)}"
        if self._live:
            self.celebrations.payout(round_)
            self.status = replace(self._mode.status(), heading=self.status.heading, colour=self.status.colour)
        yield from self.stage.finish(round_)
