"""Acts a round's steps out, one event after another.

The table displays only what is kept here, and this runs behind the sitting, so nothing can give
a result away while the dice roll.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from play.round import DieRolled, Round, Step
from play.settlement import CAUGHT
from play.sitting import SittingView
from rules.count import HandWon
from rules.dice import HOUSE, Die
from rules.draughts import Sipped
from rules.felt import Felt
from rules.hands import Split
from rules.machine import (
    DiceCleared,
    DieTurned,
    Event,
    Faces,
    HandRolled,
    HandSettled,
    HouseRolled,
    Kind,
    Outcome,
    Result,
    Roll,
    TouchOption,
)
from rules.sleights import Caught, DealerLooked, DieLanded, SleightEarned, Touched, WithSleights
from rules.touches import DEALERS_DIE
from scenes.common.people import Mood
from scenes.table.acting.celebrations import Celebrations, fuss_for
from scenes.table.acting.counting import Counting
from scenes.table.acting.dice_acts import DiceActs
from scenes.table.acting.opponent import Opponent
from scenes.table.acting.stage import Animation
from scenes.table.acting.stages import STAGES
from scenes.table.acting.tray import Tray
from scenes.table.input.dice_drag import Throw
from scenes.table.mode import TableMode
from scenes.table.parts.receipt import Receipt
from sprites.canvas import Point
from sprites.named_dice import resin_for
from sprites.theme import HOUSE_DICE, INK, Resin
from ui.motion import Act
from words.games import outcomes
from words.games.hands import LEGENDARY
from words.table import sleights
from words.table.opponents import Cue

SKIP_STEP = 0.1
HANDOVER = 0.6
"""The pause between two players' turns is short, since each result stays on show in its lane."""


@dataclass(frozen=True)
class Hand:
    faces: Faces
    outcome: Outcome
    gold: int | None = None
    """This is the gold that the hand's tag shows, or None until the hand is settled."""
    in_reach: bool = False
    """This is true while a sleight could still change the hand, and its tag then says how it stands."""

    @property
    def total(self) -> int:
        return sum(self.faces)

    @property
    def judged(self) -> bool:
        return self.gold is not None or self.in_reach


class RoundPresenter:
    def __init__(
        self,
        mode: TableMode,
        sitting: SittingView,
        tray: Tray | None = None,
        opponent: Opponent | None = None,
    ) -> None:
        """At a party there is a presenter for each player, with a tray of its own and the one opponent."""
        self._mode, self._sitting, self._sounds = mode, sitting, mode.context.sounds
        animation = Animation(self._sounds)
        self._script, self.particles = animation.script, animation.particles
        self.stage = STAGES[sitting.game](animation)
        self.tray = tray or Tray(self._sounds)
        status = mode.status()
        self.opponent = opponent or Opponent(status.opponent, status.night, status.opponent_name)
        self.staged = opponent is None
        """Whether its stage is in view. One that is not is left out of the acts."""
        self._dice = DiceActs(self.tray, self._sounds)
        self.celebrations = Celebrations(animation, self.tray, self.opponent)
        self.counting = Counting(animation, self.tray, self.celebrations)
        self.tray.fixed = status.goal is not None
        self.round: Round | None = None
        self.against: Round | None = None
        """This is the round before the latest throw, which the strip and the pay table describe."""
        self.throwing = self._skipping = False
        self._live = True
        """This is false while steps that were already shown are replayed silently to rebuild the table."""
        self.catch_up()
        if self.round is None and opponent is None:
            self.opponent.react(Cue.ENTRANCE)

    @property
    def winning(self) -> bool:
        """Whether what is shown is a win: the whole round once it is over, and until then every hand."""
        if self.round and self.round.over:
            return self.round.net > 0
        hands = self.hands.values()
        return bool(hands) and all(hand.judged and hand.outcome.result is Result.WIN for hand in hands)

    @property
    def busy(self) -> bool:
        return self._script.busy

    @property
    def lively(self) -> bool:
        moving = self._script.moving or self.tray.sliding or self.particles.active
        return moving or self.celebrations.active or (self.busy and not self.waits_for_a_die)

    @property
    def waits_for_a_die(self) -> bool:
        return self.throwing and bool(self.tray.in_hand) and not self.tray.rolling

    def resin_of(self, die: Die) -> Resin:
        if die.hand == HOUSE:
            return HOUSE_DICE
        return Resin(self.colour, INK) if self.colour else resin_for(die.id, self._mode.context.resin)

    def catch_up(self) -> None:
        """Drop whatever is being acted, and show the sitting as it stands."""
        self._script.cancel()
        self._restage()

    def _restage(self) -> None:
        self._live, self._sounds.hushed, self.round = False, True, None
        self.throwing = False
        self._clear()
        for step in round_.steps() if (round_ := self._sitting.round) else []:
            for _ in self._acted(step, None):
                self._script.finish_tweens()
                self.tray.come_to_rest()
        self._script.finish_tweens()
        self.particles.clear()
        self._live, self._sounds.hushed, self.round = True, False, round_
        self._ready()

    def perform(self, step: Step, throw: Throw | None) -> None:
        """Act a step out. If it is the player's throw or flick, `throw` says which dice leave the hand."""
        self._script.play(self._acted(step, throw))
        self._script.play(self._afterwards())
        self.throwing = any(isinstance(event, DieRolled) for event in step.events)

    def take_up(self, round_: Round) -> None:
        """Put the dice of this round's coming throw in the player's hand, and describe that throw."""
        assert isinstance(round_.prompt, Roll)
        self.against = round_
        self.tray.deal(round_.prompt.dice)

    def let_go(self, throw: Throw) -> None:
        """Launch dice of the throw in progress."""
        self._dice.let_go(throw, self.against.state if self.against else None)

    def skip(self) -> None:
        """Fast-forward in silence to the end of the acts, or until dice wait in the player's hand."""
        self._skipping = self.busy

    def update(self, seconds: float) -> None:
        if not self._mode.context.store.settled:
            return  # nothing is shown before it is saved
        self._advance(seconds)
        if self._skipping:
            while self.busy and not self.waits_for_a_die:
                self._sounds.hushed = True
                self._advance(SKIP_STEP)
            self._script.finish_tweens()
            self.tray.come_to_rest()
            self._skipping = self._sounds.hushed = False

    def _advance(self, seconds: float) -> None:
        for part in (self.tray, self._script, self.particles, self.celebrations):
            part.update(seconds)

    def _clear(self) -> None:
        self.stage.reset()
        self.tray.clear()
        self.counting.clear()
        self.opponent.mood = Mood.IDLE
        status = self._mode.status()
        self.counting.debt = status.goal.debt if status.goal else 1
        self._whose, self.colour = status.heading, status.colour
        """At a party, these are the name and the colour of the player whose dice lie on the felt."""
        self.hands: dict[int, Hand] = {}
        self.number: int | None = None
        self.against = None
        self.receipt: Receipt | None = None
        self._touch: TouchOption | None = None
        """This is the sleight that has been chosen but whose die has yet to move."""
        self.headline = ""

    def _ready(self) -> None:
        """Bring the status up to date, and put the player's next dice in their hand."""
        self.status = self._mode.status()
        self.tray.felt = (self.round.terms if self.round else self._sitting.terms(1)).first(Felt)
        prompt = self.round.prompt if self.round and not self._sitting.betting else None
        if self.round and isinstance(prompt, Roll) and not prompt.by_house:
            self.take_up(self.round)

    def _afterwards(self) -> Act:
        if self._mode.takes_turns and self.round and self.round.over:
            yield HANDOVER
        self._ready()

    def _acted(self, step: Step, throw: Throw | None) -> Act:
        before, (round_, events) = self.round, step
        if not round_.moves:
            self._clear()
            self.tray.felt = round_.terms.first(Felt)
        if not round_.moves or (before and round_.stake > before.stake):
            self.celebrations.stake(round_.bet)
        if rolled := [event for event in events if isinstance(event, DieRolled)]:
            yield from self._throw(rolled, throw)
        for event in events:
            yield from self._touching(event, throw)
            yield from self._event(event, round_)
        self.round = round_
        if isinstance(round_.state, WithSleights) and round_.state.options:
            self._in_reach(round_.state, round_)
        if isinstance(round_.prompt, Roll):
            self.against = round_
        elif len(self.hands) > 1:
            names = (outcomes.NAMES[self.hands[hand].outcome.kind] for hand in sorted(self.hands))
            self.headline = " · ".join(dict.fromkeys(names))
        if round_.over:
            yield from self._finish(round_)
        if self._live and (cue := self._mode.narrator.cue(step)):
            self.opponent.react(cue)

    def _throw(self, rolled: list[DieRolled], throw: Throw | None) -> Act:
        tray = self.tray
        self._dice.load(rolled)
        if self._live:
            self.let_go(throw or Throw(tray.in_hand, None))
        else:
            tray.lay_down()
        yield lambda: not tray.in_hand and not tray.rolling
        self.throwing = False
        yield from self._dice.gather()

    def _in_reach(self, state: WithSleights, round_: Round) -> None:
        self.opponent.mood = Mood.WATCHING
        for lying in state.thrown:
            if lying.die.hand == HOUSE:
                self.number, kind = lying.side, state.judge((lying.side,)).kind
                self.headline = outcomes.explained(kind, 0, lying.side, round_.terms)
                return
            faces = tuple(each.number for each in state.board.hand(lying.die.hand, state.thrown))
            hand = self.hands[lying.die.hand] = Hand(faces, state.judge(faces), in_reach=True)
            self.headline = outcomes.explained(hand.outcome.kind, hand.total, self.number or 0, round_.terms)

    def _touching(self, event: Event, throw: Throw | None) -> Act:
        """Act out the events of a sleight, or of a charm that turns a die by itself."""
        match event:
            case Touched(option, die):
                self._touch = option
                self.headline = sleights.touching(option, die.number(self.tray.piece(die).face or 1))
                self.hands.pop(die.hand, None)
                if self._live:
                    self.status = self.status.after(option)
                    self.celebrations.sleight(option.helpers)
            case DealerLooked(roll, caught_to):
                self.headline = self._mode.narrator.watching(caught_to, None)
                if self._live:
                    yield from self._dice.dealers_roll(roll)
                self.headline = self._mode.narrator.watching(caught_to, roll)
                if self._live:
                    yield from self.celebrations.looked(roll <= caught_to, self.tray.spot_of(DEALERS_DIE))
                    self.tray.take_away(DEALERS_DIE)
            case Caught():
                tried, self._touch, self.hands = self._touch, None, {}
                self.tray.gather()
                if self._live and tried:
                    yield from self.celebrations.caught(self.tray.hand_centre(tried.touch.hand))
            case DieTurned(source, die, side):
                yield from self._turn(source, die, side, throw)
            case DieLanded(die, landing):
                self.tray.piece(die).zone = landing.zone
                if not self._live:
                    self.tray.put(die, landing)

    def _turn(self, source: str, die: Die, side: int, throw: Throw | None) -> Act:
        option, self._touch = self._touch, None
        if option is None:
            self.headline = outcomes.turning(source, self.tray.piece(die).face or 0)
            yield from self._announce([source], self.tray.spot_of(die))
        if option and option.touch.side is None and self._live:
            yield from self._dice.flick(die, side, throw)
        else:
            yield from self._dice.tip(die, side)
        yield from self._dice.gather()
        self.headline = ""

    def _event(self, event: Event, round_: Round) -> Act:
        tray, terms = self.tray, round_.terms
        match event:
            case SleightEarned(die) if self._live:
                self.celebrations.sleight_earned(tray.spot_of(die))
            case Sipped(draught):
                yield from self._announce([draught.source])
            case HouseRolled(number, outcome):
                self.number = number
                yield from self._announce(version.source for version in outcome.versions)
                if outcome.kind is not Kind.NUMBER:
                    self.headline = outcomes.explained(outcome.kind, 0, number, terms)
            case HandRolled(hand, total, outcome, faces):
                self.hands[hand] = Hand(faces, outcome)
                tray.gather()
                yield from self._announce(version.source for version in outcome.versions)
                self.headline = outcomes.explained(outcome.kind, total, self.number or 0, terms)
            case HandSettled(hand, total, outcome, source):
                yield from self._announce([source])
                self.hands[hand] = Hand(self.hands[hand].faces, outcome, self._tag(event, round_))
                self.headline = outcomes.explained(outcome.kind, total, self.number or 0, terms)
        if self.staged:
            yield from self.stage.act(event, round_)
        match event:
            case HandWon() if tray.fixed:
                yield from self.counting.hand(event, round_, self._live)
                self.hands[event.hand] = replace(self.hands[event.hand], gold=event.count.gold(round_.bet))
            case Split():
                yield from self._split(event)
            case DiceCleared(forced):
                tray.clear()
                self.counting.clear()
                self.hands, self.number, self.against = {}, None, round_
                self.headline = self.headline if forced else ""
            case HandSettled() if tray.hands > 1:
                yield 0.25

    def _tag(self, hand: HandSettled, round_: Round) -> int:
        """Return the gold for a hand's tag. One that has yet to be counted gives nothing away."""
        if isinstance(hand, HandWon) and self.tray.fixed:
            return 0
        if round_.state.bets > 1:
            return hand.outcome.net * round_.bet
        if hand.outcome.result is Result.DROP:
            return 0
        return round_.hands_net if round_.over else round_.settlement.net

    def _announce(self, sources: Iterable[str], at: Point | None = None) -> Act:
        for source in sources:
            if source and self._live:
                yield from self.celebrations.announce(source, at)

    def _split(self, split: Split) -> Act:
        kept, before = split.kept, self.hands
        self.hands = {} if kept is None else {h + (h > kept): before[h] for h in before if h != kept}
        self.headline = LEGENDARY if split.legendary else ""
        self.tray.split(split.hands, kept)
        self.counting.clear()
        if split.legendary:
            yield from self.celebrations.legendary()
        else:
            self._sounds.play("split")

    def _count_up(self, round_: Round) -> Act:
        """Show the settlement a line at a time, if the house has taken a cut of the hands' own odds."""
        changes = round_.settlement.by_source().items()
        hands = [change for change in changes if change[0] in (*Kind, CAUGHT)]
        effects = [change for change in changes if change not in hands]
        for counted in range(len(hands) + 1, len(changes) + 1):
            self.receipt = Receipt((*hands, *effects), counted, self._whose)
            if self._live:
                yield from self.celebrations.count(self.receipt.net, counted - len(hands))

    def _finish(self, round_: Round) -> Act:
        yield from self.counting.total(round_, self._live) if self.tray.fixed else self._count_up(round_)
        if round_.state.bets == 1 and self.hands:
            self.hands[0] = replace(self.hands[0], gold=round_.net)
        self.headline = f"{self.headline}. {self._mode.narrator.verdict(round_)}"
        before = self.status.goal if self._live else None
        fuss = fuss_for(round_, before.debt if before else None)
        big = fuss is not None and fuss.big and not self.tray.fixed
        if big and self.staged:  # the stage has its moment before the coins fly
            yield from self.stage.finish(round_)
        if self._live:
            self.celebrations.payout(round_, fuss, counted=self.counting.plaque is not None)
            if before:
                self._sounds.play("snuff", 0.5)
            self.status = replace(self._mode.status(), heading=self.status.heading, colour=self.status.colour)
        if not big and self.staged:
            yield from self.stage.finish(round_)
        if before and (goal := self.status.goal) and before.held < before.debt and goal.held >= goal.debt:
            yield from self.celebrations.covered()
