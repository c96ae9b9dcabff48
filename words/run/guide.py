"""The guided first night, one idea at a time."""

from play.run.bet_size import BOLD_TIMES
from play.run.first_night import LESSON_BET
from play.run.round_terms import RED_FLICK_COST
from words.table.aiming import TIMES

FIRST_BET = f"A round begins with a bet of your gold. While you learn, the limit is {LESSON_BET}. Press Bet."
PICK = (
    "Now your pouch. Dice that you throw rest for a round. Tap fresh ones to pick two, "
    "and watch the green totals and your chance change."
)
BET_AGAIN = "Bet again. Gold faces add to the odds, and rubies multiply: point at a die to read it."
TIP_ROLL = "The two that rested are awake again. Pick any two, and roll."
TIP = (
    "The Maw has you! So cheat. Each card is a face of the ringed die, with what you would win. "
    "A tip to the next number costs 1 sleight."
)
SLEIGHTS_RETURN = "The gloves at the top are your sleights. One comes back after every round, so use them."
AIM = (
    f"Aim! A die in the light pays {TIMES}, but is watched. "
    "One in the shadow gets a free touch, which shrinks the shadow."
)
GREED = (
    "You may cheat on a win too: green cards pay more. "
    "A card with a % is a risk, and that is your chance of being caught."
)
LAST_LESSON = "One more thing can go wrong. Bet, and watch the red die."
RED_DIE = (
    f"The house's 1 is a Kick, and loses your bet at once. But the red die can be flicked too, "
    f"for {RED_FLICK_COST} sleights or at a risk."
)
STAND = "You hit the Knee exactly, so you could gamble on two hands. For now, Stand and take the win."
PAY_UP = "The bar is full: pay Quill. Spare rounds, spare gold and risks all earn favours to spend."
BET_ON = "The limit is off, but with no gold left the run is over. You may flick any red die: just tap it."
SECOND_NIGHT = (
    f"The debts grow, so bet half your gold or more. A bold bet pays ×{BOLD_TIMES} "
    "but brings no sleight back: be bold while you hold some."
)
FENCE = "First time? Charms bend the game for the rest of the run. Pick one to read it, and pay in favours."


def first_roll(knee: int) -> str:
    return f"The red die sets the Giant's Knee at {knee}. Your two dice must total a green number. Toss them!"


def the_debt(debt: int) -> str:
    return f"Wins fill the bar. Fill it to {debt} before the candles are out, one a round. Bet again."
