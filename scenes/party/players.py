"""Seating a player, and all that can be done to one who is seated."""

from functools import partial

from play.free import STARTING_GOLD
from play.party import money as money_commands
from play.party import seats
from play.party.coins import Coin
from scenes.overlays.menu import Menu, closing, confirm
from scenes.party import purses
from scenes.party.game_master import GameMaster
from scenes.party.skill import SkillSheet
from ui.scene import Pop, Push
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.party import lobby as words
from words.party import money, powers


def add_player(gm: GameMaster) -> Transition:
    party = gm.party

    def ask_purse(name: str) -> Transition:
        def join(gold: int, odd_coins: int) -> None:
            gm.attempt(seats.Join(name, gold, odd_coins))

        known = party.now.named(name)
        copper = money_commands.on_sheet(party.now, known) if known else STARTING_GOLD * Coin.GOLD.worth
        return gm.ask_sheet(words.starting_purse(name), join, copper)

    suggestion = words.suggested_player(len(party.now.players) + 1)
    return gm.ask_name(words.NAME_PLAYER, ask_purse, suggestion, partial(seats.check_seat, party))


def player_menu(gm: GameMaster, id_: int) -> Transition:
    party = gm.party

    def rename() -> Transition:
        name, check = party.now.player(id_).name, partial(seats.check_name, party, id_)
        return gm.ask_name(words.NAME_PLAYER, lambda new: gm.attempt(seats.Rename(id_, new)), name, check)

    def buttons() -> list[Button]:
        now, done = party.now, Button("done", labels.DONE, Pop, primary=True)
        if (player := next((each for each in now.members if each.id == id_), None)) is None:
            return [done]  # the game master's link has undone their joining
        question = words.unseating(player.name, player.means, now.coin)
        leave = partial(confirm, "confirm_leave", question, partial(gm.attempt, seats.Leave(id_)))
        place = words.seat_number(now.members.index(player) + 1, len(now.members))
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
            done,
        ]

    return Push(Menu(party.now.player(id_).name, buttons))
