"""What every screen of a party needs: to try a change, and to ask for a player or a sum."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from chat.channel import Channel
from play.party.apply import apply
from play.party.coins import parse_copper, parse_money
from play.party.command import MASTER, Command
from play.party.refusal import Refusal
from play.party.standing import Player
from play.party.state import Party
from play.typed import parse_name
from rules.machine import Refused
from scenes.common.context import Context
from scenes.overlays.entry import Keyboard, MoneyPad
from scenes.overlays.menu import Menu, closing
from sprites.theme import STRONG
from ui.scene import Pop, Push
from ui.transition import Transition
from ui.widgets import Button
from words.party import money, powers, refusals, sheets, standings

if TYPE_CHECKING:
    from remote.host import Host


@dataclass(frozen=True)
class GameMaster:
    context: Context
    party: Party

    @property
    def host(self) -> "Host | None":
        """The server for this party's phones, while they are invited."""
        host = self.context.host
        return host if host and host.party is self.party else None

    @property
    def chat(self) -> Channel | None:
        chat = self.context.chat
        return chat if chat and chat.party is self.party else None

    @property
    def on_phones(self) -> frozenset[int]:
        """The ids of the players whose seats are held by phones, connected or not."""
        return self.host.seating.held if self.host else frozenset()

    @property
    def connected(self) -> frozenset[int]:
        return self.host.connected if self.host else frozenset()

    def attempt(self, command: Command) -> None:
        """Give the command. If it is refused, say why."""
        self.carries_out(command)

    def carries_out(self, command: Command) -> bool:
        try:
            apply(self.party, MASTER, command)
        except Refusal as refusal:
            self.context.sounds.play("refuse")
            self.context.tell(refusals.refused(refusal))
            return False
        return True

    def attempt_and_close(self, command: Command) -> Transition | None:
        """A sheet stays open if its command is refused."""
        return Pop() if self.carries_out(command) else None

    def copy(self, text: str) -> None:
        self.context.tell(standings.COPIED if self.context.system.copy(text) else standings.NO_CLIPBOARD)

    def file_name(self, what: str) -> str:
        stem = re.sub(r"[^a-z0-9]+", "-", self.party.name.lower()).strip("-")
        return "-".join(filter(None, ("tavern-dice", stem, what)))

    def ask_who(
        self,
        title: str,
        take: Callable[[int], Transition | None],
        players: Iterable[Player] | None = None,
        note: Callable[[Player], str] | None = None,
    ) -> Transition | None:
        note = note or (lambda player: money.coins(player.gold, self.party.now.coin))
        buttons = [
            Button(f"seat_{seat}", p.name, closing(partial(take, p.id)), note(p), seat == 0, type=STRONG)
            for seat, p in enumerate(self.party.now.seated if players is None else players)
        ]
        return Push(Menu(title, lambda: buttons)) if buttons else None

    def ask_sum(
        self,
        title: str,
        take: Callable[[int], Transition | None],
        suggestion: int | None,
        least: int = 0,
        most: int | None = None,
    ) -> Transition:
        parse, say = partial(self.parse_sum, least, most), partial(powers.amount_hint, self.party.now.coin)
        return Push(MoneyPad(title, parse, say, take, suggestion=suggestion))

    def ask_name(
        self,
        title: str,
        take: Callable[[str], Transition | None],
        suggestion: str = "",
        check: Callable[[str], None] = lambda name: None,
    ) -> Transition:
        """The keyboard shows any `Refusal` that `check` raises."""

        def checked(text: str) -> str:
            try:
                check(name := parse_name(text))
            except Refusal as refusal:
                raise Refused(refusals.reason(refusal)) from None
            return name

        return Push(Keyboard(title, checked, take, suggestion))

    def ask_sheet(
        self, title: str, take: Callable[[int, int], Transition | None], copper: int, text: str = ""
    ) -> Transition:
        """Ask for what is on a character sheet. `take` is given the purse, and the odd coins in copper."""
        now = self.party.now
        written = money.on_a_sheet(copper) if copper % now.coin.worth else copper // now.coin.worth
        return Push(
            MoneyPad(
                title,
                partial(parse_copper, coin=now.coin),
                partial(sheets.purse_hint, now),
                lambda sum_: take(*divmod(sum_, now.coin.worth)),
                text,
                None if text else written,
            )
        )

    def parse_sum(self, least: int, most: int | None, text: str) -> int:
        coin = self.party.now.coin
        gold = parse_money(text, coin, least)
        if most is not None and gold > most:
            raise Refused(powers.too_much(most, coin))
        return gold
