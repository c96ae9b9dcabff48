"""A cheat who has been caught, a house that has been found out, and the checks that go with them."""

from play.party.standing import Player, Standing
from play.party.story import crooked, scores
from words.common.numbers import listed
from words.party import story, table
from words.party.money import coins

RULE, STOPPED = "Give a ruling", "Play has stopped until the game master rules"
FINE, FORFEIT, BAN, TALK, PARDON = (
    "A fine",
    "Tonight's winnings",
    "A ban",
    "Talk their way out",
    "Let them off",
)
NO_WINNINGS, BAN_NOTE, TALK_NOTE, TRIED = (
    "They have none",
    "Here, for the evening",
    "With a check",
    "They have tried",
)
COSTS_SCORE, LIFT_BAN = "Lowers their score", "Lift the ban"
REFUND, NOTHING_LOST, REPLACE, REPLACE_NOTE = (
    "Give losses back",
    "Nobody is down",
    "Change the die",
    "And no more",
)
BONUS, DIFFICULTY = "Their bonus", "Difficulty"
OWN_BONUS, TO_TALK = "Your bonus", "DC to talk"
ROLL, REAL_D20, ON_THEIR_PHONE = "Roll the d20", "Enter a real d20", "Let them roll"
PLEAD = "Talk your way out"


def caught(player: Player) -> story.Tale:
    """A check's bonus is a secret no longer, once it has failed."""
    round_, accused = player.public_round, player.accused
    text = "They reached for the dice."
    if round_ and (check := table.last_check(player, round_)):
        text = f"They threw {table.last_dice(round_)}, and reached for a die. {check}."
    if accused and accused.pleaded:
        text = "Their story has not been believed."
    elif accused and accused.difficulty:
        text = f"They may talk their way out, against DC {accused.difficulty}."
    return story.Tale(f"{player.name} is caught cheating!", text)


def exposed(now: Standing) -> story.Tale:
    assert now.load is not None
    lost = [f"{now.player(id_).name} {gold:,}" for id_, gold in crooked.losses(now).items()]
    losses = f" Down overall since it came out tonight: {listed(lost, 'and')}." if lost else ""
    things = [f"{thing.name} from {player.name}" for thing, player in crooked.things_lost(now).items()]
    taken = f" It has taken {listed(things, 'and')}." if things else ""
    return story.Tale("The house is crooked!", f"Its die is weighted for the {now.load.face}.{losses}{taken}")


def refund(now: Standing) -> str:
    """What the house would give back. It is empty if its die has taken nothing."""
    gold, things = sum(crooked.losses(now).values()), [thing.name for thing in crooked.things_lost(now)]
    return story.spoils(gold, things, now.coin) if gold or things else ""


def matter(now: Standing) -> story.Tale:
    """Why play has stopped."""
    return caught(now.accused[0]) if now.accused else exposed(now)


def fine_for(name: str) -> str:
    return f"{name}'s fine"


def fine_note(now: Standing, player: Player) -> str:
    return COSTS_SCORE if player in scores.results(now) else f"Up to {coins(player.means, now.coin)}"


def pleads(name: str) -> str:
    return f"{name}'s excuse"


def plea_odds(bonus: int, difficulty: int) -> str:
    chance = 5 * max(0, min(20, 21 - difficulty + bonus))
    return f"It works {chance}% of the time. If it fails, you rule again."


def may_plead(difficulty: int) -> str:
    return f"Tell your story, add your bonus, and roll. You need {difficulty}."
