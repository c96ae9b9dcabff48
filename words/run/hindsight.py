"""What the player could have done otherwise. Every regret is true of the run as it ended."""

from collections.abc import Iterator
from itertools import islice

from play.run.build import SLOTS, Held
from play.run.charm import Situation
from play.run.shop import PRICES
from play.run.stakes import STAKES
from play.run.state import Run
from rules.count import Bonus
from words.common import labels
from words.common.numbers import listed, plural
from words.run.build import favours

TITLE = "Next time"
MOST_LINES = 2
STEEP_FROM = 4
"""The night by which the debt has outgrown what the tables pay unaided."""


def lines(run: Run) -> list[str]:
    if not run.dawns or run.dawns[-1].paid:
        return [_after_a_win(run)]
    found = list(islice(_regrets(run), MOST_LINES))
    return found or ["Bet most when your best dice are fresh and your sleights are in hand."]


def _after_a_win(run: Run) -> str:
    if run.stakes + 1 == len(STAKES):
        return "There are no higher stakes. Could you do it as someone else?"
    level = STAKES[run.stakes + 1]
    return f"{level.name} stakes are open. {level.text}"


def _regrets(run: Run) -> Iterator[str]:
    """The gravest first."""
    build, tonight = run.build, run.tonight
    if tonight.caught:
        yield "Being caught cost you the gold on the table. It takes the next round too, if there is one."
    if tonight.rounds_left and not run.purse:
        yield f"You went broke with {plural(tonight.rounds_left, 'round')} to play. Keep some gold back."
    if tonight.sleights and tonight.sleights == run.sleights_held:
        yield "You fell with every sleight in hand. One comes back each round, so spend them on wins too."
    if build.favours >= min(PRICES.values()):
        room = "" if build.full else f", with {plural(SLOTS - len(build.charms), 'slot')} empty"
        yield f"You left {favours(build.favours)} unspent{room}."
    idle = [held.charm.name for held in build.charms if held.charm.games and run.game not in held.charm.games]
    if idle and not run.night.tour:
        which = listed(idle, "and") if len(idle) <= 2 else f"{len(idle)} of your charms"
        yield f"{which} did nothing at {labels.short_name(run.game)}."
    if run.night_number >= STEEP_FROM and not any(map(_multiplies, build.charms)):
        yield "None of your charms multiplied a win, and the debts multiply every night."
    if run.purse and build.charms and not run.pawned and not tonight.rounds_left:
        yield "You could have pawned a charm for one last round."
    if tonight.eye is not None and not _risked(run):
        yield "You never risked the dealer's eye, which costs no sleight."
    if run.night_number >= STEEP_FROM and build.dice == run.character.dice:
        yield "You never had your dice worked, and work on them takes no slot."


def _multiplies(held: Held) -> bool:
    return isinstance(held.charm.effect_at(Situation()), Bonus)


def _risked(run: Run) -> bool:
    """Each try, lucky or not, sharpens the dealer's eye from what it was at dusk."""
    at_dusk = (run.character.eye or 0) + sum(held.charm.dusk.eye for held in run.working_charms)
    return run.tonight.eye != at_dusk
