"""What makes one night unlike another: the tables' twists, and the bosses."""

from dataclasses import dataclass

from rules.house import HouseRules


@dataclass(frozen=True)
class Twist:
    game: str
    name: str
    text: str
    rules: HouseRules


TWISTS = {
    "ride": Twist(
        "vaults",
        "Let It Ride",
        "Each vault's odds apply to the whole pot.",
        HouseRules(vault_payout="let_it_ride", vault_pays=(2, 2, 3, 5, 4)),
    ),
    "nest": Twist(
        "vaults",
        "Nest of Mimics",
        "A 2 is a Mimic too, but the vaults are rich.",
        HouseRules(ambush_to=2, vault_pays=(4, 6, 8, 12, 9)),
    ),
    "rust": Twist("vaults", "Rusted Traps", "No trap springs tonight.", HouseRules(trap_slack=4)),
    "knuckles": Twist(
        "vaults",
        "Bare Knuckles",
        "The last vault pays 20:1 barehanded.",
        HouseRules(vault_pays=(3, 4, 6, 20, 6)),
    ),
    "deep": Twist(
        "vaults", "Deep Seams", "The deeper vaults are far richer.", HouseRules(vault_pays=(2, 8, 10, 14, 12))
    ),
    "hungry": Twist(
        "giants",
        "Hungry Maw",
        "The Maw eats 10 as well, for better odds.",
        HouseRules(bust_from=10, giant_pays=(1, 3, 4, 5)),
    ),
    "temper": Twist(
        "giants",
        "Foul Temper",
        "He kicks on 1, 2 and 3, and falls hard.",
        HouseRules(ambush_to=3, giant_pays=(1, 3, 5, 8)),
    ),
    "vipers": Twist(
        "giants",
        "Vipers",
        "The Snake bites. A Knee of 10 pays 12:1.",
        HouseRules(snake_pays=-1, giant_pays=(1, 2, 3, 12)),
    ),
    "old": Twist(
        "giants", "Old Rules", "A split keeps its dice, and may split again.", HouseRules(split="keep")
    ),
    "generous": Twist(
        "pickpocket",
        "Generous Mark",
        "The Purse pays 8:1 and loose coins 3:1.",
        HouseRules(pickpocket_pays=(8, 3)),
    ),
    "crowd": Twist(
        "pickpocket",
        "Market Day",
        "In this crowd, two away pays too.",
        HouseRules(pickpocket_pays=(7, 3), near_pays=1),
    ),
    "curfew": Twist(
        "pickpocket",
        "Curfew",
        "The Watch takes 10 as well. Purses are fat.",
        HouseRules(bust_from=10, pickpocket_pays=(11, 4)),
    ),
    "accomplice": Twist(
        "pickpocket",
        "Accomplice",
        "A hand that you split is paid first.",
        HouseRules(pickpocket_pays=(7, 3), split_pays_first=True),
    ),
    "jewel": Twist(
        "pickpocket",
        "One Jewel",
        "The Purse pays 20:1, and nothing else pays.",
        HouseRules(pickpocket_pays=(20, 0)),
    ),
}


@dataclass(frozen=True)
class Boss:
    """A rule over both of a night's tables."""

    name: str
    text: str
    fewer_rounds: int = 0
    cut: int = 0
    seals_dice: bool = False
    least_bet: int = 0
    """As a percentage of the night's debt, or of the table's limit if that is less."""


BOSSES = {
    "taxman": Boss("The Taxman", "He keeps 20% of every win.", cut=20),
    "sexton": Boss("The Sexton", "Dawn comes two rounds early.", fewer_rounds=2),
    "witchfinder": Boss("The Witchfinder", "Charms cannot bend the dice.", seals_dice=True),
    "duchess": Boss("The Duchess", "She will not watch a small bet.", least_bet=20),
}
