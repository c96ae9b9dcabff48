"""What lasts from run to run: the run in progress, unlocked stakes and high scores."""

from dataclasses import dataclass, field
from datetime import date

from play.chance import Chance
from play.fields import Count
from play.run.schedule import STAKES
from play.run.seeds import daily_seed, new_seed
from play.run.state import Run, Stakes

TOP = 8


@dataclass(frozen=True)
class Score:
    name: str
    score: Count
    nights: Count
    stakes: Stakes
    seed: str
    daily: bool


@dataclass
class Arcade:
    run: Run | None = None
    unlocked: Stakes = 0
    runs: Count = 0
    wins: Count = 0
    dailies: list[str] = field(default_factory=list)
    """The dates whose daily run has been begun."""
    name: str = "Stranger"
    scores: list[Score] = field(default_factory=list)

    def begin(self, stakes: int, typed_seed: str | None = None) -> Run:
        seed = typed_seed or new_seed(Chance())
        return self._start(Run.begin(seed, min(stakes, self.unlocked), ranked=typed_seed is None))

    def begin_daily(self, day: date) -> Run:
        first_try = not self.tried_daily(day)
        if first_try:
            self.dailies.append(day.isoformat())
        return self._start(Run.begin(daily_seed(day), ranked=first_try, daily=True))

    def tried_daily(self, day: date) -> bool:
        return day.isoformat() in self.dailies

    def face_dawn(self, run: Run) -> None:
        had_won = run.won
        run.face_dawn()
        if run.won and not had_won:
            self.wins += 1
            self.unlocked = max(self.unlocked, min(run.stakes + 1, len(STAKES) - 1))

    def place(self, run: Run) -> int | None:
        """Where the run would stand in the table, counting from 0."""
        place = sum(score.score >= run.score for score in self.scores)
        return place if run.ranked and run.score and place < TOP else None

    def table_with(self, run: Run) -> list[Score]:
        place = self.place(run)
        if place is None:
            return self.scores
        score = Score(self.name, run.score, run.nights_paid, run.stakes, run.seed, run.daily)
        return [*self.scores[:place], score, *self.scores[place:]][:TOP]

    def close(self) -> None:
        """Put the run away, finished or not, and enter its score if it earned one."""
        if self.run and self.run.dawns:
            self.scores = self.table_with(self.run)
        self.run = None

    def _start(self, run: Run) -> Run:
        self.close()
        self.runs += 1
        self.run = run
        return run
