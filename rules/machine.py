"""What every game has in common: prompts, moves, outcomes and the shape of a state."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from typing import ClassVar, NamedTuple, Protocol, Self

from rules.dice import HOUSE, Die

Faces = tuple[int, ...]
Likeness = Callable[[Faces], Hashable]


class Choice(StrEnum):
    WALK = auto()
    DEEPER = auto()
    CROWBAR = auto()
    BAREHANDED = auto()
    STAND = auto()
    SPLIT = auto()
    LEGENDARY = auto()


@dataclass(frozen=True, slots=True)
class Touch:
    """A sleight on one die of a throw that has stopped."""

    TAG: ClassVar = "touch"
    source: str
    hand: int
    slot: int
    side: int | None = None
    """The side that the die is turned to. None is a flick."""


@dataclass(frozen=True, slots=True)
class LetLie:
    TAG: ClassVar = "let_lie"


@dataclass(frozen=True, slots=True)
class Pick:
    """The two dice to throw, by their places in the pouch."""

    TAG: ClassVar = "pick"
    first: int
    second: int


class Zone(StrEnum):
    OPEN = auto()
    LIGHT = auto()
    SHADOW = auto()


@dataclass(frozen=True, slots=True)
class Landing:
    """Where a die stopped. The rules read the zone; the point puts the die back when a save is opened."""

    TAG: ClassVar = "landing"
    zone: Zone = Zone.OPEN
    point: tuple[int, int] | None = None
    banked: bool = False
    """It came off the rail on its way."""
    clacked: bool = False
    """It struck another die of the throw."""


@dataclass(frozen=True, slots=True)
class Sip:
    """The player drinks one of the draughts that they carry."""

    TAG: ClassVar = "sip"
    source: str


Move = Touch | LetLie | Pick | Landing | Sip | int | Choice
"""Whatever moves a round on. Chance is a move like any other: an `int` is the side that one die lands on."""


class Refused(ValueError):
    """A move, bet or purchase that the rules do not allow. The message says why."""


class Option(NamedTuple):
    choice: Choice
    cost: int = 0
    """The extra stake that the choice needs, in bets."""


class TouchOption(NamedTuple):
    touch: Touch
    cost: int = 0
    """The sleights that the touch spends."""
    caught_to: int = 0
    """The highest roll of the dealer's die that catches the player at it."""
    tips: int = 0
    """How many tips away its side is."""
    helpers: tuple[str, ...] = ()
    """What pays in place of sleights: a loose face, the shadow or a charm, once for each tip or flick."""


@dataclass(frozen=True, slots=True)
class Roll:
    """The dice that this throw still owes, in the order that their faces are read."""

    dice: tuple[Die, ...]
    begun: bool = False
    again: bool = False
    """No part of a throw from the hand: a die that has stopped once, or the dealer's."""
    fresh: tuple[int, ...] = ()
    """The places in the pouch from which another pair may still be picked."""
    touches: tuple[TouchOption, ...] = ()
    """The flicks of the house's die that may be made before the throw."""

    @property
    def by_house(self) -> bool:
        return self.dice[0].hand == HOUSE


@dataclass(frozen=True, slots=True)
class Choose:
    """The options, the one that risks least first."""

    options: tuple[Option, ...]
    hand: int = 0


@dataclass(frozen=True, slots=True)
class Land:
    """This die has its face, and the rules need to know where it stopped."""

    die: Die


@dataclass(frozen=True, slots=True)
class Reach:
    """The dice have stopped, and a touch could raise the payout. The options are all that can be made."""

    options: tuple[TouchOption, ...]


@dataclass(frozen=True, slots=True)
class Done:
    net: int
    """What the outcome wins or loses, in bets."""


Prompt = Roll | Land | Choose | Reach | Done


class Result(IntEnum):
    """How a hand went, from worst to best."""

    LOSE = 0
    DROP = 1
    PUSH = 2
    WIN = 3


class Kind(StrEnum):
    """The name of an outcome."""

    NUMBER = auto()
    MIMIC = auto()
    TRAPDOOR = auto()
    TRAP = auto()
    OPENED = auto()
    LOCKED = auto()
    KICK = auto()
    SNAKE = auto()
    MAW = auto()
    KNEE = auto()
    TOPPLED = auto()
    SHORT = auto()
    SAP = auto()
    WATCH = auto()
    LIFT = auto()
    COINS = auto()
    NEAR = auto()
    MISS = auto()


class Outcome(NamedTuple):
    kind: Kind
    result: Result
    net: int
    """What it adds, in bets."""
    source: str = ""
    was: "Outcome | None" = None
    """The effect that made it so, and the outcome that the effect was shown."""

    @classmethod
    def paying(cls, kind: Kind, net: int) -> Self:
        return cls(kind, Result.WIN if net > 0 else Result.LOSE if net < 0 else Result.PUSH, net)

    def changed_by(self, source: str, to: "Outcome") -> "Outcome":
        return Outcome(to.kind, to.result, to.net, source, self)

    @property
    def versions(self) -> tuple["Outcome", ...]:
        """What the plain rules made of the roll, and then each effect in turn."""
        return (*self.was.versions, self) if self.was else (self,)


class PayRow(NamedTuple):
    """A line of a pay table. `key` names the line, and `live` says that it is in play."""

    key: str
    kind: Kind
    odds: int
    live: bool
    by_hand: bool = False
    """The hand's outcome picks the line, and not the house's number."""


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, for a table to act out."""


@dataclass(frozen=True, slots=True)
class HouseRolled(Event):
    number: int
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class HandRolled(Event):
    """A hand is complete. It may yet be picked up by a split."""

    hand: int
    total: int
    outcome: Outcome
    faces: Faces


@dataclass(frozen=True, slots=True)
class HandSettled(Event):
    hand: int
    total: int
    outcome: Outcome
    source: str = ""
    """The effect that had it paid, if the plain rules would have picked it up unpaid."""


@dataclass(frozen=True, slots=True)
class DieTurned(Event):
    """A die that had stopped has another side up."""

    source: str
    die: Die
    side: int


@dataclass(frozen=True, slots=True)
class DiceCleared(Event):
    """The round goes on with a bare felt, and the house will roll again."""

    forced: bool
    """The last roll brought this about, and not a choice."""


Events = tuple[Event, ...]


class State(Protocol):
    """A round at one moment: frozen, hashable and free of history."""

    @property
    def bets(self) -> int:
        """How many bets lie on the table."""

    @property
    def net(self) -> int:
        """What has been won so far, in bets."""

    @property
    def worst_net(self) -> int:
        """The net if the player's next throw is lost."""

    @property
    def number(self) -> int | None:
        """What the house rolled, while the player is up against it."""

    @property
    def hand_dice(self) -> tuple[Die, ...]:
        """The dice of a whole hand."""

    @property
    def faces(self) -> Faces:
        """The faces so far of the hand being rolled."""

    @property
    def likeness(self) -> Likeness | None:
        """All that `judge` reads in the hand being rolled, if hands that it judges alike play on alike.

        None if each die must be followed.
        """

    def kept(self, hand: int) -> Faces:
        """The numbers that a hand already holds."""

    def best_odds(self, dice: tuple[Die, ...]) -> tuple[int, ...]:
        """The most that each hand in play can add with these dice, in bets."""

    def __hash__(self) -> int: ...

    def prompt(self) -> Prompt:
        """What is needed next."""

    def after(self, move: Move) -> tuple[Self, Events]:
        """The state that a legal move leads to, and what happened on the way."""

    def judge(self, faces: Faces) -> Outcome:
        """What these numbers would mean: the house's die before it is rolled, a hand after."""

    def pay_table(self) -> tuple[PayRow, ...]: ...

    def with_faces(self, faces: Faces) -> Self: ...

    def simplified(self) -> tuple[int, Self]:
        """The bets that are banked whatever follows, and a state that plays on alike without them.

        The solver weighs each simplified state once, so the more that share one the better.
        """


def check(prompt: Prompt, move: Move) -> None:
    """Refuse a move that does not answer the prompt."""
    match prompt:
        case Done():
            raise Refused(f"the round is over, so '{move}' is one move too many")
        case Roll(begun=False) | Choose() | Reach() if isinstance(move, Sip):
            pass
        case Roll(fresh=fresh) if isinstance(move, Pick):
            if move.first >= move.second or not {move.first, move.second} <= set(fresh):
                raise Refused("those two dice cannot be picked")
        case Roll(touches=touches) if move in [option.touch for option in touches]:
            pass
        case Land() if not isinstance(move, Landing):
            raise Refused(f"'{move}' is out of turn: a die has yet to stop")
        case Roll(dice=(die, *_)) if not isinstance(move, int):
            raise Refused(f"'{move}' is out of turn: a d{die.sides} is to be rolled")
        case Roll(dice=(die, *_)) if move not in die.rolls:
            raise Refused(f"a d{die.sides} cannot show {move}")
        case Choose(options) if move not in [option.choice for option in options]:
            names = " or ".join(option.choice for option in options)
            raise Refused(f"'{move}' is out of turn: the choice is {names}")
        case Reach(options) if move not in [LetLie(), *(option.touch for option in options)]:
            raise Refused("that sleight is not on offer")
