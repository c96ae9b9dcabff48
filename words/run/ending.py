"""A run's results, and the high scores."""

from play.run.arcade import Score
from play.run.bosses import boss_of
from play.run.stakes import STAKES
from play.run.state import Run
from words.common import labels
from words.common.numbers import amount, plural, signed

THE_RUN = "The run"
GOLD = "Gold"
SCORE = "Score"
ABOUT_SCORE = "Every debt that you paid, and all the gold left over."
HIGH_SCORES = "High scores"
PRESENT_SCORES = "Seven Nights"
OLD_SCORES = "The old run"
NO_SCORES = "No scores yet. End a run with a debt paid to leave your name here."
SIGN = "Sign"
YOUR_NAME = "Your name"
NOT_PLACED = "Not placed"
UNRANKED = "Unranked"
NEW_RUN = "New run"
TO_TITLE = "Title"


def title(run: Run) -> str:
    return "Debt cleared" if run.won else f"Fell on night {run.night_number}"


def story(run: Run) -> str:
    who, boss = run.character.name, boss_of(run.night)
    if not run.dawns or run.dawns[-1].paid:
        return f"{who} paid {plural(run.nights_paid, 'debt')} and walked free."
    paid = f"paid {plural(run.nights_paid, 'debt')}, then " if run.nights_paid else ""
    fell = f"fell {amount(run.dawns[-1].debt - run.purse)} short at {labels.short_name(run.game)}"
    facing = f", facing {boss.name.replace('The ', 'the ')}" if boss else ""
    return f"{who} {paid}{fell}{facing}."


def scores_title(run: Run) -> str:
    return "Old scores" if run.earlier_rules else HIGH_SCORES


def seed(text: str) -> str:
    return f"Seed {text}"


def placed(rank: int) -> str:
    return f"Your place: {rank}"


def stakes(level: int) -> str:
    return f"{STAKES[level].name} stakes"


def how_scored(score: Score) -> str:
    kind = "Daily" if score.daily else STAKES[score.stakes].name
    return f"{kind}, {plural(score.nights, 'night')}"


def best_throw(run: Run) -> str:
    if not (best := run.best):
        return ""
    return f"Best throw: {signed(best.net)} on {amount(best.bet)}, night {best.night}"
