"""The row of nights, and picking a table."""

from play.run.changes import Seal
from play.run.content.bosses import TOLLS, Boss, boss_of
from play.run.content.charms import charm_for
from play.run.content.pacts import pacts_for
from play.run.content.twists import DEPTH, twist_for
from play.run.night import Night, Offer
from play.run.powers import Moment
from play.run.prospects import Prospects
from play.run.resolution import resolve
from play.run.situation import Situation
from play.run.state import Run
from words.common import glossary
from words.common.numbers import amount, listed, plural
from words.games import GAME_WORDS
from words.run.build import in_a_sentence
from words.table.aiming import full_name

PAID = "Paid"
BOSS = "Boss"
ALL_GAMES = "All three games"
PLAYED = "Played"
ALREADY_PLAYED = "You have had your rounds at that table."
DEEPER = "Each vault down doubles what it pays: ×2, ×4, and then ×8."
TAP_AGAIN = "To sit down: tap the table again."


def night(number: int) -> str:
    return f"Night {number}"


def short_night(number: int) -> str:
    return night(number) if number < 10 else f"No. {number}"


def short_name(boss: Boss) -> str:
    return boss.name.split()[-1]


def boss_night(number: int, boss: Boss, briefly: bool) -> str:
    return f"{number} · {short_name(boss)}" if briefly else f"{night(number)} · {boss.name}"


def night_and_debt(number: int, debt: int) -> str:
    return f"{night(number)}: {amount(debt)} due"


def pick_a_table(run: Run) -> str:
    return "Pick the next table" if run.tonight.tables else "Pick a table"


def goal(run: Run) -> str:
    if run.night.raises and len(run.tonight.tables) == len(run.night.offers) - 1:
        return (
            f"Last table: turn {amount(run.purse)} into {amount(max(run.debt, run.night.raises * run.purse))}"
        )
    if run.purse >= run.debt:
        return f"You hold {amount(run.purse)} gold, and owe {amount(run.debt)} at dawn"
    return f"Turn {amount(run.purse)} gold into {amount(run.debt)} by dawn"


def means(run: Run) -> str:
    pacts = (pact.name for pact in pacts_for(run.build.pacts))
    return " · ".join(
        [plural(run.tonight.rounds_left, "round"), plural(run.tonight.sleights, "sleight"), *pacts]
    )


def toll(run: Run, offer: Offer) -> str:
    """What Quill would take at this table, by its own name if it is a charm or a die."""
    if offer.toll not in TOLLS:
        return ""
    resolved = resolve(Situation(run.build), [TOLLS[offer.toll]])
    sealed = (each.charm for _, each in resolved.responses(Moment.SITTING_DOWN) if isinstance(each, Seal))
    names = [charm_for(id_).name for id_ in sealed]
    usual = resolve(Situation(run.build)).dice
    names += [full_name(die) for die, thrown in zip(usual, resolved.dice, strict=True) if die.id != thrown.id]
    return f"Toll: {in_a_sentence(names[0]) if names else TOLLS[offer.toll].name.lower()}"


def boss_rule(boss: Boss) -> str:
    return f"{boss.name}: {boss.text}"


def twists(night_: Night) -> str:
    return listed(twist_for(offer).name for offer in night_.offers)


def wins(prospects: Prospects, briefly: bool) -> str:
    return f"{'Best pair' if briefly else 'Your best pair wins'} {prospects.wins:.0%}"


def pays(prospects: Prospects, offer: Offer) -> str:
    least, most = prospects.least_odds, prospects.most_odds
    odds = f"Pays {most}:1" if least == most else f"Pays {least}:1 to {most}:1"
    odds += ", ×2 a vault" * (DEPTH in offer.terms.effects)
    return f"{odds} · limit {amount(offer.limit)}" if offer.limit else odds


def charms_serving(count: int, held: int) -> str:
    return f"{count} of {plural(held, 'charm')} fit" if held else ""


def in_brief(night_: Night) -> str:
    boss = boss_of(night_)
    return "\n".join(
        [*([boss_rule(boss)] if boss else []), f"{plural(night_.rounds, 'round')}. Tables: {twists(night_)}."]
    )


def about_table(offer: Offer, tapped: bool) -> str:
    taken = TOLLS[offer.toll].text if offer.toll in TOLLS else ""
    lines = (
        taken,
        GAME_WORDS[offer.game].pitch,
        DEEPER * (DEPTH in offer.terms.effects),
        glossary.explained(twist_for(offer).text),
        TAP_AGAIN * tapped,
    )
    return "\n".join(filter(None, lines))


def shaved(before: int, after: int) -> str:
    return f"Your {before} is a {after} until dawn."


def about_goal(run: Run) -> str:
    pacts = (f"{pact.name}: {pact.text}" for pact in pacts_for(run.build.pacts))
    return "\n".join([*pacts, glossary.explained(f"debt {means(run)}")])
