"""The ways out of the title."""

from collections.abc import Callable
from functools import partial

from play.profile import Mode
from scenes.free import free_table
from scenes.overlays.settings import SettingsSheet
from scenes.party.parties import Parties, resume_party
from scenes.record import RecordScreen
from scenes.replay import replay_table
from scenes.run.flow import run_scene
from scenes.run.start import RunStart
from scenes.select import Select
from scenes.tavern import Tavern
from scenes.title import Door
from scenes.toss import TitleWithDice
from ui.scene import Go, Push, Scene

DOORS: dict[Door, Callable[[Tavern], Scene]] = {
    Door.RUN: RunStart,
    Door.FREE: Select,
    Door.PARTY: Parties,
    Door.RECORD: RecordScreen,
    Door.SETTINGS: SettingsSheet,
}


def first_scenes(tavern: Tavern) -> list[Scene]:
    """The title, and over it the table that the command line names, if it names one."""
    request, title = tavern.request, TitleWithDice(tavern, partial(through, tavern))
    if request.round:
        return [title, replay_table(tavern, request.round)]
    return [title, Select(tavern), free_table(tavern, request.game)] if request.game else [title]


def through(tavern: Tavern, way: Door | Mode) -> Go:
    if isinstance(way, Door):
        return Push(DOORS[way](tavern))
    if way is Mode.RUN:
        return Push(run_scene(tavern))
    if way is Mode.PARTY:
        return resume_party(tavern, tavern.profile.last_party)
    return Push(Select(tavern), free_table(tavern, tavern.purse.table or "giants"))
