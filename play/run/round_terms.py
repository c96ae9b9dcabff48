"""Putting the terms of a run's round together, from its table and the resolved build."""

from dataclasses import replace

from play.run.bet_size import BOLD_BONUS, BetSize
from play.run.content.drinks import DRINKS
from play.run.content.inlays import SCORERS
from play.run.lighting import LIGHT, felt_for, shrunk
from play.run.night import Offer, Tonight
from play.run.powers import Rule
from play.run.resolution import Resolution
from play.terms import Terms
from rules.draughts import Draught
from rules.pouch import Pouch
from rules.touches import MOST_SLEIGHTS, SHADOW, Sleights

RUN_TIP_COST, RED_FLICK_COST = 1, 2


def round_terms(
    offer: Offer, resolved: Resolution, tonight: Tonight, size: BetSize, seed: str, night: int
) -> Terms:
    """The table's own terms, the felt, the dice, the sleights, and then the charms from left to right."""
    figures, rules = resolved.figures, resolved.rules
    sleights = Sleights(
        min(tonight.sleights, MOST_SLEIGHTS),
        tonight.eye,
        max(0, figures.eye_step),
        may_tip=Rule.NO_TIPS not in rules,
        tip_cost=RUN_TIP_COST,
        red_cost=RED_FLICK_COST,
        most=figures.sleights if size is not BetSize.SMALL else 0,
        watched=Rule.UNWATCHED not in rules,
    )
    light = 0 if Rule.NO_LIGHT in rules else figures.light
    shadow = 0 if Rule.NO_SHADOW in rules else shrunk(figures.shadow, tonight.used.get(SHADOW, 0))
    felt = felt_for(seed, night, tonight.rounds_played, light, shadow)
    drinks = (DRINKS[id_] for id_ in resolved.now.build.drinks if id_ in DRINKS)
    draughts = (replace(each.does, source=each.id) for each in drinks if isinstance(each.does, Draught))
    pouch = Pouch(resolved.dice, tonight.resting)
    bold = [BOLD_BONUS] if size is BetSize.BOLD else []
    return offer.terms.adding(felt, pouch, sleights, *SCORERS, LIGHT, *bold, *resolved.effects, *draughts)
