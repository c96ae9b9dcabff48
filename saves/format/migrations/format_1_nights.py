"""Format 1 stored a run's seed and not its nights. This is how its release derived them."""

from typing import Any

Tree = dict[str, Any]

PUBLISHED: Tree = {
    "vault_payout": "original_bet", "trapdoor": "match", "split": "fresh", "pickpocket_snake": "push",
    "vault_pays": [1, 2, 3, 5, 4], "giant_pays": [1, 2, 3, 5], "pickpocket_pays": [5, 1],
    "vault_cut": 0, "giant_cut": 0, "pickpocket_cut": 0,
}  # fmt: skip
TWISTS: dict[str, dict[str, Tree]] = {
    "vaults": {
        "ride": {"vault_payout": "let_it_ride", "vault_pays": [2, 2, 3, 5, 4]},
        "nest": {"ambush_to": 2, "vault_pays": [4, 6, 8, 12, 9]},
        "rust": {"trap_slack": 4},
        "knuckles": {"vault_pays": [3, 4, 6, 20, 6]},
        "deep": {"vault_pays": [2, 8, 10, 14, 12]},
    },
    "giants": {
        "hungry": {"bust_from": 10, "giant_pays": [1, 3, 4, 5]},
        "temper": {"ambush_to": 3, "giant_pays": [1, 3, 5, 8]},
        "vipers": {"snake_pays": -1, "giant_pays": [1, 2, 3, 12]},
        "old": {"split": "keep"},
    },
    "pickpocket": {
        "generous": {"pickpocket_pays": [8, 3]},
        "crowd": {"pickpocket_pays": [7, 3], "near_pays": 1},
        "curfew": {"bust_from": 10, "pickpocket_pays": [11, 4]},
        "accomplice": {"pickpocket_pays": [7, 3], "split_pays_first": True},
        "jewel": {"pickpocket_pays": [20, 0]},
    },
}
BOSSES = ("taxman", "sexton", "witchfinder", "duchess")
CHARMS = (
    "foot", "thimble", "file", "mirror", "lodestone", "horseshoe", "flute", "honey", "twin", "glove", "pole",
    "rope", "chalk", "stilts", "shears", "key", "scales", "medal", "coal", "cat", "fang", "candle", "bell",
)  # fmt: skip
DEBTS = (12, 25, 75, 300, 1200, 4500, 15000)
LIMITS = (360, 360, 360, 360, 360, 400, 480)
STAKES = (100, 130, 170, 220)
LAST_NIGHT = 1000
_MASK = 2**64 - 1


def _scramble(number: int) -> int:
    number &= _MASK
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    number = (number ^ number >> 27) * 0x94D049BB133111EB & _MASK
    return number ^ number >> 31


class Generator:
    def __init__(self, name: str) -> None:
        seed = 0
        for byte in name.encode():
            seed = _scramble(seed + byte + 1)
        self.seed, self.position = seed >> 16, 0

    def sample(self, things: Any, count: int) -> list[Any]:
        left, drawn = list(things), []
        for _ in range(count):
            self.position += 1
            roll = _scramble(_scramble(self.seed) + self.position * 0x9E3779B97F4A7C15)
            drawn.append(left.pop(roll % len(left)))
        return drawn


def night(seed: str, stakes: int, number: int) -> Tree:
    """Its offers' `rules` are format 1's, with the twist's and without the boss's."""
    generator = Generator(f"{seed}/{number}")
    index, beyond = min(number, 7) - 1, max(0, number - 7)
    debt = DEBTS[index] * 3**beyond * STAKES[stakes] // 100
    boss = None
    if number >= 3 and number % 2:
        boss = Generator(f"{seed}/bosses").sample(BOSSES, 4)[number // 2 % 4]
    offers = []
    for game in generator.sample(TWISTS, 2):
        (twist,) = generator.sample(TWISTS[game], 1)
        limit = LIMITS[index] * 2**beyond * generator.sample((75, 100, 150), 1)[0] // 100
        least = max(1, min(debt, limit) // 5) if boss == "duchess" else 1
        rules = PUBLISHED | TWISTS[game][twist]
        offers.append({"game": game, "twist": twist, "rules": rules, "least": least, "limit": limit})
    stock = generator.sample(CHARMS, 4)
    return {
        "debt": debt,
        "rounds": 6 if boss == "sexton" else 8,
        "boss": boss,
        "offers": offers,
        "stock": stock,
    }
