"""Setting a party's table: who plays, what, and for how much."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from play.free import STARTING_GOLD
from play.party.standing import FEWEST_PLAYERS, MOST_PLAYERS, Player
from play.party.state import Coin, Party
from play.profile import Mode
from play.typed import parse_name
from rules.catalogue import GAMES
from rules.machine import Refused
from scenes.common import cards, chrome
from scenes.common.context import Context
from scenes.house.odds import Evening
from scenes.house.screen import HouseRulesScreen
from scenes.overlays.entry import AmountPad, Keyboard
from scenes.overlays.menu import Menu
from scenes.overlays.settings import cycled
from scenes.party.ledger import LedgerScreen
from scenes.party.mode import party_table
from scenes.party.standings import Standings, seat_colour
from sprites import furniture
from sprites.canvas import LEFT
from sprites.panels import Panel
from sprites.theme import FELTS, HEADING, INK, SEATS, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.games import GAME_WORDS
from words.numbers import amount


class Lobby(Scene):
    def __init__(self, context: Context, party: Party) -> None:
        self._context, self._party = context, party
        context.profile.last_mode = Mode.PARTY
        self.resume()

    def resume(self) -> None:
        self._context.store.save_party(self._party)

    def _try(self, change: Callable[..., object], *args: object) -> None:
        try:
            change(*args)
        except Refused as error:
            self._context.tell(f"Not now: {error}.")
        self.resume()

    def _add(self) -> Transition | None:
        party = self._party

        def unseated(text: str) -> str:
            name = parse_name(text)
            party.check_seat(name)
            return name

        def ask_purse(name: str) -> Transition | None:
            known = party.now.named(name)
            join = partial(self._try, party.join, name)
            return Push(
                AmountPad(
                    f"Starting {party.coin}", join, 0, None, suggestion=known.gold if known else STARTING_GOLD
                )
            )

        return Push(
            Keyboard("The character's name", unseated, ask_purse, f"Player {len(party.now.players) + 1}")
        )

    def _edit(self, name: str) -> Transition | None:
        party = self._party

        def buttons() -> list[Button]:
            player = party.now.named(name)
            assert player is not None
            pad = partial(
                AmountPad,
                "New purse",
                partial(self._try, party.adjust, player),
                0,
                None,
                suggestion=player.gold,
            )
            return [
                Button("Set purse", lambda: Push(pad()), f"Now {amount(player.gold)} {party.coin}"),
                Button("Colour", partial(self._try, party.recolour, player), list(SEATS)[player.colour]),
                Button("Leave the table", partial(Pop, partial(self._try, party.leave, player))),
                Button("Done", Pop, primary=True),
            ]

        return Push(Menu(name, buttons))

    def _limits(self) -> Transition | None:
        party = self._party

        def ask(title: str, take: Callable[[int], None], least: int, now: int) -> Transition | None:
            return Push(AmountPad(title, take, least, None, suggestion=now))

        def buttons() -> list[Button]:
            lowest = partial(
                ask, "Lowest bet", lambda n: self._try(party.set_limits, n, party.most), 1, party.least
            )
            highest = partial(
                ask,
                "Highest bet",
                lambda n: self._try(party.set_limits, party.least, n or None),
                0,
                party.most or 0,
            )
            return [
                Button("Lowest bet", lowest, amount(party.least)),
                Button("Highest bet", highest, amount(party.most) if party.most else "No limit"),
                Button("Done", Pop, primary=True),
            ]

        return Push(Menu("Table limits", buttons, "A highest bet of 0 means no limit."))

    def _next_game(self) -> None:
        self._try(self._party.change_game, cycled(list(GAMES), self._party.game, 1))

    def _options(self) -> list[Button]:
        party, context = self._party, self._context
        evening = Evening(max(FEWEST_PLAYERS, len(party.now.seated)), party.least, party.coin, party.name)
        limits = (
            f"{amount(party.least)} to {amount(party.most)}"
            if party.most
            else f"{amount(party.least)} and up"
        )
        return [
            Button("Game", self._next_game, GAME_WORDS[party.game].name),
            Button(
                "Coin",
                lambda: self._try(setattr, party, "coin", cycled(list(Coin), party.coin, 1)),
                party.coin.title(),
            ),
            Button("Limits", self._limits, limits),
            Button("House rules", lambda: Push(HouseRulesScreen(context, party, evening)), "And real dice"),
            Button("Ledger", lambda: Push(LedgerScreen(context, party)), "Every coin"),
            Button("Results", lambda: Push(Standings(context, party)), "For the sheets"),
        ]

    def draw(self, ui: Ui) -> None:
        canvas, party = ui.canvas, self._party
        body = chrome.screen(ui, self._context, party.name, aside=f"Round {party.now.number}")
        felt, side = (
            rows(body, REST, 226) if canvas.portrait else columns(body, REST, body.width * 0.46, gap=10)
        )
        canvas.panel(felt, Panel(FELTS["red"], INK, 16, texture="weave"))
        furniture.rail(canvas, felt)
        seated = party.now.seated
        seats = grid(inset(felt, 18), 2, MOST_PLAYERS // 2, gap=9)
        for cell, player in zip(seats, seated, strict=False):
            self._draw_player(ui, cell, player)
        for cell in seats[len(seated) + 1 :]:
            canvas.panel(cell, Panel(INK, None, 9, opacity=60))
        if len(seated) < MOST_PLAYERS:
            widgets.button(ui, seats[len(seated)], Button("Add a player", self._add, primary=not party.ready))
        options, foot = rows(side, REST, TOUCH + 12, gap=9)
        if options.height > 300:
            picture, options = rows(options, REST, 176, gap=9)
            words = cards.card(
                ui, picture, Control("Card", picture, self._next_game), party.game, self._context.sounds, 34
            )
            canvas.text(GAME_WORDS[party.game].name, words, HEADING.sized(27), WINE)
        for cell, spec in zip(grid(options, 2, 3, gap=7), self._options(), strict=True):
            widgets.button(ui, cell, spec)
        play = Button("To the table", lambda: Push(party_table(self._context, party)), primary=True)
        widgets.button(
            ui, foot, play if party.ready else Button(play.label, None, f"Needs {FEWEST_PLAYERS} players")
        )

    def _draw_player(self, ui: Ui, rect: FRect, player: Player) -> None:
        look = ui.offer(Control(f"Player {player.name}", rect, partial(self._edit, player.name)))
        rect = rect.move(0, 2 if look.pressed else -2 if look.hovered else 0)
        widgets.ring(ui.canvas, rect, look)
        ui.canvas.panel(rect, Panel(seat_colour(player), INK, 9, 1.6, 3.6))
        name, gold = rows(within(inset(rect, 9, 5), rect.width, 60), REST, REST, gap=0)
        ui.canvas.text(player.name, name, STRONG.sized(26), INK, LEFT, elide=True)
        ui.canvas.text(f"{amount(player.gold)} {self._party.coin}", gold, STRONG, INK, LEFT)
        if rect.height > 110:
            furniture.pile(ui.canvas, (rect.right - 46, rect.bottom - 26), player.gold, 0.9)
