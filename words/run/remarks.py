"""What Quill and Magpie make of the night that has just ended."""

from collections.abc import Sequence

from play.run.build import SLOTS
from play.run.content.bosses import boss_of
from play.run.state import Run
from words.common.characters import boss_gossip, pick
from words.common.numbers import sentence
from words.run.build import in_a_sentence

HAIR, FORTUNE = 20, 3
"""A gap of a twentieth of the debt is a hair, and a purse of three debts a fortune."""
RICH, POOR = 14, 3
"""The favours from which a player counts as rich, and up to which as poor."""

PAID = (
    "All there. How disappointing.",
    "Paid in full. I had already measured you for chains.",
    "Your coins are warm. Do you sleep on them?",
    "I shall have to blot this. I had written “ruined”.",
    "Correct. I shall count it again at home, for the sorrow of it.",
    "Paid. The mop will be so let down.",
)
PAID_EXACTLY = ("To the coin. Not even a tip.", "Exact. I would admire that in anybody else.")
PAID_BY_A_HAIR = (
    "By a whisker. I had the cellar door open.",
    "That close, and I had already warmed the ink.",
    "Only just. Do you enjoy this? I did, until now.",
)
PAID_AT_ONCE = (
    "One round? I had not finished my egg.",
    "A single bet. Some people have no feeling for suspense.",
    "One round, and then you sat there. Smirking, I am told.",
)
PAID_A_FORTUNE = (
    "So much left over. I have been undercharging you.",
    "Put the rest away. It is indecent at this hour.",
    "All that? Somebody really should weigh those dice.",
)
PAID_THOUGH_CAUGHT = (
    "Caught cheating, and solvent. I disapprove of one of those.",
    "I hear you were collared. Happily, gold has no character.",
)
PAID_BY_PAWNING = (
    "Paid, and one trinket lighter. You can only do that once.",
    "You pawned it? I do like to see a collection broken up.",
)
PAID_PAST_A_BOSS = (
    "{boss} assured me that you were finished. I want my fee back.",
    "You got past {boss}. One cannot get the staff.",
    "I passed {boss} in the lane, weeping. Your doing?",
)
PAID_ON_THE_EVE = (
    "One more dawn, my friend, and it is a tall one.",
    "Six. Tomorrow I shall sit down with you myself.",
)
WON = (
    "The last coin. You are free, and I am bereft. Unless you would care to go on?",
    "My ledger! Forty years of other people's misery. I do have a spare, if you would go on.",
    "That was calfskin. You are free, curse you. One more night, for old times' sake?",
)
RETIRED = (
    "Off you go, then. They always come back.",
    "Mind the step. I should hate you to fall and need a loan.",
    "That bright thing is the sun. It pays no interest.",
)
SHORT = (
    "A pity. The boots first, I think, and then the coat.",
    "Not enough. That mop has had your name on it since Tuesday.",
    "Short. Start with the corners. The rat will show you round.",
)
SHORT_BY_A_COIN = (
    "One coin short. One. I may have this page framed.",
    "A single coin. Do look for it while you mop.",
)
SHORT_BY_A_HAIR = (
    "So very nearly. I have no column for nearly.",
    "Close enough to taste. It tastes of soap, you will find.",
)
BROKE_EARLY = (
    "Cleaned out with candles still burning. You might have started on the floor.",
    "Ruined before midnight. I could have had a lie-in.",
)
BROKE = (
    "I do so love a round number, and nothing is rounder than nought.",
    "Nothing at all? How restful to count.",
)
SHORT_AND_CAUGHT = (
    "A cheat, and not even a good one. Mop left to right.",
    "Caught, and short. Those quick fingers will wring a cloth nicely.",
)
SHORT_AFTER_PAWNING = (
    "You pawned your luck and lost the ticket. The bucket is free.",
    "One last round, you said. They are carved over this door, those words.",
)
SHORT_TO_A_BOSS = ("I must send {boss} a ham.", "Do not blame {boss}. Blame arithmetic. Then mop.")
SHORT_TO_QUILL = (
    "On the last night, at my own table. I could not have written it better.",
    "Six dawns paid, and all for a mop. It is a very good mop.",
)
SHORT_THOUGH_FREE = (
    "You were free. You were at the door. I shall treasure that.",
    "They always come back. I did say.",
)

PATTER = (
    "Fell off a wizard, all of it.",
    "No refunds. Half refunds. Fine.",
    "Luck is for people who can't afford me.",
    "Quill takes his share at dawn. I take mine now.",
    "Don't ask whose foot. The rabbit didn't.",
    "Some of these get on very well together.",
)
SAW_A_HAIR = ("That was close. I'd already priced your boots.", "Scraped it. Buy something, for my nerves.")
SAW_ONE_ROUND = (
    "One round! I'd barely finished stealing these.",
    "In and out in one. You'd do well in my line.",
)
SAW_A_FORTUNE = ("I heard that purse land from here.", "All that gold, and I only take favours. Tragic.")
SAW_A_BOSS_BEATEN = (
    "You beat {boss}? I had the pockets meanwhile.",
    "{boss} left in a mood. And without a watch.",
)
SAW_PAWNING = ("Pawning! When you know a perfectly good thief.", "I've seen your old charm. It's doing well.")
SEES_RICHES = ("All those favours. Have the good stool.", "My favourite customer, since just now.")
SEES_POVERTY = ("Looking's free. For now.", "Light on favours? Pay with rounds to spare next time.")
SEES_FULL_SLOTS = ("You clank. Sell me one back.", "No room left? I buy as well, at a loss. Yours.")


def _first_that_fits(occasions: Sequence[tuple[object, tuple[str, ...]]]) -> tuple[str, ...]:
    return next(lines for fits, lines in occasions if fits)


def _say(lines: tuple[str, ...], boss: str) -> str:
    line = pick(lines).format(boss=in_a_sentence(boss))
    return sentence(line)


def _pawned_tonight(run: Run) -> bool:
    """Pawning begins the count of rounds at the table afresh, for one last round."""
    tonight = run.tonight
    return run.pawned and not tonight.rounds_left and tonight.rounds_here == 1 < tonight.rounds_played


def quill_paid(run: Run) -> str:
    debt, boss = run.dawns[-1].debt, boss_of(run.night)
    occasions = [
        (_pawned_tonight(run), PAID_BY_PAWNING),
        (run.purse == 0, PAID_EXACTLY),
        (run.purse * HAIR <= debt, PAID_BY_A_HAIR),
        (run.tonight.caught, PAID_THOUGH_CAUGHT),
        (run.tonight.rounds_played == 1, PAID_AT_ONCE),
        (run.purse + debt >= FORTUNE * debt, PAID_A_FORTUNE),
        (boss and boss.id != "quill", PAID_PAST_A_BOSS),
        (run.night_number == 6, PAID_ON_THE_EVE),
        (True, PAID),
    ]
    return _say(_first_that_fits(occasions), boss.name if boss else "")


def quill_unpaid(run: Run) -> str:
    debt, boss = run.dawns[-1].debt if run.dawns else run.debt, boss_of(run.night)
    occasions = [
        (debt - run.purse == 1, SHORT_BY_A_COIN),
        (run.won, SHORT_THOUGH_FREE),
        (_pawned_tonight(run), SHORT_AFTER_PAWNING),
        ((debt - run.purse) * HAIR <= debt, SHORT_BY_A_HAIR),
        (run.tonight.caught, SHORT_AND_CAUGHT),
        (boss and boss.id == "quill", SHORT_TO_QUILL),
        (run.purse == 0 and run.tonight.rounds_left > run.tonight.rounds_played, BROKE_EARLY),
        (boss, SHORT_TO_A_BOSS),
        (run.purse == 0, BROKE),
        (True, SHORT),
    ]
    return _say(_first_that_fits(occasions), boss.name if boss else "")


def magpie_greets(run: Run) -> str:
    """A warning of tonight's boss, or else her view of last night, which she reads from the run's chart."""
    if coming := boss_of(run.night):
        return boss_gossip(coming.name)
    if not run.dawns or run.dawns[-1].at >= len(run.trail):
        return pick(PATTER)
    dawn, beaten = run.dawns[-1], boss_of(run.nights[run.night_number - 2])
    purse, dusk = run.trail[dawn.at], run.dawns[-2].at + 1 if len(run.dawns) > 1 else 0
    fitting = [
        ((purse - dawn.debt) * HAIR <= dawn.debt, SAW_A_HAIR),
        (dawn.at - dusk == 1, SAW_ONE_ROUND),
        (purse >= FORTUNE * dawn.debt, SAW_A_FORTUNE),
        (beaten, SAW_A_BOSS_BEATEN),
        (run.pawned, SAW_PAWNING),
        (run.build.favours >= RICH, SEES_RICHES),
        (run.build.favours <= POOR, SEES_POVERTY),
        (len(run.build.charms) == SLOTS, SEES_FULL_SLOTS),
    ]
    lines = tuple(line for fits, some in fitting if fits for line in some)
    return _say(lines or PATTER, beaten.name if beaten else "")
