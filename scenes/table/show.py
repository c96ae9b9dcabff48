"""Acts a round's steps out. Everything that the table displays is read from here."""

from dataclasses import dataclass, replace
from itertools import groupby

from play.charms import CHARMS
from play.round import DieRolled, Round, Step
from rules.bends import DieBent
from rules.hands import Split
from rules.machine import (
    HOUSE,
    Event,
    HandRolled,
    HandSettled,
    HouseRolled,
    Kind,
    Outcome,
    Result,
    Roll,
    State,
)
from rules.vaults import Descended
from scenes.catalogue import STAGES
from scenes.table.host import Host
from scenes.table.stage import Crew
from scenes.table.tray import Piece, Tray
from sprites.canvas import Point
from sprites.furniture import coins_in
from sprites.theme import BANNER, EMBER, GOLD, HEADING, TITLE
from ui.motion import Act
from words import outcomes
from words.numbers import signed

PURSE, STAKE, HOARD = (0.085, 0.86), (0.915, 0.86), (0.085, 0.17)
"""Where the piles lie, as shares of the tray."""
SKIP_STEP = 0.1
BIG_WIN = 4
"""In bets."""


@dataclass(frozen=True)
class Hand:
    total: int
    outcome: Outcome
    settled: bool = False


class Show:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._crew = Crew(host.tavern.sounds)
        self.script, self.effects, self._play = (
            self._crew.script,
            self._crew.effects,
            self._crew.sounds.play,
        )
        self.stage = STAGES[host.sitting.game](self._crew)
        self.tray = Tray(host.tavern.sounds)
        self.flashes: dict[str, float] = {}
        """The charms that have just fired, and how long each still glows."""
        self.throwing = False
        self._skipping = self._catching_up = False
        self.catch_up()

    @property
    def busy(self) -> bool:
        return self.script.busy

    @property
    def lively(self) -> bool:
        tray = self.tray
        waits = self.throwing and tray.in_hand and not tray.rolling
        moving = self.script.moving or tray.sliding or self.effects.active or bool(self.flashes)
        return moving or (self.busy and not waits)

    def catch_up(self) -> None:
        """Show the sitting as it stands, with no animation."""
        self._catching_up = True
        self._run_out()
        self._clear()
        self.round: Round | None = None
        for step in round_.steps() if (round_ := self._host.sitting.round) else []:
            self.script.play(self._acted(step, None))
        self._run_out()
        self._catching_up = False
        self._settle_up()

    def perform(
        self, step: Step, first: list[Piece] | None = None, flick: Point | None = None
    ) -> None:
        """Act a step out. Of a throw, only the `first` dice leave the hand, if they are given."""
        self.script.play(self._acted(step, first, flick))
        self.script.play(self._afterwards())
        self.throwing = any(isinstance(event, DieRolled) for event in step.events)

    def throw(self, pieces: list[Piece], flick: Point | None = None) -> None:
        """Let more dice of the throw in progress go."""
        if pieces and all(piece.face for piece in pieces):
            if pieces == self.tray.in_hand and self._decides(pieces[-1]):
                pieces[-1].lingers = True
                self._play("suspense")
            self.tray.launch(pieces, flick)

    def skip(self) -> None:
        self._skipping = self.busy

    def update(self, seconds: float) -> None:
        if not self._host.tavern.store.settled:
            return  # nothing is shown before it is saved
        if self._skipping:
            self._skipping = False
            self._run_out()
        self._advance(seconds)

    def _advance(self, seconds: float) -> None:
        self.tray.update(seconds)
        self.script.update(seconds)
        self.effects.update(seconds)
        self.flashes = {
            name: left - seconds for name, left in self.flashes.items() if left > seconds
        }

    def _run_out(self) -> None:
        """Go on in silence to the end, or until dice wait in the player's hand."""
        self._crew.sounds.hushed = True
        while self.busy or self.script.moving:
            self._advance(SKIP_STEP)
            if self.throwing and self.tray.in_hand and not self.tray.rolling:
                if not self._catching_up:
                    break
                self.throw(self.tray.in_hand)
        self.tray.update(1)
        self.effects.clear()
        self._crew.sounds.hushed = False

    def _clear(self) -> None:
        self.stage.reset()
        self.tray.clear()
        self.hands: dict[int, Hand] = {}
        self.number: int | None = None
        self.against: State | None = None
        """The state that the strip of totals and the pay table describe."""
        self.headline = ""

    def _settle_up(self) -> None:
        self.books = self._host.books()
        round_ = self.round
        prompt = round_.prompt if round_ and not self._host.sitting.betting else None
        if isinstance(prompt, Roll) and not prompt.by_house:
            self.tray.deal(prompt.dice)

    def _afterwards(self) -> Act:
        """At a party the turn may have passed to a round that is already under way."""
        sitting = self._host.sitting
        if not sitting.betting and sitting.round and sitting.round is not self.round:
            yield 1.3 if self.round and self.round.over else 0.3
            self._catching_up = self._crew.sounds.hushed = True
            self._clear()
            for step in sitting.round.steps():
                self._at_once(step)
            self._catching_up = self._crew.sounds.hushed = False
            self.round = sitting.round
        self._settle_up()

    def _at_once(self, step: Step) -> None:
        for _ in self._acted(step, None):
            while self.tray.rolling:
                self.tray.update(1)
        self.tray.update(1)
        self.effects.clear()

    def _acted(self, step: Step, first: list[Piece] | None, flick: Point | None = None) -> Act:
        before, (round_, events) = self.round, step
        if not round_.moves:
            self._clear()
        if not round_.moves or (before and round_.stake > before.stake):
            self._play("coin")
            self.effects.coins(self.tray.spot(*PURSE), self.tray.spot(*STAKE), min(6, round_.bet))
        if rolled := [event for event in events if isinstance(event, DieRolled)]:
            yield from self._throw(rolled, first, flick)
        for event in events:
            yield from self._event(event, round_)
        self.round = round_
        if not round_.over and (round_.state.number is not None or not self.tray.pieces):
            self.against = round_.state if isinstance(round_.prompt, Roll) else self.against
        if before and round_.moves and not self._catching_up:
            for name in self._host.charms_fired(before, round_):
                yield from self._fire(name)
        if round_.over:
            yield from self._pay(round_)

    def _throw(
        self, rolled: list[DieRolled], first: list[Piece] | None, flick: Point | None
    ) -> Act:
        tray = self.tray
        self.throwing = True
        tray.deal(event.die for event in rolled)
        for event in rolled:
            tray.piece(event.die).face = event.face
        self.throw(first or tray.in_hand, flick)
        yield lambda: not tray.in_hand and not tray.rolling
        self.throwing = False
        yield 0.08
        tray.gather()
        yield 0.15

    def _decides(self, last: Piece) -> bool:
        """Whether, given the rest of its hand, this die can still both win and lose."""
        hand = [piece for piece in self.tray.pieces if piece.die.hand == last.die.hand]
        if last.die.hand == HOUSE or self.against is None or any(p.face is None for p in hand):
            return False
        hand.sort(key=lambda piece: piece.die.slot)
        hands = (tuple(face if p is last else p.face or 0 for p in hand) for face in last.die.faces)
        return {Result.WIN, Result.LOSE} <= {self.against.judge(faces).result for faces in hands}

    def _event(self, event: Event, round_: Round) -> Act:
        rules = round_.terms.rules
        match event:
            case DieBent(source, die, face):
                yield from self._fire(source, self.tray.spot(*self.tray.piece(die).at))
                self.tray.turn(die, face)
                yield lambda: not self.tray.rolling
                self._play("felt")
                self.tray.gather()
            case HouseRolled(number, outcome):
                self.number = number
                if outcome.kind is not Kind.NUMBER:
                    self.headline = outcomes.explained(outcome.kind, 0, number, rules)
            case HandRolled(hand, total, outcome) | HandSettled(hand, total, outcome):
                self.hands[hand] = Hand(total, outcome, isinstance(event, HandSettled))
                self.headline = outcomes.explained(outcome.kind, total, self.number or 0, rules)
        yield from self.stage.act(event, round_)
        if isinstance(event, Split):
            yield from self._split(event)
        elif isinstance(event, Descended):
            self.tray.clear()
            self.hands, self.number, self.against = {}, None, round_.state
            self.headline *= event.fell
        elif isinstance(event, HandSettled) and self.tray.hands > 1:
            yield 0.25

    def _split(self, split: Split) -> Act:
        kept = split.kept
        stay = (
            {}
            if kept is None
            else {h + (h > kept): hand for h, hand in self.hands.items() if h != kept}
        )
        self.hands, self.headline = stay, ""
        self.tray.split(split.hands, kept)
        self._play("legendary" if split.legendary else "split")
        if split.legendary:
            middle = self.tray.rect.center
            self.headline = "Legendary! Four hands at once"
            yield 0.4
            self.effects.say(
                "LEGENDARY", middle, BANNER.sized(min(78, self.tray.rect.width / 6)), GOLD, 1.7
            )
            for reach in (0.3, 0.45, 0.6):
                self.effects.burst("spark", middle, 16, self.tray.rect.width * reach, 1.3)
                self.effects.burst("star", middle, 6, self.tray.rect.width * reach)
                self.effects.shake(14 * reach)
                yield 0.35

    def _fire(self, charm: str, at: Point | None = None) -> Act:
        x, y = at or self.tray.rect.center
        self.flashes[charm] = 1.0
        self._play("charm")
        self.effects.burst("spark", (x, y), 10, 60)
        self.effects.say(CHARMS[charm].name, (x, y - 1.6 * self.tray.radius), HEADING, GOLD, 0.7)
        yield 0.55

    def _pay(self, round_: Round) -> Act:
        tray, net = self.tray, round_.net
        if tray.hands > 1:
            kinds = groupby(
                sorted(self.hands.values(), key=lambda hand: hand.outcome.kind.value),
                lambda h: h.outcome.kind,
            )
            self.headline = " · ".join(outcomes.NAMES[kind] for kind, _ in kinds)
        self.headline = f"{self.headline}. {self._host.verdict(round_)}".removeprefix(". ")
        purse, stake, hoard = (tray.spot(*pile) for pile in (PURSE, STAKE, HOARD))
        big = net >= BIG_WIN * round_.bet
        self._play("jackpot" if big else "win" if net > 0 else "lose" if net else "push")
        self.effects.coins(stake, hoard if net < 0 else purse, min(6, round_.bet))
        if net > 0:
            self.effects.coins(hoard, purse, min(18, coins_in(net)))
            self.effects.burst(
                "coin",
                tray.rect.center,
                min(36, 3 * net // round_.bet) * big,
                tray.rect.width * 0.45,
            )
        if net:
            size = BANNER if big else TITLE.sized(42 if net > 0 else 32)
            self.effects.say(
                signed(net), tray.spot(0.78, 0.24), size, GOLD if net > 0 else EMBER, 1.5
            )
        if not self._catching_up:
            self.books = replace(
                self._host.books(), heading=self.books.heading, colour=self.books.colour
            )
        yield from self.stage.finish(round_)
