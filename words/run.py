"""The screens of Seven Nights, in the order that a run meets them."""

from play.forecast import Odds
from play.free import STARTING_GOLD
from play.run.arcade import Score
from play.run.bosses import boss_of
from play.run.schedule import NIGHTS, ROUNDS, STAKES
from play.run.state import Run
from play.run.twists import twist_for
from words import labels
from words.labels import Question
from words.numbers import amount, percent, plural, signed

# The start
PLAY = "Play"
HOW_TO_PLAY = f"Start with {STARTING_GOLD} gold. Pick a table, and play {ROUNDS} rounds a night."
PAY = "Pay"
CHEAT = "Cheat"
HOW_TO_CHEAT = "Between nights, buy charms that turn the dice your way."
CHOOSE_STAKES = "Stakes"
STAKES_LOCKED = "Win a run at these stakes to unlock the next."
TYPE_SEED = "Type a seed"
SEED_HINT = "A typed seed earns no high score."
DAILY = "Daily run"
DAILY_NOTE = "The same for everyone"
DAILY_AGAIN = "Again, for no score"
BEGIN = "Begin"


def how_to_pay(first: int, last: int) -> str:
    return (
        f"Owe {amount(first)} at the first dawn and {amount(last)} at dawn {NIGHTS}. "
        "Fall short and it is over."
    )


def ask_give_up(night: int) -> Question:
    return Question(
        "Give up your run?", f"You are on night {night} of a run. A new one ends it.", "Give it up"
    )


# The debt and the row of nights
DUE = "Due at dawn"
SHORT_BY = "Short by"
TO_SPARE = "To spare"
ROUNDS_LEFT = "Rounds left"
PAID = "Paid"


def night(number: int) -> str:
    return f"Night {number}"


def boss_night(number: int) -> str:
    return f"Boss {number}"


# Picking a table
TONIGHT = "Tonight"
TOMORROW = "Tomorrow"


def pick_a_table(seed: str) -> str:
    return f"Pick a table · seed {seed}"


def boss_warning(when: str, name: str, text: str) -> str:
    return f"{when}: {name}. {text}"


def bets(least: int, most: int) -> str:
    return f"Bets {amount(least)} to {amount(most)}"


def prospects(odds: Odds) -> str:
    return f"Wins {float(odds.win):.0%} · returns {percent(odds.expected, '+')}"


# At the table
PAY_UP = "Pay up"
NIGHT_OVER = "The night is over"
FACE_DAWN = "Face the dawn"


def invitation(run: Run) -> str:
    if run.rounds_left == 1:
        which = "Last round of the night"
    else:
        which = f"{night(run.night_number)}, {twist_for(run.offer).name}"
    return f"{which}: bet up to {amount(run.limits.most)}"


def ask_pay_up(debt: int, rounds_left: int) -> Question:
    text = f"Pay the {amount(debt)} now, and give up tonight's {plural(rounds_left, 'round')}."
    return Question("Call it a night?", text, "Pay up now")


# Dawn
CLEARED = "Debt cleared!"
FREE = "Free"
RUINED = "Ruined"
PLAY_ON = "Play on until you fall"
WALK_FREE = "Walk free"
SEE_FENCE = "See the fence"
RECKONING = "The reckoning"


def dawn(number: int) -> str:
    return f"Dawn {number}"


def debt_paid(left: int, debt: int) -> dict[str, str]:
    return {"Your purse": amount(left + debt), "The debt": amount(debt), "Left": amount(left)}


def debt_unpaid(purse: int, debt: int) -> dict[str, str]:
    return {"Your purse": amount(purse), "The debt": amount(debt), SHORT_BY: amount(debt - purse)}


# The fence
FENCE = "The fence"
YOUR_CHARMS = "Your charms. Tap one to sell it."
SLOTS_FOR_CHARMS = "Four slots for charms."
EMPTY_SLOT = "Empty"


def coming_next(run: Run) -> str:
    boss = boss_of(run.night)
    return f"Next: {boss.name}" if boss else f"Next: night {run.night_number}"


def price_tag(price: int, why_not: str | None, owned: bool) -> str:
    if not why_not:
        return f"Buy for {amount(price)}"
    return why_not if owned else f"{why_not}: {amount(price)}"


def ask_sell(name: str, text: str, price: int) -> Question:
    return Question(name, text, f"Sell for {amount(price)}")


# The ending
THE_RUN = "The run"
GOLD = "Gold"
SCORE = "Score"
NO_CHARMS = "No charms"
HIGH_SCORES = "High scores"
NO_SCORES = "No scores yet. Finish a run to leave your name here."
SIGN = "Sign"
YOUR_NAME = "Your name"
NOT_PLACED = "Not placed"
UNRANKED = "Unranked"
NEW_RUN = "New run"
TO_TITLE = "Title"


def ending(run: Run) -> str:
    return "Debt cleared" if run.won else f"Fell on night {run.night_number}"


def seed(text: str) -> str:
    return f"Seed {text}"


def placed(rank: int) -> str:
    return f"You placed {rank}"


def stakes(level: int) -> str:
    return f"{list(STAKES)[level]} stakes"


def how_scored(score: Score) -> str:
    kind = "Daily" if score.daily else list(STAKES)[score.stakes]
    return f"{kind}, {plural(score.nights, 'night')}"


def figures(run: Run) -> dict[str, str]:
    lines = {
        "Debts paid": str(run.nights_paid),
        "Gold left": amount(run.purse),
        labels.PEAK: amount(max(run.trail, default=0)),
    }
    if best := run.best:
        lines["Best throw"] = f"{signed(best.net)} on {amount(best.bet)}"
        lines["Thrown at"] = f"{labels.short_name(best.game)}, night {best.night}"
    return lines
