"""The menu over a table."""

from scenes.overlays.menu import Menu
from scenes.overlays.settings import SettingsSheet
from scenes.tavern import Tavern
from ui.scene import Action, Pop, Push
from ui.widgets import Button


class Pause(Menu):
    def __init__(self, tavern: Tavern, rules: Action, leave: Action) -> None:
        def buttons() -> list[Button]:
            helper = f"Odds helper: {'on' if tavern.settings.odds_helper else 'off'}"
            return [
                Button("Resume", Pop, primary=True),
                Button("How to play", rules),
                Button(helper, lambda: tavern.toggle("odds_helper"), key="Odds"),
                Button("Settings", lambda: Push(SettingsSheet(tavern))),
                Button("Fullscreen", tavern.toggle_fullscreen),
                Button("Leave the table", lambda: Pop(leave)),
            ]

        super().__init__("Paused", buttons)
