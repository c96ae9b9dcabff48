"""The fence's charms. Each is one definition here and one icon named after it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from play.round import Bonus, Round, Terms
from rules.bends import Bend, Trick
from rules.catalogue import GAMES
from rules.house import MOST_ODDS, HouseRules
from rules.machine import Done, Move


class Moment(NamedTuple):
    """What a charm knows when a bet is placed."""

    rounds_played: int
    rounds_left: int
    streak: int
    lost_last: bool
    bold: bool
    """The bet is half the purse, or the table's limit."""


@dataclass(frozen=True)
class Charm:
    name: str
    text: str
    price: int
    """As a percentage of what the fence charges for the night."""
    games: tuple[str, ...] = tuple(GAMES)
    trick: Trick | None = None
    uses: int = 0
    """How often the trick works in a night."""
    edit: Callable[[HouseRules], HouseRules] | None = None
    on_win: Callable[[Moment], int] | None = None
    on_loss: int = 0


def _more(pays: tuple[int, ...], *extra: int) -> tuple[int, ...]:
    return tuple(min(odds + more, MOST_ODDS) for odds, more in zip(pays, extra, strict=True))


HANDS = ("giants", "pickpocket")
VAULTS = ("vaults",)

CHARMS = {
    "foot": Charm(
        "Rabbit's Foot", "Rerolls a die of a losing hand, twice a night.", 22, trick=Trick.REROLL, uses=2
    ),
    "thimble": Charm(
        "Lead Thimble", "Nudges a die up by 1 to save a hand, 3 times a night.", 14, trick=Trick.RAISE, uses=3
    ),
    "file": Charm(
        "Jeweller's File",
        "Nudges a die down by 1 to save a hand, 3 times a night.",
        15,
        trick=Trick.LOWER,
        uses=3,
    ),
    "mirror": Charm(
        "Hand Mirror", "Flips a die over to save a hand, once a night.", 24, trick=Trick.FLIP, uses=1
    ),
    "lodestone": Charm(
        "Lodestone", "Turns a die by up to 2 to save a hand, once a night.", 20, trick=Trick.SHOVE, uses=1
    ),
    "horseshoe": Charm(
        "Horseshoe",
        "A Kick, Sap or Mimic is rolled again, twice a night.",
        12,
        trick=Trick.HOUSE_REROLL,
        uses=2,
    ),
    "flute": Charm("Charmer's Flute", "The Snake pays 12:1.", 12, HANDS, edit=lambda r: r.but(snake_pays=12)),
    "honey": Charm(
        "Honey Cake", "The Maw and the Watch take nobody.", 14, HANDS, edit=lambda r: r.but(bust_from=13)
    ),
    "twin": Charm(
        "Two-Headed Coin",
        "A hand that you split is paid first.",
        10,
        HANDS,
        edit=lambda r: r.but(split_pays_first=True),
    ),
    "glove": Charm(
        "Silk Glove",
        "Two away from the Purse pays 2:1 more.",
        12,
        ("pickpocket",),
        edit=lambda r: r.but(near_pays=r.near_pays + 2),
    ),
    "pole": Charm(
        "Long Pole",
        "Traps need a total 2 higher to spring.",
        24,
        VAULTS,
        edit=lambda r: r.but(trap_slack=r.trap_slack + 2),
    ),
    "rope": Charm(
        "Knotted Rope",
        "Falling through vault 1, 2 or 3 pays its odds.",
        10,
        VAULTS,
        edit=lambda r: r.but(trapdoor_pays=True),
    ),
    "chalk": Charm(
        "Thief's Chalk",
        "Lose below the first vault and your bet comes back.",
        10,
        VAULTS,
        edit=lambda r: r.but(vault_refund=True),
    ),
    "stilts": Charm(
        "Stilts",
        "Every Knee pays 1:1 more.",
        15,
        ("giants",),
        edit=lambda r: r.but(giant_pays=_more(r.giant_pays, 1, 1, 1, 1)),
    ),
    "shears": Charm(
        "Cutpurse's Shears",
        "The Purse exactly pays 5:1 more.",
        12,
        ("pickpocket",),
        edit=lambda r: r.but(pickpocket_pays=_more(r.pickpocket_pays, 5, 0)),
    ),
    "key": Charm(
        "Skeleton Key",
        "Every vault pays 1:1 more.",
        18,
        VAULTS,
        edit=lambda r: r.but(vault_pays=_more(r.vault_pays, 1, 1, 1, 1, 1)),
    ),
    "scales": Charm("Crooked Scales", "Every win pays 30% more.", 18, on_win=lambda m: 30),
    "medal": Charm("Saint's Medal", "A third of every loss comes back.", 16, on_loss=33),
    "coal": Charm(
        "Live Coal", "Wins pay 40% more for each win in a row.", 16, on_win=lambda m: 40 * m.streak
    ),
    "cat": Charm("Black Cat", "After a loss, a win pays 70% more.", 18, on_win=lambda m: 70 * m.lost_last),
    "fang": Charm(
        "Dragon's Fang",
        "Bet half your purse, or the limit: a win pays 60% more.",
        15,
        on_win=lambda m: 60 * m.bold,
    ),
    "candle": Charm(
        "Candle Stub",
        "Wins pay double in a night's last two rounds.",
        15,
        on_win=lambda m: 100 * (m.rounds_left <= 2),
    ),
    "bell": Charm(
        "Opening Bell",
        "A win in a night's first round pays triple.",
        15,
        on_win=lambda m: 200 * (m.rounds_played == 0),
    ),
}

CharmName = Annotated[str, lambda name: name in CHARMS]


def edited(rules: HouseRules, game: str, charms: list[str]) -> HouseRules:
    for name, charm in CHARMS.items():
        if name in charms and charm.edit and game in charm.games:
            rules = charm.edit(rules)
    return rules


def charmed(rules: HouseRules, game: str, uses: dict[str, int], moment: Moment) -> Terms:
    """A round's terms with these charms, given with the uses that each has left."""
    bends, bonuses = [], []
    for name in filter(uses.__contains__, CHARMS):  # always in the catalogue's order
        charm, left = CHARMS[name], uses[name]
        if charm.trick and left:
            bends.append(Bend(name, charm.trick, left))
        on_win = charm.on_win(moment) if charm.on_win else 0
        if on_win or charm.on_loss:
            bonuses.append(Bonus(name, on_win, charm.on_loss))
    return Terms(edited(rules, game, list(uses)), tuple(bends), tuple(bonuses))


def fired(before: Round, after: Round, rules: HouseRules, charms: list[str]) -> Iterator[str]:
    """The charms without which this step would have gone otherwise, bent dice aside."""
    moves = after.moves[len(before.moves) :]
    story = _story(before, before.terms.rules, moves)
    for name in charms:
        without = edited(rules, before.game, [other for other in charms if other != name])
        if CHARMS[name].edit and _story(before, without, moves) != story:
            yield name
    yield from (bonus.source for bonus in after.terms.bonuses if bonus.applies(after.net))


def _story(round_: Round, rules: HouseRules, moves: tuple[Move, ...]) -> list[object]:
    state = round_.state.with_rules(rules)
    story: list[object] = []
    for move in moves:
        if isinstance(state.prompt(), Done):
            break
        state, events = state.after(move)
        story += events
    return [*story, state.prompt()]
