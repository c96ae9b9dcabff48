"""A round's dice as a page shows them."""

from functools import lru_cache

from play import promises
from play.party.disguise import last_hands
from play.round import DieRolled, Round
from play.settlement import CAUGHT
from remote.forms import Json
from rules.dice import HOUSE
from rules.hands import Split
from rules.machine import DiceCleared, HandRolled, HandSettled, HouseRolled, Kind, Roll
from words.games import GAME_WORDS, outcomes
from words.party import table as table_words

HAND_DICE = (6, 6, 4)
"""The sides of a party's dice, by their slots. The last is the crowbar's."""
_remembered = lru_cache(maxsize=64)
"""A command changes one player's round, and every view shows them all."""


@_remembered
def house_die(round_: Round) -> Json | None:
    rolls = [event for event in round_.events if isinstance(event, DieRolled) and event.die.hand == HOUSE]
    if not rolls:
        return None
    die, face = rolls[-1].die, rolls[-1].side
    last = next(event for event in reversed(round_.events) if isinstance(event, HouseRolled))
    ambush = last.outcome.kind is not Kind.NUMBER
    return {
        "sides": die.sides,
        "face": face,
        "roll": len(rolls),
        "label": f"{GAME_WORDS[round_.game].number} {face}",
        "text": outcomes.explained(last.outcome.kind, 0, face, round_.terms) if ambush else "",
    }


@_remembered
def hands(round_: Round) -> list[Json]:
    """The player's latest hands as they lie. They stay until the next throw, `spent` if picked up."""
    if round_.facts.caught:
        return [_hand(faces, "lose", table_words.CAUGHT) for faces in last_hands(round_)]
    if round_.facts.ambushed:
        return []
    shown: dict[int, Json] = {}
    number, picked_up = 0, False
    for event in promises.let_lie(round_).events:
        match event:
            case HouseRolled():
                number = event.number
            case HandRolled(hand, total, outcome, faces):
                shown, picked_up = {} if picked_up else shown, False
                text = outcomes.explained(outcome.kind, total, number, round_.terms)
                shown[hand] = _hand(faces, outcome.result.name.lower(), text)
            case HandSettled(hand, total, outcome):
                text = outcomes.explained(outcome.kind, total, number, round_.terms)
                shown[hand] |= {"result": outcome.result.name.lower(), "text": text}
            case Split(kept=int(kept)):
                shown = {hand + (hand > kept): each for hand, each in shown.items() if hand != kept}
            case Split() | DiceCleared():
                picked_up = True
    return [shown[hand] | {"spent": picked_up} for hand in sorted(shown)]


def ending(round_: Round) -> str:
    """How a round that is over ended. Of several hands, it is the first that went as the whole round did."""
    if round_.facts.caught:
        return CAUGHT
    told = [event.outcome for event in round_.events if isinstance(event, HandSettled | HouseRolled)]
    last = told[-round_.state.bets :]
    return next((each for each in last if each.net * round_.net > 0), last[-1]).kind.value


@_remembered
def throws(round_: Round) -> int:
    """How many times the player has thrown. A page tumbles the dice when this grows."""
    steps = (events for _, events in round_.steps())
    return sum(any(isinstance(e, DieRolled) and e.die.hand != HOUSE for e in events) for events in steps)


def in_hand(round_: Round) -> list[int]:
    """The sides of each die that the player has yet to throw."""
    prompt = round_.prompt
    return [die.sides for die in prompt.dice] if isinstance(prompt, Roll) and not prompt.by_house else []


def _hand(faces: tuple[int, ...], result: str, text: str) -> Json:
    dice = [{"sides": sides, "face": face} for sides, face in zip(HAND_DICE, faces, strict=False)]
    return {"dice": dice, "total": sum(faces), "result": result, "text": text, "spent": False}
