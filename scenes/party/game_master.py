"""What every screen of a party needs: to try a change, and to ask for a player or a sum."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from play.party.coins import parse_money
from play.party.standing import Player
from play.party.state import Party
from rules.machine import Refused
from scenes.common.context import Context
from scenes.overlays.entry import MoneyPad
from scenes.overlays.menu import Menu, closing
from sprites.theme import STRONG
from ui.scene import Push
from ui.transition import Transition
from ui.widgets import Button
from words.party import money, powers


@dataclass(frozen=True)
class GameMaster:
    context: Context
    party: Party

    def attempt(self, change: Callable[..., object], *arguments: Any) -> None:
        """Call `change` with the party and the arguments. If it is refused, say why."""
        try:
            change(self.party, *arguments)
        except Refused as error:
            self.context.sounds.play("refuse")
            self.context.tell(powers.not_now(error))

    def file_name(self, what: str) -> str:
        stem = re.sub(r"[^a-z0-9]+", "-", self.party.name.lower()).strip("-")
        return "-".join(filter(None, ("tavern-dice", stem, what)))

    def ask_who(
        self,
        title: str,
        take: Callable[[int], Transition | None],
        players: Iterable[Player] | None = None,
        note: Callable[[Player], str] | None = None,
    ) -> Transition:
        note = note or (lambda player: money.coins(player.gold, self.party.now.coin))
        buttons = [
            Button(f"seat_{seat}", p.name, closing(partial(take, p.id)), note(p), seat == 0, type=STRONG)
            for seat, p in enumerate(self.party.now.seated if players is None else players)
        ]
        return Push(Menu(title, lambda: buttons))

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

    def parse_sum(self, least: int, most: int | None, text: str) -> int:
        coin = self.party.now.coin
        gold = parse_money(text, coin, least)
        if most is not None and gold > most:
            raise Refused(powers.too_much(most, coin))
        return gold
