"""The menu over a table."""

from scenes.common.context import Context
from scenes.overlays.menu import Menu, closing
from scenes.overlays.settings import SettingsSheet
from ui.intents import Intent, Key
from ui.scene import Pop, Push
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import labels
from words.overlays import menus
from words.overlays import settings as settings_words


class Pause(Menu):
    def __init__(self, context: Context, rules: Action, leave: Action) -> None:
        def buttons() -> list[Button]:
            helper = menus.odds_helper(context.settings.odds_helper)
            return [
                Button("resume", menus.RESUME, Pop, primary=True),
                Button("rules", menus.HOW_TO_PLAY, rules),
                Button("odds", helper, lambda: context.toggle("odds_helper")),
                Button("settings", settings_words.TITLE, lambda: Push(SettingsSheet(context))),
                Button("fullscreen", settings_words.FULLSCREEN, context.toggle_fullscreen),
                Button("leave_table", labels.LEAVE_TABLE, closing(leave)),
            ]

        super().__init__(menus.PAUSED, buttons)

    def handle(self, intent: Intent) -> Transition | None:
        return Pop() if intent is Key.MENU else super().handle(intent)
