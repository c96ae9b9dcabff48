"""What the moneylender and the fence have to say."""

LENDER = "Master Quill, moneylender"
FENCE = "Magpie, fence"

WELCOME = "Seven nights, seven payments, each steeper than the last. I call at dawn. I am never late."
PAID = (
    "All there. How disappointing.",
    "Paid in full. I had already measured you for chains.",
    "Your coins are warm. Do you sleep on them?",
    "I shall have to blot this. I had written “ruined”.",
    "Again? Somebody really should weigh those dice.",
    "One more dawn, my friend, and it is a tall one.",
)
WON = "The last coin. You are free, and I am bereft. Unless you would care to go on?"
SHORT = (
    "Short. I do so love a round number, and nothing is rounder than nought.",
    "A pity. The boots first, I think, and then the coat.",
    "Not enough. There is a mop in the cellar with your name on it.",
)
RETIRED = "Off you go, then. They always come back."
PATTER = (
    "Fell off a wizard, all of it.",
    "No refunds. Half refunds. Fine.",
    "Luck is for people who can't afford me.",
    "Quill takes his share at dawn. I take mine now.",
    "Don't ask whose foot. The rabbit didn't.",
    "Some of these get on very well together.",
)
BOUGHT = (
    "You never got it from me.",
    "It suits you. It suited the last one, too.",
    "Wipe it before you use it.",
)
WORKED = ("Still warm. Don't let the dealer hold it.", "Nobody counts the pips. Nobody sober.")
REROLLED = ("Fussy. Let me try the other pocket.", "I have more coat than you have favours.")


def line(lines: tuple[str, ...], turn: int) -> str:
    return lines[(turn - 1) % len(lines)]


def boss_gossip(name: str) -> str:
    return f"{name} sits in tonight. I'd buy something."


def seal_tip(charm: str) -> str:
    return f"He'll have your {charm} tonight, unless you shuffle them."


def order_tip(adder: str, multiplier: str) -> str:
    return f"Free advice: {adder} pays more to the left of {multiplier}."


def quoted(speech: str) -> str:
    return f"“{speech}”"
