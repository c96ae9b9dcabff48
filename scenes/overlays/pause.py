"""The menu over a table."""

from scenes.common.context import Context
from scenes.overlays.menu import Menu
from scenes.overlays.settings import SettingsSheet
from ui.scene import Pop, Push
from ui.transition import Action
from ui.widgets import Button


class Pause(Menu):
    def __init__(self, context: Context, rules: Action, leave: Action) -> None:
        def buttons() -> list[Button]:
            helper = f"Odds helper: {'on' if context.settings.odds_helper else 'off'}"
            return [
                Button("Resume", Pop, primary=True),
                Button("How to play", rules),
                Button(helper, lambda: context.toggle("odds_helper"), key="Odds"),
                Button("Settings", lambda: Push(SettingsSheet(context))),
                Button("Fullscreen", context.toggle_fullscreen),
                Button("Leave the table", lambda: Pop(leave)),
            ]

        super().__init__("Paused", buttons)
