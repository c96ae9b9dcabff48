"""The game, the rules and the limits of a party's table. A round that has an answer keeps its own."""

from dataclasses import replace

from play.party import bets
from play.party.ledger import Action
from play.party.money import limits_detail
from play.party.state import Party
from play.real_dice import RealDice
from rules.house import NAMES, PUBLISHED, HouseRules
from rules.machine import Refused

RULES = "change of house rules"


def change_game(party: Party, game: str) -> None:
    """Any bets that are on the table go back."""
    with party.acting("change of game"):
        bets.clear_table(party)
        party.now = replace(party.now, game=game)


def set_limits(party: Party, least: int, most: int | None) -> None:
    if most is not None and most < least:
        raise Refused("the highest bet cannot be under the lowest")
    if (rules := replace(party.now.rules, least=least, most=most)) != party.now.rules:
        with party.acting("change of limits"):
            party.now = replace(party.now, rules=rules)
            party.note(Action.LIMITS, limits_detail(rules))


def set_rules(party: Party, house: HouseRules) -> None:
    """Changes that follow one another make one row, since the screen makes one at every click."""
    if party.past and party.past[-1].what == RULES and party.past[-1].rows == (party.rows - 1,):
        party.now = party.past.pop().undone(party.now)
        party.ledger.pop()
    if house != party.now.rules.house:
        with party.acting(RULES):
            party.now = replace(party.now, rules=replace(party.now.rules, house=house))
            party.note(Action.RULES, _unlike_published(house))


def set_real_dice(party: Party, real: RealDice) -> None:
    with party.acting("change of real dice"):
        party.now = replace(party.now, real_dice=real)
        whose = [name for name, on in (("players", real.players), ("house", real.house)) if on]
        party.note(Action.REAL_DICE, " and ".join(whose) or "none")


def _unlike_published(house: HouseRules) -> str:
    """The rules that differ from the published ones, written as `--rule` takes them."""
    values = {
        name: getattr(house, name) for name in NAMES if getattr(house, name) != getattr(PUBLISHED, name)
    }
    texts = {name: ",".join(map(str, v)) if isinstance(v, tuple) else v for name, v in values.items()}
    return " ".join(f"{name}={text}" for name, text in texts.items()) or "as published"
