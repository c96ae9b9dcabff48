"""What the game's own words mean, for looking up wherever one is used."""

import re
from functools import lru_cache
from typing import NamedTuple


class Term(NamedTuple):
    name: str
    pattern: str
    """The forms that it takes in a sentence."""
    meaning: str


TERMS = (
    Term("Knee", r"Knees?", "the red die at the Giant's table. Match or beat it, but mind the Maw."),
    Term("Maw", r"Maw", "at the Giant's table, a total of 11 or 12 is eaten and loses."),
    Term("Snake", r"Snake", "two 1s at Giants or Pickpocket. Your bet comes back; if it bites, you lose."),
    Term("Kick", r"Kick|kicks", "usually a 1 on the Giant's red die. You lose before you throw."),
    Term("Sap", r"Sap", "a 1 on Pickpocket's red die. You lose before you throw."),
    Term("Mimic", r"Mimics?", "usually a 1 on a vault's red die. You lose before you throw."),
    Term("Watch", r"Watch", "at Pickpocket, a total of 11 or 12 is arrested and loses."),
    Term("Pocket", r"Pockets?|Purses?", "the red die at Pickpocket. Roll that total, or close to it."),
    Term("Loose coins", r"loose coins", "a total one away from the Pocket, which wins a little."),
    Term("Two away", r"[Tt]wo away", "a total 2 over or under the Pocket. It usually only saves your bet."),
    Term("Lock", r"Locks?", "a vault's red die. Roll a higher total to open it."),
    Term("Vault", r"vaults?", "one of four locks in a row. Open one, then leave or try the next."),
    Term("Pot", r"pot", "your bet and all that the vaults have added to it."),
    Term("Trap", r"[Tt]raps?", "too high a total loses: from 9 at vault 1, and from 11 at vault 2."),
    Term("Trapdoor", r"[Tt]rapdoors?|Falling", "two 1s, or the vault's own number, drop you to the next."),
    Term("Barehanded", r"barehanded", "trying the last vault without the crowbar's extra die."),
    Term("Split", r"[Ss]plits?", "match the red die exactly, and you may bet again to play two hands."),
    Term("Legendary", r"Legendary", "splitting a second time, to play four hands."),
    Term("Hand", r"hands?", "one throw of your two dice."),
    Term("Pair", r"pairs?", "both of your dice showing the same number."),
    Term("House roll", r"house(?:'s)? (?:very )?(?:roll|number)", "the red die, thrown before yours."),
    Term("Sleight", r"[Ss]leights?", "one cheat at your dice after they stop. You hold only a few."),
    Term("Bold bet", r"bold bets?", "75% of your purse or more. It pays ×3, but no sleight comes back."),
    Term("Flick", r"[Ff]lick(?:s|ed)?", "send one of your dice rolling again."),
    Term("Tip", r"[Tt]ip(?:s|ped)?", "turn one of your dice to its next number, up or down."),
    Term("Flip", r"[Ff]lip", "turn one of your dice to its opposite face."),
    Term("Touch", r"touch(?:ed)?", "a flick or a tip, however it is paid for."),
    Term("Risk", r"[Rr]isk(?:s|ed)?|catch you|caught", "a cheat that costs no sleight, but may be caught."),
    Term("Favour", r"[Ff]avours?", "the fence's money. You earn it by paying Quill."),
    Term("Charm", r"charms?", "a trinket from the fence that works for you for the whole run."),
    Term("Adds to the odds", r"[Aa]dds \S+ to the odds", "adding 2 makes a 3:1 win pay 5:1."),
    Term("Odds", r"\d+:1|odds", "at 3:1, a winning bet of 10 gains 30 and comes back too."),
    Term("Pays ×", r"×\d", "what you win is multiplied. At ×2, a gain of 30 becomes 60."),
    Term("Unlit", r"unlit", "not in the candlelight, where a die doubles a win but is watched."),
    Term("Lit", r"[Ll]it|light|candle", "in the candlelight, where a die doubles a win but is watched."),
    Term("Shadow", r"shadow", "beside the tankard, where a die's first touch is free, and shrinks it."),
    Term("Banked", r"banked", "bounced off the table's edge. Most throws with no aim do."),
    Term("Clacked", r"clacked", "struck each other as they rolled. Most aimed throws do."),
    Term("Counted again", r"counted again", "all that the die adds or multiplies by is applied twice."),
    Term("Gold", r"gold faces?|(?:shows|turns|is) gold", "in a win, such a face adds 2 to the odds."),
    Term("Ruby", r"rub(?:y|ies)", "in a win, such a face pays ×2."),
    Term("Silver", r"silver", "in a win, such a face returns a sleight."),
    Term("Loose", r"loose(?! coins)", "a tip away from such a face is free."),
    Term("Named die", r"named di(?:c)?e", "one with a name and a power of its own, from the fence."),
    Term("Awake", r"[Aa]wake|[Ww]ake", "not resting. A die that is thrown rests for the next round."),
    Term("Drink", r"drinks?", "used once, at a table. You can carry two."),
    Term("Growing", r"since you bought it|pair so far|earns a favour",
         "a round counts only if you bet a fifth of your purse."),
    Term("Imp", r"Imp", "a d8 that pays ×4 if it was touched at a risk."),
    Term("Toll", r"toll", "something of yours that Quill keeps for the rest of the night."),
    Term("Face", r"faces?", "one side of a die."),
    Term("Recarved", r"[Rr]ecarv\w+", "given a new number by the fence."),
    Term("Setting", r"[Ss]ettings?", "gold, a ruby or the like, fixed in one face of a die."),
    Term("Round", r"rounds?", "one bet, played to its end. A night has only so many."),
    Term("Debt", r"debts?", "the gold that Quill collects at dawn. Fall short and the run ends."),
    Term("Limit", r"limit", "the most that you may bet at that table."),
)  # fmt: skip


def terms_in(text: str) -> list[Term]:
    """The terms that the text uses, in the order in which it uses them."""
    found = ((re.search(rf"(?<!\w)(?:{term.pattern})(?!\w)", text), term) for term in TERMS)
    return [term for _, term in sorted((match.start(), term) for match, term in found if match)]


@lru_cache(maxsize=256)
def explained(text: str) -> str:
    """The meanings of the game's words in a text, one to a line."""
    return "\n".join(f"{term.name}: {term.meaning}" for term in terms_in(text))


def with_meanings(text: str) -> str:
    return "\n".join(filter(None, (text, explained(text))))
