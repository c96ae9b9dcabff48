"""Setting a party's table: who plays, what, and for how much."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from play.free import STARTING_GOLD
from play.party.standing import FEWEST_PLAYERS, MOST_PLAYERS, Player
from play.party.state import Coin, Party
from play.typed import parse_name
from rules.catalogue import GAMES
from rules.machine import Refused
from scenes.common import chrome, gaming_table, room
from scenes.common.context import Context
from scenes.house.odds import Evening
from scenes.house.screen import HouseRulesScreen
from scenes.overlays.entry import AmountPad, Keyboard
from scenes.overlays.menu import Menu, closing
from scenes.overlays.settings import cycled
from scenes.party.ledger import LedgerScreen
from scenes.party.mode import party_table
from scenes.party.standings import Standings, seat_colour
from sprites import furniture
from sprites.canvas import LEFT
from sprites.panels import Panel
from sprites.theme import FELTS, INK, SEATS, STRONG, TOUCH
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words import house as house_words
from words import labels
from words import party as party_words
from words.games import GAME_WORDS
from words.numbers import amount

FELT_HEIGHT = 236


class Lobby(Scene):
    def __init__(self, context: Context, party: Party) -> None:
        self._context, self._party = context, party

    def _try(self, change: Callable[..., object], *args: object) -> None:
        try:
            change(*args)
        except Refused as error:
            self._context.tell(party_words.not_now(error))

    def _add(self) -> Transition | None:
        party = self._party

        def unseated(text: str) -> str:
            name = parse_name(text)
            party.check_seat(name)
            return name

        def ask_purse(name: str) -> Transition | None:
            known = party.now.named(name)
            join = partial(self._try, party.join, name)
            gold = known.gold if known else STARTING_GOLD
            return Push(AmountPad(party_words.starting_purse(party.coin), join, 0, None, suggestion=gold))

        suggestion = party_words.suggested_player(len(party.now.players) + 1)
        return Push(Keyboard(party_words.NAME_PLAYER, unseated, ask_purse, suggestion))

    def _edit(self, name: str) -> Transition | None:
        party = self._party

        def buttons() -> list[Button]:
            player = party.now.named(name)
            assert player is not None
            pad = partial(
                AmountPad,
                party_words.NEW_PURSE,
                partial(self._try, party.adjust, player),
                0,
                None,
                suggestion=player.gold,
            )
            return [
                Button(
                    "set_purse",
                    party_words.SET_PURSE,
                    lambda: Push(pad()),
                    party_words.purse_now(player.gold, party.coin),
                ),
                Button(
                    "colour",
                    party_words.COLOUR,
                    partial(self._try, party.recolour, player),
                    list(SEATS)[player.colour],
                ),
                Button("leave_table", labels.LEAVE_TABLE, closing(partial(self._try, party.leave, player))),
                Button("done", labels.DONE, Pop, primary=True),
            ]

        return Push(Menu(name, buttons))

    def _limits(self) -> Transition | None:
        party = self._party

        def ask(title: str, take: Callable[[int], None], least: int, now: int) -> Transition | None:
            return Push(AmountPad(title, take, least, None, suggestion=now))

        def buttons() -> list[Button]:
            lowest = partial(
                ask,
                party_words.LOWEST_BET,
                lambda n: self._try(party.set_limits, n, party.most),
                1,
                party.least,
            )
            highest = partial(
                ask,
                party_words.HIGHEST_BET,
                lambda n: self._try(party.set_limits, party.least, n or None),
                0,
                party.most or 0,
            )
            return [
                Button("lowest_bet", party_words.LOWEST_BET, lowest, amount(party.least)),
                Button(
                    "highest_bet",
                    party_words.HIGHEST_BET,
                    highest,
                    amount(party.most) if party.most else party_words.NO_LIMIT,
                ),
                Button("done", labels.DONE, Pop, primary=True),
            ]

        return Push(Menu(party_words.TABLE_LIMITS, buttons, party_words.LIMITS_HINT))

    def _next_game(self) -> None:
        self._try(self._party.change_game, cycled(list(GAMES), self._party.game, 1))

    def _options(self) -> list[Button]:
        party, context = self._party, self._context
        evening = Evening(
            max(FEWEST_PLAYERS, len(party.now.seated)), party.least, party.coin, party.name, party.most
        )
        limits = party_words.limits(party.least, party.most)
        return [
            Button("game", party_words.GAME, self._next_game, GAME_WORDS[party.game].name),
            Button(
                "coin",
                party_words.COIN,
                lambda: self._try(setattr, party, "coin", cycled(list(Coin), party.coin, 1)),
                party.coin.title(),
            ),
            Button("limits", party_words.LIMITS, self._limits, limits),
            Button(
                "house_rules",
                house_words.TITLE,
                lambda: Push(HouseRulesScreen(context, party, evening)),
                party_words.HOUSE_RULES_NOTE,
            ),
            Button(
                "ledger",
                party_words.LEDGER,
                lambda: Push(LedgerScreen(context, party)),
                party_words.LEDGER_NOTE,
            ),
            Button(
                "results", labels.RESULTS, lambda: Push(Standings(context, party)), party_words.RESULTS_NOTE
            ),
        ]

    def draw(self, ui: Ui) -> None:
        canvas, party = ui.canvas, self._party
        body = chrome.in_the_room(
            ui, self._context, room.PARTY_NIGHT, party.name, aside=party_words.round_number(party.now.number)
        )
        felt, side = (
            rows(body, REST, 226) if canvas.portrait else columns(body, REST, body.width * 0.46, gap=10)
        )
        felt = felt.clip(felt.move(0, max(0, felt.height - FELT_HEIGHT)))
        canvas.panel(felt, Panel(FELTS["red"], INK, 16, texture="weave"))
        furniture.rail(canvas, felt)
        seated = party.now.seated
        seats = grid(inset(felt, 18), 2, MOST_PLAYERS // 2, gap=9)
        for seat, player in enumerate(seated):
            self._draw_player(ui, seats[seat], seat, player)
        for cell in seats[len(seated) + 1 :]:
            canvas.panel(cell, Panel(INK, None, 9, opacity=60))
        if len(seated) < MOST_PLAYERS:
            add = Button("add_player", party_words.ADD_PLAYER, self._add, primary=not party.ready)
            widgets.button(ui, seats[len(seated)], add)
        options, foot = rows(side, REST, TOUCH + 12, gap=9)
        if options.height > 300:
            picture, options = rows(options, REST, 176, gap=9)
            widgets.ring(canvas, picture, ui.offer(Control("game_card", picture, self._next_game)))
            ui.explain(picture, GAME_WORDS[party.game].name, GAME_WORDS[party.game].pitch)
            view = gaming_table.table_view(picture.move(0, 16))
            gaming_table.draw_table(canvas, view, party.game, self._context.sounds)
        for cell, spec in zip(grid(options, 2, 3, gap=7), self._options(), strict=True):
            widgets.button(ui, cell, spec)
        play = Button(
            "to_table", party_words.TO_TABLE, lambda: Push(party_table(self._context, party)), primary=True
        )
        if not party.ready:
            play = Button(play.id, play.label, None, party_words.TOO_FEW)
        widgets.button(ui, foot, play)

    def _draw_player(self, ui: Ui, rect: FRect, seat: int, player: Player) -> None:
        look = ui.offer(Control(f"seat_{seat}", rect, partial(self._edit, player.name)))
        rect = rect.move(0, look.shift)
        widgets.ring(ui.canvas, rect, look)
        ui.canvas.panel(rect, Panel(seat_colour(player), INK, 9, 1.6, 3.6))
        name, gold = rows(within(inset(rect, 9, 5), rect.width, 60), REST, REST, gap=0)
        ui.canvas.text(player.name, name, STRONG.sized(26), INK, LEFT, elide=True)
        ui.canvas.text(party_words.purse(player.gold, self._party.coin), gold, STRONG, INK, LEFT)
        if rect.height > 110:
            furniture.pile(ui.canvas, (rect.right - 46, rect.bottom - 26), player.gold, 0.9)
