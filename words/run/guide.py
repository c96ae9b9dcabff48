"""The guided first night, one idea at a time."""

from play.run.dawn import FOR_A_SLEIGHT
from rules.sleights import FLICK_COST, TIP_COST

STAND = "You hit the Knee exactly, so you could gamble on two hands. For now, Stand and take the win."
PAY_UP = f"The bar is full: pay Quill. Each sleight that you kept earns {FOR_A_SLEIGHT} favours to spend."
BET_ON = "Bet more to fill the bar faster, but keep some back: with no gold left, the run is over."
SECOND_NIGHT = (
    "Each night starts you afresh, and the debts grow. Bet a third or a half of your gold, "
    "so that wins multiply it."
)
FLICK_OR_LIE = "A flick rolls the marked die again. Spend sleights on the bets that matter, or let it lie."
KICK = "Mind the red die: had it shown a 1, the Giant would Kick, and the bet be lost at once. Toss again!"
FENCE = "First time? Charms bend the game for the rest of the run. Pick one to read it, and pay in favours."
FIRST_BET = "A round begins with a bet of your gold. For these first two, the limit is 5. Press Bet."
TIP = (
    f"One off! So cheat: tip a die to its next number, for {TIP_COST} of your sleights. "
    f"A flick costs {FLICK_COST}, but may miss."
)


def first_roll(knee: int) -> str:
    return f"The red die sets the Giant's Knee at {knee}. Your two dice must total a green number. Toss them!"


def the_debt(debt: int) -> str:
    return f"Wins fill the bar. Fill it to {debt} before the candles are out, one a round. Bet again."
