"""Beginning a run, from whichever screen offers one."""

from collections.abc import Callable

from scenes.common.context import Context
from scenes.overlays.menu import confirm
from scenes.run.flow import run_scene
from ui.scene import Replace
from ui.transition import Transition
from words.run import start as start_words

Start = Callable[[Callable[[], object]], Transition | None]
"""Takes what would begin a run, and leaves the screen for that run."""


def start_run(context: Context, begin: Callable[[], object]) -> Transition | None:
    """Replace the screen with a new run's. Ask first, if that would end a run in progress."""

    def go() -> Transition | None:
        begin()
        return Replace(run_scene(context))

    run = context.profile.arcade.run_in_progress
    return confirm("confirm_give_up", start_words.ask_give_up(run.night_number), go) if run else go()
