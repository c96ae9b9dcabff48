"""Who at a party rolls real dice."""

from dataclasses import replace
from functools import partial

from play.party.command import Command
from play.party.options import SetOwnDice, SetRealDice
from scenes.overlays.menu import Menu
from scenes.party.game_master import GameMaster
from sprites.theme import STRONG
from ui.scene import Pop, Push
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.house.screen import REAL_DICE
from words.party import powers as words


def real_dice_menu(gm: GameMaster) -> Transition:
    def switch(id_: str, whose: str, real: bool, command: Command) -> Button:
        return Button(
            id_, whose, partial(gm.attempt, command), words.dice_kind(real), chosen=real, type=STRONG
        )

    def buttons() -> list[Button]:
        now = gm.party.now
        table, own = now.real_dice, {player: now.rolls_real_dice(player) for player in now.members}
        return [
            switch(
                "real_players",
                words.EVERYONE,
                table.players,
                SetRealDice(replace(table, players=not table.players)),
            ),
            switch(
                "real_house", words.THE_HOUSE, table.house, SetRealDice(replace(table, house=not table.house))
            ),
            *(
                switch(f"seat_{seat}", player.name, real, SetOwnDice(player.id, not real))
                for seat, (player, real) in enumerate(own.items())
            ),
            Button("done", labels.DONE, Pop, primary=True),
        ]

    return Push(Menu(REAL_DICE, buttons))
