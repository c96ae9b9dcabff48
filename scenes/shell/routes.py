"""Which scenes the game starts with, and which each of the title's buttons opens."""

from collections.abc import Callable

from play.profile import Mode
from scenes.common.context import Context
from scenes.free.mode import free_table
from scenes.free.record import RecordScreen
from scenes.free.replay import replay_table
from scenes.overlays.settings import SettingsSheet
from scenes.party.parties import Parties, host_party, resume_party
from scenes.run.flow import run_scene
from scenes.run.start import RunStart
from scenes.select import Select
from scenes.shell.title_dice import TitleWithDice
from scenes.title import Destination, Opener
from ui import page
from ui.scene import Push, Scene
from ui.transition import Transition

DESTINATIONS: dict[Destination, Callable[[Context], Scene]] = {
    Destination.RUN: RunStart,
    Destination.FREE: Select,
    Destination.PARTY: Parties,
    Destination.RECORD: RecordScreen,
    Destination.SETTINGS: SettingsSheet,
}


def first_scenes(context: Context, open_: Opener) -> list[Scene]:
    """Return the title, and above it the table that the command line names, if it names one."""
    request, title = context.request, TitleWithDice(context, open_)
    if request.command == "host" and (hosted := host_party(context, request.party)):
        return [title, *hosted]
    if request.round:
        return [title, replay_table(context, request.round)]
    return [title, Select(context), free_table(context, request.game)] if request.game else [title]


def go_to(context: Context, way: Destination | Mode) -> Transition | None:
    if way not in (Destination.RECORD, Destination.SETTINGS):
        page.ask_to_keep_saves()
    if isinstance(way, Destination):
        return Push(DESTINATIONS[way](context))
    if way is Mode.RUN:
        return Push(run_scene(context))
    if way is Mode.PARTY:
        return resume_party(context, context.profile.last_party)
    return Push(Select(context), free_table(context, context.purse.table or "giants"))
