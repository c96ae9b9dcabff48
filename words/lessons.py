"""How each game is played, under the rules in force: for the rules overlay and the handout."""

from typing import NamedTuple

from rules.catalogue import GAMES
from rules.house import HouseRules
from rules.machine import Faces, Kind
from rules.outlook import example
from words import outcomes
from words.games import GAME_WORDS, ROWS, pays
from words.numbers import listed


class Lesson(NamedTuple):
    title: str
    text: str
    house: tuple[int, int] | None = None
    """The sides and the face of the house's die in the picture."""
    hand: Faces = ()


def pay_line(game: str, rules: HouseRules) -> str:
    line = ". ".join(
        f"{ROWS[row.key]} {'pays' if row.odds else 'is a'} {pays(row.odds)}"
        for row in GAMES[game].start(rules).pay_table()
    )
    cut = GAMES[game].cut(rules)
    return f"{line}." + (f" The house keeps {cut}% of a round's winnings." if cut else "")


def lessons(game: str, rules: HouseRules) -> list[Lesson]:
    dice, words = GAMES[game].house_dice, GAME_WORDS[game]
    house = listed([f"a d{sides}" for sides in dice], "and") + (" in turn" if len(dice) > 1 else "")
    taught = [Lesson("The round", f"Bet. The house rolls the {words.number} on {house}. You roll two d6.")]
    for kind in words.kinds:
        if shown := example(GAMES[game].start(rules), kind):
            taught.append(Lesson(outcomes.NAMES[kind], _text(kind, rules), (dice[0], shown[0]), shown[1]))
    taught += _splits(rules) if "split" in GAMES[game].readings else _depths(rules)
    return [*taught, Lesson("Payouts", pay_line(game, rules))]


def _text(kind: Kind, rules: HouseRules) -> str:
    ambush = f"The house rolls {outcomes.ambushes(rules)}: you lose without a throw."
    base = "the whole pot" if rules.vault_payout == "let_it_ride" else "your bet"
    doors = "Two 1s, or the Lock exactly" if rules.trapdoor == "match" else "Two 1s"
    exact, one_away = rules.pickpocket_pays
    return {
        Kind.OPENED: f"Beat the Lock: the pot grows by the odds times {base}.",
        Kind.LOCKED: "Fail to beat the Lock and the pot is lost.",
        Kind.TRAP: f"The pot is lost on {outcomes.traps(rules)}.",
        Kind.TRAPDOOR: f"{doors}: drop to the next vault{', paid' if rules.trapdoor_pays else ', unpaid'}.",
        Kind.TOPPLED: "Reach the Knee or higher to win. A higher Knee pays more.",
        Kind.KNEE: "The Knee exactly: stand and win, or split.",
        Kind.SHORT: "Under the Knee, the hand loses.",
        Kind.MAW: f"{outcomes.busts(rules)} are eaten: the hand loses.",
        Kind.SNAKE: f"{outcomes.snake(rules).capitalize()}.",
        Kind.LIFT: f"The Purse exactly: stand ({pays(exact)}), or split.",
        Kind.COINS: f"One away from the Purse: {pays(one_away)}.",
        Kind.NEAR: f"Two away from the Purse: {pays(rules.near_pays)}.",
        Kind.MISS: "Any farther, and the hand loses.",
        Kind.WATCH: f"{outcomes.busts(rules)} lose, even beside the Purse.",
    }.get(kind, ambush)


def _splits(rules: HouseRules) -> list[Lesson]:
    first = " The split hand is paid first." if rules.split_pays_first else ""
    if rules.split == "keep":
        return [
            Lesson("Split", f"For one more bet, each die starts a hand and gets a new die.{first}"),
            Lesson("Legendary", "An exact hand may split again. Four hands is Legendary."),
        ]
    return [
        Lesson("Split", f"For one more bet, roll two fresh hands at the same number.{first}"),
        Lesson("Legendary", "If either is exact, stand, or stake four bets on four fresh hands."),
    ]


def _depths(rules: HouseRules) -> list[Lesson]:
    refund = " Lose down there and your bet comes back." if rules.vault_refund else ""
    barehanded, crowbar = rules.vault_pays[3:]
    return [
        Lesson("Walk or go deeper", f"After vault 1, 2 or 3, take the pot or stake it all.{refund}"),
        Lesson("The crowbar", f"At vault 4, add a d4 for {crowbar}:1, or go barehanded for {barehanded}:1."),
    ]
