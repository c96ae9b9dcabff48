"""Drinking what the player carries."""

from enum import Enum, auto

from play.round import Step
from play.run.content.drinks import DRINKS
from play.run.position import Phase
from play.run.powers import Moment
from play.run.state import Run
from rules.draughts import Draught
from rules.machine import Refused, Sip


class Wait(Enum):
    """What a drink has to wait for."""

    A_TABLE = auto()
    A_BET = auto()
    THE_ROUNDS_END = auto()


def waits_for(run: Run, id_: str) -> Wait | None:
    if run.phase is not Phase.PLAY:
        return Wait.A_TABLE
    if isinstance(DRINKS[id_].does, Draught):
        return Wait.A_BET if run.betting else None
    return None if run.betting else Wait.THE_ROUNDS_END


def ready_drinks(run: Run) -> list[str]:
    return [id_ for id_ in run.drinks if not waits_for(run, id_)]


def drink(run: Run, id_: str) -> Step | None:
    """Return the step that a draught makes in the round under way."""
    if id_ not in ready_drinks(run):
        raise Refused("that cannot be drunk now")
    does, step = DRINKS[id_].does, None
    if isinstance(does, Draught):
        step = run.touch(Sip(id_))
    else:
        run.apply(does)
    run.build.drinks.remove(id_)
    run.deeds.drinks += 1
    run.respond(run.resolved.responses(Moment.DRINK))
    return step
