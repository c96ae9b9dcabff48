"""Which screen a run is at."""

from play.profile import Mode
from play.run import Phase
from scenes.run.dawn import Dawn
from scenes.run.ending import Ending
from scenes.run.fence import Fence
from scenes.run.host import RunHost
from scenes.run.tables import Tables
from scenes.table.scene import Table
from scenes.tavern import Tavern
from ui.scene import Go, Replace, Scene


def run_scene(tavern: Tavern) -> Scene:
    """Each screen changes the run and then calls `onward`, so none needs to know another."""
    run = tavern.profile.arcade.run
    assert run is not None
    tavern.profile.last_mode = Mode.RUN

    def onward() -> Go:
        return Replace(run_scene(tavern))

    match run.phase:
        case Phase.TABLES:
            return Tables(tavern, run, onward)
        case Phase.PLAY:
            return Table(RunHost(tavern, run, onward))
        case Phase.PAID | Phase.WON:
            return Dawn(tavern, run, onward)
        case Phase.FENCE:
            return Fence(tavern, run, onward)
        case Phase.OVER:
            return Dawn(tavern, run, lambda: Replace(Ending(tavern, run, onward)))
