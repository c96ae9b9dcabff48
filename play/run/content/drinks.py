"""The bar's drinks. Each is one definition here, and one icon named after it."""

from play.run.changes import Gold, Rounds
from play.run.definitions import Drink
from rules.count import Again, Bonus, Extra
from rules.draughts import Draught
from rules.touches import Aimed, Technique
from rules.triggers import Per, Trigger

_DRINKS = (
    Drink("ale", "Small Beer", "Gain 3 sleights, even past what you can hold.",
          Draught(sleights=3)),
    Drink("brandy", "Dragon Brandy", "For the rest of this round, wins pay ×3.",
          Draught(Bonus(200))),
    Drink("gin", "Sloe Gin", "Turn an unlit die to any face, once in this round.",
          Draught(Aimed(Technique.ANY_FACE, 1))),
    Drink("mead", "Honey Mead", "For the rest of this round, each win adds 8 to the odds.",
          Draught(Extra(800))),
    Drink("coffee", "Black Coffee", "Wake every die, and gain a sleight.",
          Draught(sleights=1, wakes=True)),
    Drink("wormwood", "Wormwood", "Lit dice are not watched in this round. Gain a sleight.",
          Draught(sleights=1, hides=True)),
    Drink("stout", "Double Stout", "Every winning die of this round is counted again.",
          Draught(Again(Trigger(Per.DIE)))),
    Drink("cider", "Scrumpy", "Flick unlit dice for free, up to 5 times in this round.",
          Draught(Aimed(Technique.FLICK, 5))),
    Drink("grog", "Dealer's Grog", "Every risk is 40 points safer until dawn, down to 5%.",
          Draught(calms=8)),
    Drink("goldwater", "Goldwater", "Between rounds: double your purse.",
          [Gold(100)]),
    Drink("nightcap", "Nightcap", "Between rounds: the night has one round more.",
          [Rounds(1)]),
)  # fmt: skip
DRINKS = {drink.id: drink for drink in _DRINKS}
