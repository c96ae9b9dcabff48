"""Which patron stops the player before each night, and what comes of an answer."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from play.chance import Chance
from play.run.build import Obstacle
from play.run.changes import Change
from play.run.content.patrons import GIFT, SCENES
from play.run.meeting import GAMBLE_DIE, Answer, Meeting, Scene, Talk
from play.run.position import Phase
from play.run.schedule import NIGHTS
from play.run.state import Run
from rules.machine import Refused

STORIES = 2
"""How many scenes of a week have their sequels later in it."""


class Upshot(NamedTuple):
    reply: str
    changes: Sequence[Change]


def scene_for(run: Run) -> Scene:
    """It hangs on the seed and the night alone, except that a guided run's gift follows its lesson."""
    if GIFT.id not in run.answers and run.night_number <= 2 and not (run.challenge or run.earlier_rules):
        return GIFT
    week, night = divmod(max(0, run.night_number - 2), NIGHTS - 1)
    return _week(f"{run.seed}/patrons/{week}")[night]


def talk(run: Run) -> Talk:
    scene = scene_for(run)
    return scene.talk(Meeting(_name(run), run.build, run.answers, run.shop.barred(run.build)))


def obstacle(run: Run, answer: Answer) -> Obstacle | None:
    return run.build.obstacle_to(answer.changes)


def give(run: Run, id_: str) -> Upshot:
    """Answer the patron, and go on. A gamble is settled by the seed, so quitting takes nothing back."""
    run.expect(Phase.PATRON)
    answer = next((each for each in talk(run).answers if each.id == id_), None)
    if answer is None or obstacle(run, answer):
        raise Refused("that answer cannot be given")
    upshot, gamble = Upshot(answer.reply, answer.changes), answer.gamble
    if gamble and Chance.named(f"{_name(run)}/gamble").roll(GAMBLE_DIE) <= gamble.loses_to:
        upshot = Upshot(gamble.reply, gamble.changes)
    run.answers[scene_for(run).id] = id_
    run.apply(upshot.changes)
    run.leave_patron()
    return upshot


def _name(run: Run) -> str:
    return f"{run.seed}/{scene_for(run).id}/{run.night_number // (NIGHTS + 1)}"


@lru_cache(maxsize=4)
def _week(name: str) -> list[Scene]:
    """Each half of the week has a scene that stands alone, and the second has the sequels to the first."""
    chance = Chance.named(name)
    sequels = chance.sample((scene for scene in SCENES.values() if scene.sequel_to), STORIES)
    told = {scene.sequel_to for scene in SCENES.values()}
    alone = chance.sample((each for each in SCENES.values() if not each.sequel_to and each.id not in told), 2)
    halves = ([*(SCENES[each.sequel_to] for each in sequels), alone[0]], [*sequels, alone[1]])
    return [scene for half in halves for scene in chance.sample(half, len(half))]
