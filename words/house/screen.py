"""The house rules, each explained in a line, and what they do to a campaign's gold."""

from rules.ratio import Ratio
from words.common.numbers import amount, percent, plural, sentence

TITLE = "House rules"
HANDOUT = "Handout"
HANDOUT_MEANING = "The rules in force, for your players."
AS_A_PAGE, PAGE_NOTE = "A page to print", "All three games"
AS_A_PICTURE = "A picture"

READINGS = {
    "vault_payout": ("Vault payout", {
        "original_bet": ("Bet", "A vault's odds apply to the first bet."),
        "let_it_ride": ("Ride", "A vault's odds apply to the whole pot."),
    }),
    "trapdoor": ("Trapdoor", {
        "match": ("Match", "Two 1s, or the Lock exactly, drop you."),
        "double_ones": ("Two 1s", "Only two 1s drop you; a match loses."),
    }),
    "split": ("Split", {
        "fresh": ("Fresh", "A split rolls all its hands afresh."),
        "keep": ("Keep", "Each die stays and gets a new partner."),
    }),
    "pickpocket_snake": ("Snake", {
        "push": ("Push", "Two 1s give the bet back."),
        "scores": ("Scores", "Two 1s are an ordinary 2."),
    }),
}  # fmt: skip
"""For each rule: its name, and each reading's name and meaning."""

ROWS = {
    "vault_1": "Odds for opening the chest.",
    "vault_2": "Odds for opening the oak door.",
    "vault_3": "Odds for opening the iron door.",
    "vault_4": "Odds for the wheel lock, barehanded.",
    "crowbar": "Odds for the wheel lock, with the d4.",
    "knee_2": "Odds for a win on the lowest Knees.",
    "knee_4": "Odds for a win on a middling Knee.",
    "knee_7": "Odds for a win on a high Knee.",
    "knee_10": "Odds for a win on the highest Knee.",
    "exact": "Odds for landing on the Pocket.",
    "one_away": "Odds for landing next to it.",
}
PRESETS = {
    "As published": "Two games favour the player",
    "Let it ride": "Vaults pays on the whole pot",
    "Nearly fair": "Each game within 2% of even",
    "The house wins": "By a cut, which small bets escape",
    "No cut, no mercy": "The house wins at every bet",
}
PRESETS_TITLE = "Presets"
NO_PRESET = "Your own"

CUT = "The cut"
CUT_MEANING = "The house's share of a round's winnings."
ENTER_CUT = "The cut, in %"

REAL_DICE = "Real dice"
REAL_DICE_MEANING = "With real dice the table asks for the faces, then referees and keeps the books."
PLAYERS_DICE = "Players' dice"
HOUSE_DICE = "House's dice"

RETURNS = "Return to the player, at best play"
CHANCES = ("Win", "Push", "Lose")
PLAYERS = {2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six"}
EVENING_ROUNDS = 20


def in_words(settings: str) -> str:
    """Rules that are written as `--rule` takes them."""
    changes = [setting.partition("=")[::2] for setting in settings.split() if "=" in setting]
    return "; ".join(_setting(*change) for change in changes) or settings


def _setting(name: str, value: str) -> str:
    if name in READINGS and value in READINGS[name][1]:
        return f"{READINGS[name][0]}: {READINGS[name][1][value][0]}"
    if name.endswith("_cut"):
        return f"{sentence(name.replace('_', ' '))} {value}%"
    return f"{sentence(name.replace('_', ' '))} {', '.join(f'{odds}:1' for odds in value.split(','))}"


def dice_switch(whose: str, real: bool) -> str:
    return f"{whose}: {'real' if real else 'on screen'}"


def exactly(expected: Ratio) -> str:
    return f"Exactly {expected}".replace("-", "−")


def rounding(bet: int, expected: Ratio) -> str:
    return f"The cut rounds down: the house's worst bet is {amount(bet)}, at {percent(expected, '+')}."


def evening(expected: Ratio, players: int, bet: int, coin: str) -> str:
    """`expected` is the return at this very bet."""
    total = round(expected.times(players * bet * EVENING_ROUNDS))
    gold = f"{amount(abs(total))} {coin}"
    ending = (
        f"take {gold} from the house" if total > 0 else f"lose {gold} to the house" if total else "break even"
    )
    who = f"{PLAYERS[players].lower()} players betting {amount(bet)} {coin} for {EVENING_ROUNDS} rounds"
    return f"On average, {who} {ending}."


def sleights_cost(sleights: int, gold: float, coin: str) -> str:
    if gold < 1:
        return "Their sleights are not worth the risk."
    cost = f"at least {amount(int(gold))} {coin}"
    return f"Spent well, {plural(sleights, 'sleight')} will cost the house {cost} on top."
