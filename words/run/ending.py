"""A run's results, and the high scores."""

from play.run.content.bosses import boss_of
from play.run.content.challenges import CHALLENGES
from play.run.content.characters import character_for
from play.run.content.stakes import STAKES
from play.run.history import PastRun, Score
from play.run.state import Run
from words.common import labels
from words.common.numbers import amount, listed, plural, signed
from words.run.build import in_a_sentence

THE_RUN = "The run"
GOLD = "Gold"
SCORE = "Score"
ABOUT_SCORE = "Every debt that you paid, and all the gold left over."
HIGH_SCORES = "High scores"
RECORDS = "Records"
SCORES, OLD_SCORES, WINS, HISTORY = "Scores", "Old scores", "Wins", "History"
NO_HISTORY = "No run has ended yet."
PLAY_AGAIN, FOR_NO_SCORE, NOT_AGAIN = "Play it again", "For no score", "Its rules have changed"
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
    facing = f", facing {in_a_sentence(boss.name)}" if boss else ""
    return f"{who} {paid}{fell}{facing}."


def scores_title(run: Run) -> str:
    return "Old scores" if run.earlier_rules else HIGH_SCORES


def seed(past: PastRun) -> str:
    """The seed, and a warning if typing it in would not give the same run."""
    if past.earlier_rules:
        return f"Seed {past.seed}, under earlier rules"
    differs = past.locked or past.challenge or past.guided
    return f"Seed {past.seed}: replay it from {RECORDS}" if differs else f"Seed {past.seed}"


def about_seed(past: PastRun) -> str:
    if past.earlier_rules:
        return f"Seed {past.seed} gave this run under earlier rules, and gives another now."
    unlike = [
        "nothing is locked" * bool(past.locked),
        "there is no lesson" * past.guided,
        "there is no challenge" * bool(past.challenge),
    ]
    if not any(unlike):
        return f"Seed {past.seed} replays this run, as the same character at the same stakes."
    typed = listed(filter(None, unlike), "and")
    return f"Seed {past.seed}. If it is typed in, {typed}. {PLAY_AGAIN} keeps all as it was."


def past_run(past: PastRun) -> str:
    kind = CHALLENGES[past.challenge].name if past.challenge in CHALLENGES else STAKES[past.stakes].name
    return f"{character_for(past.character).name}, {'Daily' if past.daily else kind}"


def past_result(past: PastRun) -> str:
    return f"{'Won' if past.won else f'Night {past.last_night}'} · {amount(past.score)}"


def win_cell(who: str, level: int, won: bool) -> tuple[str, str]:
    return (
        f"{character_for(who).name}, {stakes(level)}",
        f"{'Won' if won else 'Not yet won'}. {STAKES[level].text}",
    )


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
