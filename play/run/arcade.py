"""What lasts from run to run: the run in progress, what is unlocked and met, wins, scores and history."""

from dataclasses import dataclass, field
from datetime import date

from play.chance import Chance
from play.fields import Count
from play.run.content.challenges import CHALLENGES
from play.run.content.characters import CHARACTERS, FIRST_CHARACTER
from play.run.content.stakes import STAKES, Stakes
from play.run.feats import FEATS, Feat, locked_characters, locked_wares
from play.run.history import PastRun, Score
from play.run.position import Phase
from play.run.seeds import daily_seed, new_seed
from play.run.shop import Goods
from play.run.state import Run
from play.run.visits import scene_for
from rules.machine import Refused

TOP, MOST_HISTORY = 8, 60


def daily_character(day: date) -> str:
    return list(CHARACTERS)[day.toordinal() % len(CHARACTERS)]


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
    met: list[str] = field(default_factory=list)
    """The charms, dice, drinks, bosses and patrons that the player has come across."""
    won_at: dict[str, list[Stakes]] = field(default_factory=dict)
    """The stakes at which each character has won, and at which each challenge has been."""
    history: list[PastRun] = field(default_factory=list)
    """The latest comes first."""

    @property
    def run_in_progress(self) -> Run | None:
        return self.run if self.run and self.run.phase is not Phase.OVER else None

    def begin(self, stakes: int, typed_seed: str | None = None, character: str = FIRST_CHARACTER) -> Run:
        """A typed seed draws on every charm and die, so that it is the same run for everyone."""
        if character in locked_characters(self.feats):
            raise Refused("that character is still locked")
        locked = () if typed_seed else locked_wares(self.feats)
        run = Run.begin(typed_seed or new_seed(Chance()), min(stakes, self.unlocked), character, locked)
        run.ranked = typed_seed is None
        if self.guide_next and run.ranked and character == FIRST_CHARACTER:
            self.guide_next = False
            run.guide()
        return self._start(run)

    def begin_daily(self, day: date) -> Run:
        run = Run.begin(daily_seed(day), character=daily_character(day))
        run.daily, run.ranked = True, not self.tried_daily(day)
        if run.ranked:
            self.dailies.append(day.isoformat())
        return self._start(run)

    def begin_challenge(self, id_: str) -> Run:
        run = Run.begin(new_seed(Chance()), locked=locked_wares(self.feats), challenge=CHALLENGES[id_])
        run.ranked = False
        return self._start(run)

    def begin_again(self, past: PastRun) -> Run:
        """Replay a run from the history, with the locks that it had. It earns no high score."""
        run = Run.begin(past.seed, past.stakes, past.character, past.locked, CHALLENGES.get(past.challenge))
        run.ranked = False
        if past.guided:
            run.guide()
        return self._start(run)

    def tried_daily(self, day: date) -> bool:
        return day.isoformat() in self.dailies

    def notice(self, run: Run) -> list[Feat]:
        """Take note of the run's latest step. Return the feats that it has just done for the first time."""
        self.met += [id_ for id_ in dict.fromkeys(_in_sight(run)) if id_ not in self.met]
        feats = [feat for feat in FEATS.values() if feat.id not in self.feats and feat.done(run)]
        self.feats += [feat.id for feat in feats]
        run.feats += [feat.id for feat in feats]
        if run.phase in (Phase.WON, Phase.OVER):
            self.enter(run)
        return feats

    def face_dawn(self, run: Run) -> list[Feat]:
        had_won = run.won
        run.face_dawn()
        if run.won and not had_won:
            self.wins += 1
            key = run.challenge_id or run.character_id
            self.won_at[key] = sorted({*self.won_at.get(key, ()), run.stakes})
            if not run.challenge:
                self.unlocked = max(self.unlocked, min(run.stakes + 1, len(STAKES) - 1))
        return self.notice(run)

    def table_for(self, run: Run) -> list[Score]:
        return self.old_scores if run.earlier_rules else self.scores

    def place(self, run: Run) -> int | None:
        """Where the run stands in its table, counting from 0."""
        places = (place for place, score in enumerate(self.table_for(run)) if score.run == run.number > 0)
        return next(places, None)

    def enter(self, run: Run) -> None:
        """Enter the run in the history and its table, in place of whatever was entered for it before."""
        others = (past for past in self.history if past.number != run.number)
        self.history = [PastRun.of(run), *others][:MOST_HISTORY]
        table, was = self.table_for(run), self.place(run)
        room = max(TOP, len(table))
        if was is not None:
            del table[was]
        place = sum(score.score >= run.score for score in table)
        if run.ranked and run.score and place < TOP:
            score = Score(self.name, run.score, run.nights_paid, run.stakes, run.seed, run.daily, run.number)
            table[:] = [*table[:place], score, *table[place:]][:room]

    def close(self) -> None:
        """Put the run away, finished or not."""
        if self.run and self.run.dawns:
            self.enter(self.run)
        self.run = None

    def _start(self, run: Run) -> Run:
        self.close()
        self.runs += 1
        self.run, run.number = run, self.runs
        return run


def _in_sight(run: Run) -> list[str]:
    build, seen = run.build, [ware.id for ware in run.shop.wares if isinstance(ware, Goods)]
    if run.phase is Phase.PATRON:
        seen.append(f"regular-{scene_for(run).patron}")
    if run.phase is Phase.PLAY and run.night.boss:
        seen.append(run.night.boss)
    return [*build.ids, *build.named_dice, *build.drinks, *seen]
