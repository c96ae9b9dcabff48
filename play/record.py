"""The player's record: totals only, so that it stays small however long they play."""

from dataclasses import dataclass, field
from typing import Annotated

from play.fields import Count, GameName
from play.round import DieRolled
from rules.hands import Split
from rules.machine import Events, HandSettled, HouseRolled, Kind

DICE = {f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20)}
RARE_KINDS = (
    Kind.MIMIC,
    Kind.TRAPDOOR,
    Kind.TRAP,
    Kind.KICK,
    Kind.SNAKE,
    Kind.MAW,
    Kind.SAP,
    Kind.WATCH,
    Kind.LIFT,
)
RARE = (*(kind.value for kind in RARE_KINDS), "legendary")

Histograms = Annotated[
    dict[str, list[Count]], lambda faces: all(DICE.get(die) == len(counts) for die, counts in faces.items())
]


@dataclass
class Tally:
    rounds: Count = 0
    wins: Count = 0
    net: int = 0


@dataclass
class Record:
    games: dict[GameName, Tally] = field(default_factory=dict)
    streak: Count = 0
    best_streak: Count = 0
    biggest_win: Count = 0
    earlier_peak: Count = 0
    """The peak of the purses that were given up by starting afresh."""
    rare: dict[str, Count] = field(default_factory=dict)
    faces: Histograms = field(default_factory=dict)

    @property
    def rounds(self) -> int:
        return sum(tally.rounds for tally in self.games.values())

    def see(self, events: Events) -> None:
        for event in events:
            match event:
                case DieRolled(die, side) if die.is_plain:
                    self.faces.setdefault(f"d{die.sides}", [0] * die.sides)[side - 1] += 1
                case HouseRolled(outcome=got) | HandSettled(outcome=got) if got.kind in RARE_KINDS:
                    self._count(got.kind.value)
                case Split(legendary=True):
                    self._count("legendary")

    def settle(self, game: str, net: int) -> None:
        tally = self.games.setdefault(game, Tally())
        tally.rounds += 1
        tally.wins += net > 0
        tally.net += net
        self.streak = streak_after(self.streak, net)
        self.best_streak = max(self.best_streak, self.streak)
        self.biggest_win = max(self.biggest_win, net)

    def _count(self, name: str) -> None:
        self.rare[name] = self.rare.get(name, 0) + 1


def streak_after(streak: int, net: int) -> int:
    """Wins in a row. A push neither adds to a streak nor ends it."""
    return 0 if net < 0 else streak + (net > 0)
