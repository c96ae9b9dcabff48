"""The words of Vaults."""

from play.round import Round
from play.run.content.twists import DEPTH
from play.terms import Terms
from rules.effects import Perk, final_hazard, granter
from rules.machine import Choice, Event, Kind
from rules.vaults import TRAPS, Descended, PotGrew
from words.games.game import GameWords, Lesson, OutcomeWords, Roll, ambush_rule, highest_total, pays


def _rides(terms: Terms) -> bool:
    return terms.rules.vault_payout == "let_it_ride"


def _odds_apply_to(terms: Terms) -> str:
    return "the whole pot" if _rides(terms) else "your bet"


def _opening_rule(terms: Terms) -> str:
    return f"Beat the Lock: the pot grows by the odds times {_odds_apply_to(terms)}."


def _traps(terms: Terms) -> list[str]:
    totals = {vault + 1: final_hazard(terms.rule_effects, total) for vault, total in TRAPS.items()}
    return [f"{total} or more at vault {at}" for at, total in totals.items() if total <= highest_total(terms)]


def _trap_rule(terms: Terms) -> str:
    traps = _traps(terms)
    return f"The pot is lost on {' and '.join(traps)}." if traps else "No trap springs at this table."


def _hint(terms: Terms) -> str:
    trap = ", but too high springs a trap" if _traps(terms) else ""
    return f"Beat the Lock{trap}. Green totals open it; blue ones skip to the next."


def _trapdoor_reason(roll: Roll) -> str:
    cause = f"{roll.total} matches the lock" if roll.total == roll.number else "two 1s"
    return f"{cause}, so down you go"


def _trapdoor_rule(terms: Terms) -> str:
    cause = "Two 1s, or the Lock exactly" if terms.rules.trapdoor == "match" else "Two 1s"
    paid = "unpaid" if granter(terms.rule_effects, Perk.FALL_PAYS) is None else "paid"
    return f"{cause}: drop to the next vault, {paid}. The last is tried again."


def _choice_lessons(terms: Terms) -> list[Lesson]:
    doubles = " Each vault down doubles what it pays." * (DEPTH in terms.effects)
    barehanded, crowbar = (row.odds for row in terms.start("vaults").pay_table()[-2:])
    return [
        Lesson("Walk or go deeper", f"After vault 1, 2 or 3, take the pot or stake it all.{doubles}"),
        Lesson(
            "The crowbar",
            f"Choose before vault 4's Lock is rolled: "
            f"a d4 more ({pays(crowbar)}), or not ({pays(barehanded)}).",
        ),
    ]


def _tell(event: Event, round_: Round) -> str | None:
    match event:
        case PotGrew():
            return f"The pot is {round_.pot}."
        case Descended(vault=vault):
            return f"You stand at vault {vault + 1}."
    return None


WORDS = GameWords(
    name="Vaults",
    pitch="Crack four locks, or leave while ahead.",
    number="Lock",
    rolling="The house sets the lock…",
    introduction="Four vaults, each richer than the last. Open one, then leave or go deeper. Set a bet.",
    hint_for=_hint,
    outcomes={
        Kind.OPENED: OutcomeWords("It opens", lambda r: f"{r.total} beats {r.number}", _opening_rule),
        Kind.LOCKED: OutcomeWords(
            "The lock holds",
            lambda r: f"{r.total} does not beat {r.number}",
            lambda terms: "Fail to beat the Lock and the pot is lost.",
        ),
        Kind.TRAP: OutcomeWords("A trap", lambda r: f"{r.total} is too rough for this lock", _trap_rule),
        Kind.TRAPDOOR: OutcomeWords("Trapdoor", _trapdoor_reason, _trapdoor_rule),
        Kind.MIMIC: OutcomeWords(
            "A Mimic", lambda r: f"the house's {r.number} swallows the pot", ambush_rule
        ),
    },
    rows={
        "vault_1": "Vault 1",
        "vault_2": "Vault 2",
        "vault_3": "Vault 3",
        "vault_4": "Vault 4",
        "crowbar": "Crowbar",
    },
    choices={
        Choice.WALK: "Walk away",
        Choice.DEEPER: "Go deeper",
        Choice.CROWBAR: "Crowbar",
        Choice.BAREHANDED: "Barehanded",
    },
    questions={
        Choice.DEEPER: "Walk away with the pot, or stake it all on the next vault",
        Choice.BAREHANDED: "The last vault: the crowbar adds a d4, and changes the odds",
    },
    choice_hints={
        Choice.DEEPER: "Walk away, and the pot is yours. The next vault adds to it, but risks it all.",
        Choice.BAREHANDED: "The last Lock is a d20. The crowbar adds a d4 to your roll, at its own odds.",
    },
    choice_lessons=_choice_lessons,
    tell=_tell,
    at_best="if it opens",
    odds_apply_to=_odds_apply_to,
    small_print=lambda terms: "Odds ride on the pot" if _rides(terms) else None,
)
