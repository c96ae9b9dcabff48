"""Chooses the screen for a run's current phase."""

from play.profile import Mode
from play.run.position import Phase
from scenes.common.context import Context
from scenes.run.dawn import Dawn
from scenes.run.ending import Ending
from scenes.run.feats import known_feats
from scenes.run.fence import Fence
from scenes.run.news import tell_news
from scenes.run.patron import Patron
from scenes.run.table import run_table
from scenes.run.tables import Tables
from ui.scene import Replace, Scene
from ui.transition import Transition


def run_scene(context: Context, feats_at_dusk: int | None = None) -> Scene:
    """Return the run's screen. Each changes the run and then calls `onward`, so none knows another.

    `feats_at_dusk` is how many of the run's feats were done by the last dawn, so that dawn can tell the rest.
    """
    run = context.profile.arcade.run
    assert run is not None
    context.profile.last_mode = Mode.RUN
    earlier = len(run.feats) if feats_at_dusk is None else feats_at_dusk
    context.profile.arcade.notice(run)
    tell_news(context, run)
    new_feats = known_feats(run.feats[earlier:])
    before_dawn = run.phase not in (Phase.PAID, Phase.WON, Phase.OVER)

    def onward() -> Transition | None:
        return Replace(run_scene(context, earlier if before_dawn else None))

    match run.phase:
        case Phase.PATRON:
            return Patron(context, run, onward)
        case Phase.TABLES:
            return Tables(context, run, onward)
        case Phase.PLAY:
            return run_table(context, run, onward)
        case Phase.PAID | Phase.WON:
            return Dawn(context, run, onward, new_feats)
        case Phase.FENCE:
            return Fence(context, run, onward)
        case Phase.OVER:
            return Dawn(context, run, lambda: Replace(Ending(context, run, onward)), new_feats)
