"""What the player could have done otherwise. Every regret is true of the run as it ended."""

from collections.abc import Iterator
from itertools import islice

from play.run.content.bosses import boss_of
from play.run.content.charms import charm_for
from play.run.content.drinks import DRINKS
from play.run.content.stakes import STAKES
from play.run.resolution import Status, resolve
from play.run.round_terms import RED_FLICK_COST
from play.run.schedule import DEBTS
from play.run.shop import PRICES
from play.run.situation import Situation
from play.run.state import Run
from rules.count import Again, Bonus
from words.common import labels
from words.common.numbers import amount, listed, plural
from words.run.build import favours, in_a_sentence

TITLE = "Next time"
MOST_LINES = 2
CLOSE = 0.75
STEEP_FROM = 4
"""The night by which the debt has outgrown what the tables pay unaided."""


def lines(run: Run) -> list[str]:
    """What ended the run, and then what might have been done about it."""
    if not run.dawns or run.dawns[-1].paid:
        return [_after_a_win(run)]
    return [_cause(run), *islice(_regrets(run), MOST_LINES - 1)]


def _after_a_win(run: Run) -> str:
    if run.challenge:
        return "That is one challenge done. Will you try another?"
    if run.stakes + 1 == len(STAKES):
        return "There are no higher stakes. Could you do it as someone else?"
    level = STAKES[run.stakes + 1]
    return f"{level.name} stakes are open. {level.text}"


def _cause(run: Run) -> str:
    tonight, debt, last = run.tonight, run.dawns[-1].debt, run.latest
    if (
        run.night.raises
        and len(tonight.tables) == len(run.night.offers)
        and debt > DEBTS[-1]
        and not tonight.caught
    ):
        return (
            f"Quill raised to {amount(debt)} at his last table. Keep your best game and your drinks for it."
        )
    if tonight.highest >= debt:
        return f"You held {amount(tonight.highest)}, enough to pay, and bet it away."
    if tonight.caught:
        return "Being caught cost you the gold on the table, and a round besides."
    if not run.purse and tonight.rounds_left:
        how = "the house's die took it" if last and last.facts.ambushed else "lost"
        return f"You bet everything with {plural(tonight.rounds_left, 'round')} still to come, and {how}."
    if last and last.facts.ambushed and tonight.sleights < RED_FLICK_COST:
        return f"The house's die ended your last round. Keep {RED_FLICK_COST} sleights to flick it."
    needed = (debt / run.night.stake) ** (1 / max(1, tonight.rounds_played))
    made = (max(tonight.highest, run.night.stake) / run.night.stake) ** (1 / max(1, tonight.rounds_played))
    if made < CLOSE * needed:
        return f"This debt needed your purse to grow ×{needed:.1f} a round. At best it grew ×{made:.1f}."
    return f"You came within ×{debt / max(1, tonight.highest):.1f} of the debt."


def _regrets(run: Run) -> Iterator[str]:
    """The gravest first."""
    build, tonight, resolved, boss = run.build, run.tonight, run.resolved, boss_of(run.night)
    if run.drinks:
        yield f"You never drank your {listed(dict.fromkeys(DRINKS[id_].name for id_ in run.drinks), 'or')}."
    if build.favours >= min(PRICES.values()) and run.night_number > 1:
        room = f", with {plural(build.empty_slots, 'slot')} empty" * bool(build.empty_slots)
        yield f"You left {favours(build.favours)} unspent{room}."
    idle = [charm_for(each.source).name for each in resolved.charms if each.status is Status.IDLE]
    if idle and not run.night.tour:
        which = listed(idle, "and") if len(idle) <= 2 else f"{len(idle)} of your charms"
        yield f"{which} did nothing at {labels.short_name(run.game)}."
    if tonight.sealed and boss:
        yield f"{boss.name} held {charm_for(tonight.sealed).name}. Put your weakest charm first for him."
    if tonight.sleights and tonight.sleights >= run.sleights_held:
        yield "You fell with every sleight in hand. One comes back each round, so spend them on wins too."
    whole = resolve(Situation(build))
    multipliers = sum(any(isinstance(power, Bonus | Again) for power in each.powers) for each in whole.charms)
    if run.night_number >= STEEP_FROM and multipliers < 2:
        few = "Only one" if multipliers else "None"
        yield f"{few} of your charms multiplied a win. Multipliers multiply each other."
    if run.purse and run.pawnable and not tonight.rounds_left:
        yield "You could have pawned a charm for one last round."
    if boss and not run.night.tour:
        yield f"The row of nights shows each boss ahead. Shop with {in_a_sentence(boss.name)} in mind."
    if run.night_number >= STEEP_FROM and build.dice == run.character.dice:
        yield "You never bought a die or had one worked, and those take no slot."
    yield "Look for charms and dice that pay for the same thing, and then aim and tip for it."
