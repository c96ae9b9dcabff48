"""A cheat who has been caught, a house that has been found out, and the checks that go with them."""

from play.party.standing import Player, Standing
from play.party.story import crooked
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
LIFT_BAN = "Lift the ban"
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
    return story.Tale("The house is crooked!", f"Its die is weighted for the {now.load.face}.{losses}")


def matter(now: Standing) -> story.Tale:
    """Why play has stopped."""
    return caught(now.accused[0]) if now.accused else exposed(now)


def fine_for(name: str) -> str:
    return f"{name}'s fine"


def up_to(gold: int, coin: str) -> str:
    return f"Up to {coins(gold, coin)}"


def pleads(name: str) -> str:
    return f"{name}'s excuse"


def plea_odds(bonus: int, difficulty: int) -> str:
    chance = 5 * max(0, min(20, 21 - difficulty + bonus))
    return f"It works {chance}% of the time. If it fails, you rule again."


def may_plead(difficulty: int) -> str:
    return f"Tell your story, add your bonus, and roll. You need {difficulty}."
