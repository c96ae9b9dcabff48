"""Format 1 to format 2.

Format 1 kept what a run did to a table among the house rules, and derived a run's nights from its
seed. Format 2 stores effects that name their source, and the nights themselves. Its run
has a fresh stake each night, so an old run carries its purse to one more dawn and is paid for it there.
"""

from collections.abc import Collection, Iterator
from typing import Any

from saves.format.migrations import format_1_nights as old
from saves.format.migrations import format_1_party
from saves.format.migrations.damage import one_part
from saves.format.migrations.format_1_nights import Tree

RUN_ONLY_RULES = {
    "ambush_to": 1, "bust_from": 11, "snake_pays": 0, "near_pays": 0, "trap_slack": 0,
    "split_pays_first": False, "trapdoor_pays": False, "vault_refund": False,
}  # fmt: skip
ALWAYS = {"per": "round", "number": 0}
SLEIGHTS, EYE = 4, 6
PRICE = 4
"""The price in favours of each charm that the fence had out."""
FAVOURS = 20
"""The favours for a run whose dawn has come, and which will have no other dawn before it shops."""


def migrate(tree: Tree) -> Tree:
    with one_part():
        tree["rules"] = _house_rules(tree["rules"])
    return _party(tree) if "ledger" in tree or "now" in tree else _profile(tree)


def _profile(tree: Tree) -> Tree:
    for name in ("purse", "practice"):
        with one_part():
            tree[name]["loan_points"] = []
            for round_ in tree[name]["rounds"].values():
                _round(round_)
    with one_part():
        tree["settings"]["window"] = None
    with one_part():
        tree["record"]["earlier_peak"] = 0
    with one_part():
        last_daily = tree["arcade"].pop("last_daily")
        tree["arcade"]["dailies"] = [last_daily] if last_daily else []
    with one_part():
        arcade = tree["arcade"]
        arcade["old_scores"], arcade["scores"] = arcade["scores"], []
    with one_part():
        tree["arcade"]["feats"] = ["third_dawn", "debt_cleared"] if tree["arcade"].get("wins") else []
    with one_part():
        tree["arcade"]["guide_next"] = True  # sleights are new to everyone
    with one_part():
        _run(tree["arcade"]["run"])
    return tree


def _party(tree: Tree) -> Tree:
    with one_part():
        for standing in (tree["now"], *(past["standing"] for past in tree["past"])):
            for player in standing["players"]:
                _round(player["round"])
    return format_1_party.migrate(tree)


def _run(run: Tree) -> None:
    """The nights up to the one at hand are kept as they were offered. Later ones are the new run's."""
    seed, number, phase = run["seed"], run["night_number"], run["phase"]
    if not 1 <= number <= old.LAST_NIGHT:
        return
    nights = [old.night(seed, run["stakes"], each) for each in range(1, number + 1)]
    night, table, charms, played = nights[-1], run.pop("table"), run.pop("charms"), run.pop("rounds_played")
    _round(run["latest"], night["offers"][table]["twist"], charms)
    wares = [{"type": "charm", "id": id_, "price": PRICE} for id_ in night["stock"] if id_ not in charms]
    # Only a loss ends a streak, so a run with none has lost last, unless nothing has happened yet.
    rounds = len(run["trail"]) - 1 - sum(dawn["paid"] for dawn in run["dawns"])
    run |= {
        "nights": list(map(_night, nights)),
        "tables_chance": _generator(f"{seed}/tables"),
        "shop": {
            "chance": _generator(f"{seed}/shop"),
            "locked": [],
            "charm_markup": 0,
            "work_discount": 0,
            "wares": wares if phase == "fence" else [],
            "rerolls": 0,
        },
        "build": {
            "charms": [{"id": id_, "grown": 0} for id_ in charms],
            "dice": [[{"number": side, "setting": None} for side in range(1, 7)]] * 2,
            "favours": FAVOURS if phase in ("paid", "won", "fence") else 0,
        },
        "tonight": {
            "rounds_left": night["rounds"] - played,
            "sleights": SLEIGHTS,
            "eye": EYE,
            "sealed": None,
            "rounds_played": played,
            "tables": [] if phase in ("tables", "fence") else [table],
            "rounds_here": played,
            "caught": 0,
            "used": run.pop("used"),
        },
        "dawns": [dawn | {"earnings": []} for dawn in run["dawns"]],
        "lost_last": run["streak"] == 0 and rounds > 0 and len(set(run["trail"])) > 1,
        "character_id": "sharp",
        "pawned": False,
        "guided": False,
        "spare": 0,
        "feats": [],
        "old_night": number,
    }


def _generator(name: str) -> Tree:
    return {"seed": old.Generator(name).seed, "position": 0}


def _night(night: Tree) -> Tree:
    boss = night["boss"]
    tax = [{"type": "cut", "source": boss, "percent": 20}] if boss == "taxman" else []
    offers = []
    for offer in night["offers"]:
        rules = offer.pop("rules")
        effects = [*_rule_effects(offer["game"], rules, offer["twist"]), *tax]
        offers.append(offer | {"terms": {"rules": _house_rules(rules), "effects": effects}})
    return {
        "stake": 1,
        "debt": night["debt"],
        "rounds": night["rounds"],
        "offers": offers,
        "boss": boss,
        "fewer_sleights": 0,
        "tips_barred": boss == "witchfinder",
        "seals_a_charm": False,
        "shaves_a_die": False,
        "least_share": 0,
        "interest": 0,
        "tour": False,
    }


def _round(round_: Any, twist: str = "", charms: Collection[str] = ()) -> None:
    """The round keeps its old terms to the coin, the Medal's 33% among them."""
    with one_part():
        terms = round_["terms"]
        effects = list(_rule_effects(round_["game"], terms["rules"], twist, charms))
        effects += [{"type": "rescue", **bend} for bend in terms["bends"]]
        for bonus in terms["bonuses"]:
            source = bonus["source"]
            if bonus["on_win"]:
                effects.append(
                    {"type": "bonus", "source": source, "percent": bonus["on_win"], "trigger": ALWAYS}
                )
            if bonus["on_loss"]:
                effects.append({"type": "rebate", "source": source, "parts": bonus["on_loss"], "of": 100})
        round_["terms"] = {"rules": _house_rules(terms["rules"]), "effects": effects}


def _house_rules(rules: Tree) -> Tree:
    return {name: value for name, value in rules.items() if name not in RUN_ONLY_RULES}


def _rule_effects(game: str, rules: Tree, twist: str, charms: Collection[str] = ()) -> Iterator[Tree]:
    """An effect for each changed rule, from the one charm that could change it, or else from the twist."""
    if game == "vaults":
        hazard = ("pole", {"type": "move_hazard", "by": rules.get("trap_slack")})
    else:
        hazard = ("honey", {"type": "move_hazard", "by": rules.get("bust_from", 11) - 11})
    effects: dict[str, tuple[str, Tree]] = {
        "ambush_to": ("", {"type": "ambush_to", "highest": rules.get("ambush_to")}),
        "trap_slack" if game == "vaults" else "bust_from": hazard,
        "snake_pays": ("flute", {"type": "snake_pays", "pays": rules.get("snake_pays")}),
        "near_pays": ("glove", {"type": "more_odds", "more": rules.get("near_pays"), "kinds": ["near"]}),
        "split_pays_first": ("twin", {"type": "grant", "perk": "split_pays"}),
        "trapdoor_pays": ("rope", {"type": "grant", "perk": "fall_pays"}),
        "vault_refund": ("chalk", {"type": "grant", "perk": "deep_refund"}),
    }
    for name, (charm, effect) in effects.items():
        if name in rules and rules[name] != RUN_ONLY_RULES[name]:
            yield effect | {"source": charm if charm in charms else twist}
