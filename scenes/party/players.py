"""Seating a player, and all that can be done to one who is seated."""

from collections.abc import Callable
from functools import partial

from play.free import STARTING_GOLD
from play.party import seats
from play.party.coins import Coin
from play.party.refusal import Refusal
from play.typed import parse_name
from rules.machine import Refused
from scenes.overlays.entry import Keyboard
from scenes.overlays.menu import Menu, closing, confirm
from scenes.party import purses
from scenes.party.game_master import GameMaster
from scenes.party.skill import SkillSheet
from ui.scene import Pop, Push
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.party import lobby as words
from words.party import money, powers, refusals


def _checked(text: str, check: Callable[[str], None]) -> str:
    """The name, or else the reason that the keyboard shows."""
    try:
        check(name := parse_name(text))
    except Refusal as refusal:
        raise Refused(refusals.reason(refusal)) from None
    return name


def add_player(gm: GameMaster) -> Transition:
    party = gm.party

    def unseated(text: str) -> str:
        return _checked(text, partial(seats.check_seat, party))

    def ask_purse(name: str) -> Transition:
        known = party.now.named(name)
        gold = known.gold if known else STARTING_GOLD * Coin.GOLD.worth // party.now.coin.worth
        return gm.ask_sum(words.starting_purse(name), lambda gold: gm.attempt(seats.Join(name, gold)), gold)

    return Push(
        Keyboard(words.NAME_PLAYER, unseated, ask_purse, words.suggested_player(len(party.now.players) + 1))
    )


def player_menu(gm: GameMaster, id_: int) -> Transition:
    party = gm.party

    def free(text: str) -> str:
        return _checked(text, partial(seats.check_name, party, id_))

    def rename() -> Transition:
        return Push(
            Keyboard(
                words.NAME_PLAYER,
                free,
                lambda name: gm.attempt(seats.Rename(id_, name)),
                party.now.player(id_).name,
            )
        )

    def buttons() -> list[Button]:
        now, player = party.now, party.now.player(id_)
        question = words.unseating(player.name, player.gold + (player.wager or 0), now.coin)
        leave = partial(confirm, "confirm_leave", question, partial(gm.attempt, seats.Leave(id_)))
        place = words.seat_number(now.seated.index(player) + 1, len(now.seated))
        pay = partial(purses.move_gold, gm, id_) if party.ready else None
        return [
            Button(
                "set_purse",
                powers.ADJUST_PURSE,
                partial(purses.adjust_purse, gm, id_),
                money.coins(player.gold, now.coin),
            ),
            Button("move_gold", powers.MOVE_GOLD, pay),
            Button("skill", powers.SKILL, lambda: Push(SkillSheet(gm, id_)), powers.skill(party, player)),
            Button("rename", words.RENAME, closing(rename)),
            Button(
                "move_up", words.EARLIER, partial(gm.attempt, seats.MoveSeat(id_, -1)), place, repeats=True
            ),
            Button(
                "move_down",
                words.LATER_SEAT,
                partial(gm.attempt, seats.MoveSeat(id_, 1)),
                place,
                repeats=True,
            ),
            Button(
                "colour", words.COLOUR, partial(gm.attempt, seats.Recolour(id_)), words.COLOURS[player.colour]
            ),
            Button("leave_table", labels.LEAVE_TABLE, closing(leave)),
            Button("done", labels.DONE, Pop, primary=True),
        ]

    return Push(Menu(party.now.player(id_).name, buttons))
