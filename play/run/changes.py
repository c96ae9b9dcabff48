"""What a charm's hook, a drink, a patron or a purchase does to a run. Each is plain data."""

from dataclasses import dataclass

from rules.dice import Face, OwnDie


@dataclass(frozen=True)
class Favours:
    count: int


@dataclass(frozen=True)
class GainCharm:
    id: str
    place: int | None = None
    """Where it goes in the row, if not at the end."""


@dataclass(frozen=True)
class Grow:
    charm: str
    steps: int = 1


@dataclass(frozen=True)
class Destroy:
    charm: str


@dataclass(frozen=True)
class GainDie:
    die: OwnDie


@dataclass(frozen=True)
class SwapDie:
    place: int
    die: OwnDie


@dataclass(frozen=True)
class LoseDie:
    place: int


@dataclass(frozen=True)
class ChangeFace:
    place: int
    side: int
    face: Face
    job: bool = False
    """It counts as a job of work on the dice."""


@dataclass(frozen=True)
class GainDrink:
    id: str


@dataclass(frozen=True)
class LoseDrink:
    id: str


@dataclass(frozen=True)
class Agree:
    """A pact with a patron holds until the next dawn."""

    pact: str


@dataclass(frozen=True)
class Seal:
    """The charm does nothing until dawn."""

    charm: str


@dataclass(frozen=True)
class Wake:
    place: int


@dataclass(frozen=True)
class Rounds:
    count: int


@dataclass(frozen=True)
class Gold:
    """The purse grows by this percentage."""

    percent: int


@dataclass(frozen=True)
class Debt:
    """The coming night's debt becomes this percentage of what it was."""

    percent: int


BuildChange = (
    Favours
    | GainCharm
    | Grow
    | Destroy
    | GainDie
    | SwapDie
    | LoseDie
    | ChangeFace
    | GainDrink
    | LoseDrink
    | Agree
)
Change = BuildChange | Seal | Wake | Rounds | Gold | Debt
