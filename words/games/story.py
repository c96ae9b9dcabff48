"""A round told in sentences, with its account."""

from collections.abc import Iterator

from play.round import DieRolled, Round
from rules.dice import HOUSE
from rules.machine import Choice, HandSettled, HouseRolled, Kind
from words.common.numbers import listed
from words.games import GAME_WORDS
from words.games.outcomes import explained, source_name


def story(round_: Round) -> Iterator[str]:
    words, terms, number = GAME_WORDS[round_.game], round_.terms, 0
    yield f"{words.name}, for a bet of {round_.bet}."
    for after, events in round_.steps()[1:]:
        if isinstance(move := after.moves[-1], Choice):
            yield f"You choose: {words.choices[move].lower()}."
        faces = [str(e.side) for e in events if isinstance(e, DieRolled) and e.die.hand != HOUSE]
        if faces:
            yield f"You roll {listed(faces, 'and')}."
        for event in events:
            match event:
                case HouseRolled(number, outcome) if outcome.kind is Kind.NUMBER:
                    yield f"The house rolls {number} for the {words.number}."
                case HouseRolled(number, outcome):
                    yield f"{explained(outcome.kind, 0, number, terms)}."
                case HandSettled(hand, total, outcome):
                    which = f"Hand {hand + 1}. " if after.state.bets > 1 else ""
                    yield f"{which}{explained(outcome.kind, total, number, terms)}."
                case _ if sentence := words.tell(event, after):
                    yield sentence
    if len(round_.settlement.lines) > 1:
        yield from (f"  {source_name(line.source)} {line.change:+}" for line in round_.settlement.lines)
    yield f"net {round_.net:+}"
