"""Checking in: who is here tonight, and what is on their sheet."""

from functools import partial

from pygame import FRect

from play.party import money, seats
from play.party.options import BeginEvening
from play.party.sheets import CheckIn
from play.party.standing import MOST_PLAYERS, Player
from scenes.common import chrome
from scenes.overlays.menu import confirm
from scenes.party.game_master import GameMaster
from scenes.party.players import add_player
from sprites.canvas import LEFT
from sprites.panels import Panel
from sprites.theme import BODY, INK, SEATS, SEPIA, STRONG, TOUCH, VELLUM
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Typed
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Scene
from ui.transition import Transition
from ui.widgets import Button, Pager
from words.common import labels
from words.party import ledger as ledger_words
from words.party import lobby as lobby_words
from words.party import sheets as words
from words.party import standings as standings_words

ROW = 84


class CheckInScreen(Scene):
    """Typing a sum asks for the purse of each player who is here, in turn."""

    def __init__(self, gm: GameMaster) -> None:
        self._gm, self._party, self._pager = gm, gm.party, Pager()

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent, Typed) and intent.text.isdecimal():
            return self._ask_in_turn([player.id for player in self._party.now.members], intent.text)
        return super().handle(intent)

    def draw(self, ui: Ui) -> None:
        canvas, party = ui.canvas, self._party
        tonight = ledger_words.evening(party.evening, party.evenings[-1], long=True)
        body = chrome.screen(
            ui,
            self._gm.context,
            words.CHECK_IN,
            aside=words.NEW_EVENING_BEGINS if party.evening_is_over else tonight,
        )
        sheet, foot = rows(body, REST, TOUCH)
        listing, bottom = rows(chrome.parchment(canvas, sheet), REST, TOUCH, gap=2)
        players = [player for player in party.now.players if not player.rival]
        across = 1 if canvas.portrait else 2
        down = max(1, int(listing.height / (TOUCH + 10)))
        hint, pages = columns(bottom, REST, 150) if len(players) > across * down else (bottom, bottom)
        shown = self._pager.show(ui, pages, len(players), across * down)
        listing.height = min(listing.height, ROW * down)
        for cell, index in zip(grid(listing, across, down, gap=4), shown, strict=False):
            self._draw_player(ui, cell, index, players[index])
        canvas.text(words.HOW, hint, BODY, SEPIA, wrap=True)
        widgets.buttons(ui, foot, self._buttons())

    def _buttons(self) -> list[Button]:
        gm, party = self._gm, self._party
        add = partial(add_player, gm) if len(party.now.members) < MOST_PLAYERS else None
        buttons = [Button("add_player", lobby_words.ADD_PLAYER, add)]
        if party.played_tonight and party.at_rest and not party.evening_is_over:
            question = standings_words.NEW_EVENING
            begin = partial(confirm, "begin_evening", question, partial(gm.attempt, BeginEvening()))
            buttons.append(Button("new_evening", question.yes, begin))
        return [*buttons, Button("done", labels.DONE, self._done, primary=True)]

    def _draw_player(self, ui: Ui, rect: FRect, index: int, player: Player) -> None:
        ui.canvas.panel(rect, Panel(SEATS[player.colour] if player.seated else VELLUM, INK, 9, 1.5))
        name, here, purse = columns(within(inset(rect, 4, 0), rect.width, TOUCH), REST, 62, 112, gap=4)
        ui.canvas.text(player.name, inset(name, 4, 0), STRONG.sized(21), INK, LEFT, elide=True)
        label, switch = words.HERE if player.seated else words.AWAY, partial(self._switch, player)
        widgets.button(ui, here, Button(f"here_{index}", label, switch, chosen=player.seated))
        holds, ask = words.to_write(self._party.now, player), partial(self._ask_in_turn, [player.id])
        widgets.button(ui, purse, Button(f"sheet_{index}", holds, ask, type=STRONG))

    def _switch(self, player: Player) -> None:
        come = CheckIn(player.id, player.gold, player.odd_coins, late=True)
        self._gm.attempt(seats.Leave(player.id) if player.seated else come)

    def _ask_in_turn(self, ids: list[int], text: str = "") -> Transition | None:
        now = self._party.now
        if (player := next((each for each in now.players if each.id in ids[:1]), None)) is None:
            return None

        def take(gold: int, odd_coins: int) -> Transition | None:
            done = self._gm.carries_out(CheckIn(player.id, gold, odd_coins, late=True))
            return self._ask_in_turn(ids[1:]) if done else None

        return self._gm.ask_sheet(words.sheet_of(player.name), take, money.on_sheet(now, player), text)

    def _done(self) -> Transition:
        if self._party.evening_is_over:
            self._gm.attempt(BeginEvening())
        return Pop()
