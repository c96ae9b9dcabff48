"""A round told in sentences."""

from collections.abc import Iterator

from play.round import DieRolled, Round
from rules.hands import Split
from rules.machine import HOUSE, Choice, HandSettled, HouseRolled, Kind
from rules.vaults import Descended, PotGrew
from words.games import GAME_WORDS
from words.numbers import listed
from words.outcomes import explained
from words.prompts import CHOICES


def story(round_: Round) -> Iterator[str]:
    words, rules, number = GAME_WORDS[round_.game], round_.terms.rules, 0
    yield f"{words.name}, for a bet of {round_.bet}."
    for after, events in round_.steps()[1:]:
        if isinstance(move := after.moves[-1], Choice):
            yield f"You choose: {CHOICES[move].lower()}."
        faces = [str(e.face) for e in events if isinstance(e, DieRolled) and e.die.hand != HOUSE]
        if faces:
            yield f"You roll {listed(faces, 'and')}."
        for event in events:
            match event:
                case HouseRolled(number, outcome) if outcome.kind is Kind.NUMBER:
                    yield f"The house rolls {number} for the {words.number}."
                case HouseRolled(number, outcome):
                    yield f"{explained(outcome.kind, 0, number, rules)}."
                case HandSettled(hand, total, outcome):
                    which = (
                        f"Hand {hand + 1} ({outcome.net * round_.bet:+}). " if after.state.staked > 1 else ""
                    )
                    yield f"{which}{explained(outcome.kind, total, number, rules)}."
                case Split(hands):
                    yield f"There are {hands} hands, and {hands * round_.bet} at stake."
                case PotGrew(pot):
                    yield f"The pot is {pot * round_.bet}."
                case Descended(vault):
                    yield f"You stand at vault {vault + 1}."
    if cut := round_.state.net * round_.bet - round_.net:
        yield f"The house keeps {cut}."
    yield f"net {round_.net:+}"
