"""What can be agreed with a patron. A pact holds for one night."""

from collections.abc import Callable, Iterable

from play.run.changes import Favours
from play.run.definitions import Condition
from play.run.powers import Hook, Moment, More, Rule
from play.run.situation import Situation
from rules.count import Bonus


def _wager(
    id_: str, name: str, deed: str, done: Callable[[Situation], bool], won: int, lost: int
) -> Condition:
    settle = Hook(Moment.DAWN, lambda now: [Favours(won if done(now) else -lost)])
    return Condition(id_, name, f"{deed} tonight for {won} favours, or lose {lost}.", [settle])


WAGERS = (
    _wager("haste", "Gruk's Wager", "Pay up with 3 rounds to spare", lambda now: now.rounds_left >= 3, 10, 3),
    _wager("nerve", "Nettle's Dare", "Get away with 2 risks", lambda now: now.risks >= 2, 7, 3),
    _wager("glory", "Pip's Ballad", "Hold 20 times the debt", lambda now: now.times_the_debt >= 20, 8, 3),
)
_PACTS = (
    *WAGERS,
    Condition("reel", "Pip's Reel", "Tonight's wins pay ×1.5.", [Bonus(50)]),
    Condition("encore", "Pip's Encore", "Tonight has a round more.", [More(rounds=1)]),
    Condition("dirge", "Pip's Dirge", "Tonight has a round fewer.", [More(rounds=-1)]),
    Condition("lookout", "Nettle's Chatter", "Tonight's risks are 25 points safer.", [More(eye=-5)]),
    Condition(
        "rumour", "Nettle's Rumour", "Tonight's risks are 30 points likelier to be seen.", [More(eye=6)]
    ),
    Condition("hex", "Borrowed Light", "There is no candle tonight.", [Rule.NO_LIGHT]),
    Condition("sprain", "A Sore Wrist", "Tonight you hold a sleight fewer.", [More(sleights=-1)]),
    Condition("mates", "Mates' Rates", "Charms cost 2 favours less tonight.", [More(charm_price=-2)]),
    Condition("snub", "Magpie's Grudge", "Charms cost 2 favours more tonight.", [More(charm_price=2)]),
)
PACTS = {pact.id: pact for pact in _PACTS}


def pacts_for(ids: Iterable[str]) -> list[Condition]:
    """A saved pact that this release does not have is left out."""
    return [PACTS[id_] for id_ in ids if id_ in PACTS]
