"""Why a party's command was refused."""

from typing import cast

from play.party.money import OddSum
from play.party.refusal import Reason, Refusal
from words.common.numbers import sentence

_REASONS = {
    Reason.MALFORMED: "that is not something that the table can do",
    Reason.NOT_YOURS: "that is not yours to do",
    Reason.LATE: "the table had moved on by then, so nothing was done",
    Reason.NO_SUCH_PLAYER: "there is no such player",
    Reason.SHORT: "{name}'s purse would be {gold:,} short",
    Reason.ROUND_UNDER_WAY: "finish the round first",
    Reason.NOTHING_TO_UNDO: "there is nothing to undo",
    Reason.BETTING_CLOSED: "no bet can be placed now",
    Reason.OUTSIDE_LIMITS: "the bet must be from {least:,} to {most:,}",
    Reason.PURSE_TOO_LOW: "the purse cannot cover the lowest bet of {least:,}",
    Reason.NOTHING_TO_REPEAT: "nobody has a bet to repeat",
    Reason.BETS_MISSING: "the bets are not all in",
    Reason.ILLEGAL_MOVE: "that move is not open now",
    Reason.NO_SUCH_DIE: "that die is not on the table",
    Reason.NO_SUCH_FACE: "a d{sides} cannot show {face}",
    Reason.NO_ROUND: "{name} has no round to correct",
    Reason.NO_MOVE: "they have made no move",
    Reason.CANNOT_DEAL_IN: "there is no round that they could be dealt into",
    Reason.PAYS_THEMSELVES: "it takes two players",
    Reason.OVER_THE_DEBT: "the debt is {gold:,}",
    Reason.LIMITS_CROSSED: "the highest bet cannot be under the lowest",
    Reason.NAME_TAKEN: "there is a {name} in this party already",
    Reason.ALREADY_SEATED: "{name} is already at the table",
    Reason.NOT_SEATED: "{name} has left the table",
    Reason.TABLE_FULL: "the table seats {seats}",
    Reason.RULING_FIRST: "play has stopped until the game master rules",
    Reason.NOTHING_TO_RULE: "there is nothing to rule on",
    Reason.NO_PLEA: "there is no talking their way out now",
    Reason.BANNED: "{name} is banned here for the evening",
    Reason.CALLED_OUT_ALREADY: "{name} has had a look at the die here tonight",
    Reason.FACES_MISSING: "each die needs a face",
    Reason.EVENING_OVER: "the evening is over, and only the game master can begin another",
    Reason.CHECK_IN_CLOSED: "play has begun, so ask the game master to change your purse",
    Reason.NO_SUCH_THING: "that thing is no longer in the game",
    Reason.NOT_THEIR_THING: "{thing} is not {name}'s to stake",
    Reason.THING_AT_STAKE: "{thing} is at stake",
    Reason.THING_MOVED: "the thing that was staked has changed hands since",
    Reason.WORTH_TOO_LITTLE: "{thing} is worth less than the buy-in of {gold:,}",
    Reason.WORTH_OUTSIDE_LIMITS: "{thing} would be a bet of {gold:,}, which is outside the limits",
    Reason.NO_SUCH_PLACE: "there is no such place",
    Reason.PLACE_TAKEN: "there is a place called {name} already",
    Reason.TOO_MANY: "there can be at most {most} {what}",
    Reason.NO_CONTEST: "no contest is under way",
    Reason.TOO_FEW_ENTRANTS: "fewer than two can pay a buy-in of {gold:,}",
    Reason.CONTEST_UNDER_WAY: "end the contest first",
    Reason.CONTEST_BEGUN: "the contest has begun",
    Reason.CONTEST_NOT_BEGUN: "no round of the contest has been played",
}


def reason(refusal: Refusal) -> str:
    """The reason as a clause, with no capital and no full stop."""
    facts = refusal.facts
    if refusal.reason is Reason.NOT_WHOLE:
        sums = [_odd(each) for each in cast(list[OddSum], facts["sums"])]
        return f"{', '.join(sums)} {facts['was']} {'are' if sums[1:] else 'is'} not whole {facts['coin']}"
    return _REASONS[refusal.reason].format(**facts)


def sentence_for(refusal: Refusal) -> str:
    return f"{sentence(reason(refusal))}."


def refused(refusal: Refusal) -> str:
    return f"Refused: {reason(refusal)}."


def _odd(odd: OddSum) -> str:
    what = "the bank" if odd.name is None else f"{odd.name}'s {'debt' if odd.owed else 'purse'}"
    return f"{what} of {odd.gold:,}"
