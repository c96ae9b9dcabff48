"""What lasts from run to run: the run in progress, what is unlocked, and high scores."""

from dataclasses import dataclass, field
from datetime import date

from play.chance import Chance
from play.fields import Count
from play.run.characters import FIRST_CHARACTER
from play.run.feats import FEATS, Feat, locked_characters, locked_charms
from play.run.seeds import daily_seed, new_seed
from play.run.stakes import STAKES, Stakes
from play.run.state import Run
from rules.machine import Refused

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
    feats: list[str] = field(default_factory=list)
    guide_next: bool = True
    """The next plain run begins with the guided night."""
    runs: Count = 0
    wins: Count = 0
    dailies: list[str] = field(default_factory=list)
    """The dates whose daily run has been begun."""
    name: str = "Stranger"
    scores: list[Score] = field(default_factory=list)
    old_scores: list[Score] = field(default_factory=list)
    """The scores of runs that were begun under earlier rules."""

    def begin(self, stakes: int, typed_seed: str | None = None, character: str = FIRST_CHARACTER) -> Run:
        """A typed seed draws on every charm, so that it is the same run for everyone."""
        if character in locked_characters(self.feats):
            raise Refused("that character is still locked")
        locked = () if typed_seed else tuple(locked_charms(self.feats))
        run = Run.begin(typed_seed or new_seed(Chance()), min(stakes, self.unlocked), character, locked)
        run.ranked = typed_seed is None
        if self.guide_next and run.ranked and character == FIRST_CHARACTER:
            self.guide_next = False
            run.guide()
        return self._start(run)

    def begin_daily(self, day: date) -> Run:
        run = Run.begin(daily_seed(day))
        run.daily, run.ranked = True, not self.tried_daily(day)
        if run.ranked:
            self.dailies.append(day.isoformat())
        return self._start(run)

    def tried_daily(self, day: date) -> bool:
        return day.isoformat() in self.dailies

    def notice_feats(self, run: Run) -> list[Feat]:
        """Record and return the feats that the run has just done for the first time."""
        feats = [feat for feat in FEATS.values() if feat.id not in self.feats and feat.done(run)]
        self.feats += [feat.id for feat in feats]
        run.feats += [feat.id for feat in feats]
        return feats

    def face_dawn(self, run: Run) -> list[Feat]:
        had_won = run.won
        run.face_dawn()
        if run.won and not had_won:
            self.wins += 1
            self.unlocked = max(self.unlocked, min(run.stakes + 1, len(STAKES) - 1))
        return self.notice_feats(run)

    def table_for(self, run: Run) -> list[Score]:
        return self.old_scores if run.earlier_rules else self.scores

    def place(self, run: Run) -> int | None:
        """Where the run would stand in its table, counting from 0."""
        place = sum(score.score >= run.score for score in self.table_for(run))
        return place if run.ranked and run.score and place < TOP else None

    def table_with(self, run: Run) -> list[Score]:
        place, table = self.place(run), self.table_for(run)
        if place is None:
            return table
        score = Score(self.name, run.score, run.nights_paid, run.stakes, run.seed, run.daily)
        return [*table[:place], score, *table[place:]][: max(TOP, len(table))]

    def close(self) -> None:
        """Put the run away, finished or not, and enter its score if it earned one."""
        if self.run and self.run.dawns:
            self.table_for(self.run)[:] = self.table_with(self.run)
        self.run = None

    def _start(self, run: Run) -> Run:
        self.close()
        self.runs += 1
        self.run = run
        return run
