"""Setting a party's table: who plays, what, and for how much."""

from functools import partial

from pygame import FRect

from play.party import options
from play.party.standing import MOST_PLAYERS, Player
from rules.catalogue import GAMES
from scenes.common import chrome, gaming_table, room
from scenes.overlays.settings import cycled
from scenes.party import files, players, powers
from scenes.party.cash_out import CashOutScreen
from scenes.party.chat import resume_chat
from scenes.party.check_in import CheckInScreen
from scenes.party.game_master import GameMaster
from scenes.party.invite import invite
from scenes.party.ledger import LedgerScreen
from scenes.party.options import coin_menu, house_rules, limits_menu
from scenes.party.standings import Standings
from scenes.party.story.hub import SceneScreen
from scenes.party.table import party_table
from sprites import furniture
from sprites.canvas import LEFT
from sprites.panels import Panel
from sprites.theme import FELTS, INK, SEATS, STRONG, TOUCH
from ui import widgets
from ui.controls import Control, Ui
from ui.intents import Intent, Key
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common.labels import short_name
from words.games import GAME_WORDS
from words.house import screen as house_words
from words.party import invite as invite_words
from words.party import ledger as ledger_words
from words.party import lobby as words
from words.party import scene as scene_words
from words.party import sheets as sheet_words
from words.party import standings as standings_words

FELT_HEIGHT = 236


class Lobby(Scene):
    def __init__(self, gm: GameMaster) -> None:
        self._gm, self._context, self._party = gm, gm.context, gm.party
        resume_chat(gm)

    def handle(self, intent: Intent) -> Transition | None:
        if intent is Key.UNDO:
            powers.undo(self._gm)
        return super().handle(intent)

    def _next_game(self) -> None:
        self._gm.attempt(options.ChangeGame(cycled(list(GAMES), self._party.game, 1)))

    def _options(self) -> list[Button]:
        gm, now = self._gm, self._party.now
        later = now.in_force.house != now.rules.house or any(
            p.round and p.round.terms.rules != now.rules.house for p in now.playing
        )
        rules_note = words.FROM_NEXT_ROUND if later else words.HOUSE_RULES_NOTE
        return [
            Button(
                "check_in", sheet_words.CHECK_IN, lambda: Push(CheckInScreen(gm)), sheet_words.CHECK_IN_NOTE
            ),
            Button("scene", scene_words.TITLE, lambda: Push(SceneScreen(gm)), scene_words.in_brief(now)),
            Button(
                "cash_out", sheet_words.CASH_OUT, lambda: Push(CashOutScreen(gm)), sheet_words.CASH_OUT_NOTE
            ),
            Button("game", words.GAME, self._next_game, short_name(now.game), repeats=True),
            Button(
                "limits",
                words.LIMITS,
                partial(limits_menu, gm),
                words.limits(now.rules.least, now.rules.most),
            ),
            Button("house_rules", house_words.TITLE, partial(house_rules, gm), rules_note),
            Button("coin", words.COIN, partial(coin_menu, gm), now.coin.title()),
            Button("ledger", ledger_words.LEDGER, lambda: Push(LedgerScreen(gm)), words.LEDGER_NOTE),
            Button("standings", standings_words.STANDINGS, lambda: Push(Standings(gm)), words.STANDINGS_NOTE),
        ]

    def draw(self, ui: Ui) -> None:
        canvas, party = ui.canvas, self._party
        body = chrome.in_the_room(
            ui, self._context, room.PARTY_NIGHT, party.name, aside=words.where_we_are(party)
        )
        felt, side = (
            rows(body, REST, 226) if canvas.portrait else columns(body, REST, body.width * 0.46, gap=10)
        )
        felt = felt.clip(felt.move(0, max(0, felt.height - FELT_HEIGHT)))
        canvas.panel(felt, Panel(FELTS["red"], INK, 16, texture="weave"))
        furniture.rail(canvas, felt)
        seated = party.now.members
        seats = grid(inset(felt, 18), 2, MOST_PLAYERS // 2, gap=9)
        for seat, player in enumerate(seated):
            self._draw_player(ui, seats[seat], seat, player)
        for cell in seats[len(seated) + 1 :]:
            canvas.panel(cell, Panel(INK, None, 9, opacity=60))
        if len(seated) < MOST_PLAYERS:
            add = Button(
                "add_player", words.ADD_PLAYER, partial(players.add_player, self._gm), primary=not party.ready
            )
            widgets.button(ui, seats[len(seated)], add)
        buttons, foot = rows(side, REST, TOUCH + 12, gap=9)
        if buttons.height > 300:
            picture, buttons = rows(buttons, REST, 176, gap=9)
            widgets.ring(canvas, picture, ui.offer(Control("game_card", picture, self._next_game)))
            ui.explain(picture, GAME_WORDS[party.game].name, GAME_WORDS[party.game].pitch)
            view = gaming_table.table_view(picture.move(0, 16))
            gaming_table.draw_table(canvas, view, party.game)
        for cell, spec in zip(grid(buttons, 3, 3, gap=7), self._options(), strict=True):
            widgets.button(ui, cell, spec)
        play = Button("to_table", words.TO_TABLE, lambda: Push(party_table(self._gm)), primary=True)
        if not party.ready:
            play = Button(play.id, play.label, None, words.TOO_FEW)
        more, phones, onward = grid(foot, 3, gap=7)
        widgets.button(
            ui, phones, Button("invite", invite_words.INVITE, partial(invite, self._gm), invite_words.NOTE)
        )
        widgets.button(
            ui,
            more,
            Button("this_party", words.THIS_PARTY, partial(files.file_menu, self._gm), words.THIS_PARTY_NOTE),
        )
        widgets.button(ui, onward, play)

    def _draw_player(self, ui: Ui, rect: FRect, seat: int, player: Player) -> None:
        look = ui.offer(Control(f"seat_{seat}", rect, partial(players.player_menu, self._gm, player.id)))
        rect = rect.move(0, look.shift)
        widgets.ring(ui.canvas, rect, look)
        ui.canvas.panel(rect, Panel(SEATS[player.colour], INK, 9, 1.6, 3.6))
        name, gold = rows(within(inset(rect, 9, 5), rect.width, 60), REST, REST, gap=0)
        ui.canvas.text(player.name, name, STRONG.sized(26), INK, LEFT, elide=True)
        ui.canvas.text(words.holding(player, self._party), gold, STRONG, INK, LEFT, elide=True)
        if rect.height > 110:
            furniture.pile(ui.canvas, (rect.right - 46, rect.bottom - 26), player.gold, 0.9)
