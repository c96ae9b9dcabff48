"""Puts up the screens that the state of the saves calls for, whatever was being shown."""

from play.profile import Mode, Profile
from scenes.common.context import Context
from scenes.overlays.menu import notice
from scenes.shell import routes
from scenes.shell.repair_sheet import RepairSheet
from scenes.shell.takeover import TakeoverScreen
from scenes.title import Destination
from ui.scene import Push, Scene
from ui.stack import Stack
from ui.transition import Transition
from words.shell import saves as words

BEYOND_PRACTICE = (Destination.RUN, Destination.PARTY)


class SaveScreens:
    def __init__(self, context: Context, stack: Stack) -> None:
        self._context, self._store, self._stack = context, context.store, stack
        self._shown: Profile | None = None
        """The profile that the scenes on the stack were made for."""
        self._awaited: Destination | Mode | None = None
        """Where a practice copy was going when it had to ask for the saves."""

    def update(self) -> None:
        store, stack = self._store, self._stack
        if not store.ownership.may_play:
            self._shown = None
            if not isinstance(stack.top, TakeoverScreen):
                self._start_over(TakeoverScreen(self._context))
                stack.fade()
        elif self._shown is not store.profile:
            self._shown = store.profile
            self._begin()
        while store.repairs and store.ownership.owner:
            stack.go(Push(RepairSheet(store.repairs.pop(0))))

    def _begin(self) -> None:
        title, *named = routes.first_scenes(self._context, self._go_to)
        awaited, self._awaited = self._awaited, None
        self._start_over(title, *([] if awaited else named))
        if self._store.ownership.practice:
            return
        if awaited:
            self._stack.go(routes.go_to(self._context, awaited))
        if files := self._store.second_saves:
            self._stack.go(notice(words.TWO_SAVES, words.second_saves(files)))

    def _go_to(self, way: Destination | Mode) -> Transition | None:
        ownership = self._store.ownership
        if way in BEYOND_PRACTICE and ownership.practice:
            ownership.end_practice()
            if not ownership.owner:
                self._awaited = way
                return None
        return routes.go_to(self._context, way)

    def _start_over(self, *scenes: Scene) -> None:
        self._context.notices.clear()
        self._stack.start_over(*scenes)
