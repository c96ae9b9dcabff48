"""The story's rows: in a few words for the ledger, and in sentences for the table, phones and chat."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from play.party.coins import Coin
from play.party.ledger import Action, Entry
from play.party.story import details
from play.party.story.values import Load, Place, Ruling
from words.common.numbers import listed, plural, sentence
from words.party.money import coins, copper
from words.table import opponents

Say = Callable[[str], str]
"""It is given each name that a player has typed, and returns it as it is to be written."""

NO_NAME = "The tavern"


class Tale(NamedTuple):
    title: str
    text: str


def tavern(place: Place) -> str:
    return place.name or NO_NAME


def dealer(place: Place) -> str:
    return place.dealer or opponents.name(opponents.DEALER)


def total(roll: int, bonus: int) -> str:
    return f"{roll} {'+' if bonus > 0 else '−'} {abs(bonus)} = {roll + bonus}" if bonus else str(roll)


def load(load_: Load | None) -> str:
    return (
        f"the {load_.face} comes up {load_.weight} times as often; DC {load_.difficulty}"
        if load_
        else "honest"
    )


def detail(row: Entry, what: details.OfStory) -> str:
    match what:
        case details.Arrived(name, dealer_):
            return f"at {name or NO_NAME.lower()}" + f", where {dealer_} deals" * bool(dealer_)
        case details.SatDown():
            return "a rival"
        case details.Named(thing):
            return f"of {thing}"
        case details.Handed(thing, worth, owner):
            whereto = "out of the game" if owner is None else f"to {owner or 'the house'}"
            return f"{whereto}: {thing}, worth {copper(worth, row.coin)}"
        case details.ContestOpened(buy_in, rounds, prize, most):
            extras = f", bets up to {most}" * bool(most) + f", prize {prize}" * bool(prize)
            return f"{plural(rounds, 'round')}, buy-in {buy_in}{extras}"
        case details.ContestEnded(winners, pot, things):
            return (
                f"won by {listed(winners, 'and')}: {spoils(pot, things, row.coin)}"
                if winners
                else "called off"
            )
        case details.Loaded(load_):
            return load(load_)
        case details.CalledOut(roll, bonus, found):
            return f"check {total(roll, bonus)}, finds {f'it loaded for the {found}' if found else 'nothing'}"
        case details.DieReplaced(refunded):
            return "the house changes its die" + f", and gives back {refunded}" * bool(refunded)
        case details.Sentenced(ruling):
            return _RULINGS[ruling]
        case details.Pleaded(roll, bonus, difficulty):
            result = "believed" if what.believed else "failed"
            return f"plea of {total(roll, bonus)} against {difficulty}, {result}"


_RULINGS = {
    Ruling.FINE: "fined",
    Ruling.FORFEIT: "tonight's winnings forfeited",
    Ruling.BAN: "banned for the evening",
    Ruling.PARDON: "let off",
}


def tale(row: Entry, say: Say = str) -> Tale | None:
    """What everyone is told of a row, if anything. A secret has no tale."""
    who, what = say(row.name), row.detail
    match what:
        case details.Arrived(name, dealer_) if name:
            return Tale(
                say(name), f"The party sits down at {say(name)}." + f" {say(dealer_)} deals." * bool(dealer_)
            )
        case details.SatDown():
            return Tale("A rival", f"{who} pulls up a chair, with {coins(row.purse, row.coin)}.")
        case details.Named(thing) if row.action in _STAKES:
            title, text = _STAKES[row.action]
            return Tale(title, text.format(who=who, thing=say(thing)))
        case details.Handed(thing, worth, str(owner)):
            has = f"{say(owner) or 'The house'} now has {say(thing)}"
            return Tale(sentence(say(thing)), f"{has}, worth {copper(worth, row.coin)}.")
        case details.ContestOpened(buy_in, rounds, prize, most):
            terms = f"All who can pay {coins(buy_in, row.coin)} are in, unless they withdraw. " * bool(buy_in)
            terms += f"No bet may be over {most:,}. " if most else ""
            takes = f"the pot and {say(prize)}" if prize and buy_in else say(prize) or "the pot"
            return Tale("A contest!", f"{terms}Whoever wins most in {plural(rounds, 'round')} takes {takes}.")
        case details.ContestEnded():
            return _contest_ended(what, row.coin, say)
        case details.CalledOut(roll, bonus, found):
            looks = f"{who} asks to see the house's die, and rolls {total(roll, bonus)}."
            if found:
                return Tale("Loaded!", f"{looks} It is weighted for the {found}!")
            return Tale("Nothing amiss", f"{looks} It seems honest.")
        case details.DieReplaced(refunded):
            refund = f", and gives back {coins(refunded, row.coin)}" * bool(refunded)
            return Tale("A fresh die", f"The house brings out another die{refund}.")
        case details.Sentenced(ruling):
            title, text = _SENTENCES[ruling]
            return Tale(title, text.format(who=who, gold=coins(-row.change, row.coin)))
        case details.Pleaded(roll, bonus, difficulty):
            check = f"{total(roll, bonus)}, against DC {difficulty}"
            if what.believed:
                return Tale("A silver tongue", f"{who} talks their way out of it: {check}.")
            return Tale("Nobody believes it", f"{who} tries to talk their way out, and fails: {check}.")
    return None


_STAKES = {
    Action.PAWN: ("On the table", "{who} stakes {thing}."),
    Action.BUY_IN: ("Into the pot", "{who} puts up {thing}."),
    Action.FORFEIT: ("Gone", "{who} loses {thing} to the house."),
}
_SENTENCES = {
    Ruling.FINE: ("Fined", "{who} pays a fine of {gold} for cheating."),
    Ruling.FORFEIT: ("Pockets out", "{who} hands back tonight's winnings of {gold} for cheating."),
    Ruling.BAN: ("Thrown out", "{who} is banned for the evening for cheating."),
    Ruling.PARDON: ("Let off", "{who} is let off, and may play on."),
}


def spoils(pot: int, things: Iterable[str], coin: Coin, say: Say = str) -> str:
    return listed([*([coins(pot, coin)] if pot else []), *map(say, things)] or ["the glory"], "and")


def _contest_ended(ended: details.ContestEnded, coin: Coin, say: Say) -> Tale:
    taken = spoils(ended.pot, ended.things, coin, say)
    match [say(winner) for winner in ended.winners]:
        case []:
            return Tale("Called off", "The contest is called off, and every buy-in goes back.")
        case [winner]:
            return Tale(f"{winner} wins!", f"{winner} wins the contest, and takes {taken}.")
        case winners:
            return Tale("A tie", f"{listed(winners, 'and')} tie in the contest, and share {taken}.")
