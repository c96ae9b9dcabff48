"""One player's card, which opens from their purse at the table: all that is often done for them."""

from functools import partial
from math import ceil

from play.party import corrections
from play.party.options import SetOwnDice
from play.party.standing import Player
from play.party.story import crooked
from play.party.story.rulings import Sentence
from play.party.story.values import Ruling
from scenes.overlays.menu import closing_button
from scenes.party import purses
from scenes.party.corrections import correct, offer_die
from scenes.party.game_master import GameMaster
from scenes.party.skill import SkillSheet
from scenes.party.story import things
from scenes.party.story.checks import CallOutSheet
from sprites.canvas import LEFT
from sprites.theme import BODY, INK, STRONG
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, grid, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.party import money, rulings, sheets
from words.party import powers as words
from words.party import scene as scene_words

MOST_DICE, DIE_SIZE, ROW = 8, 56, 56


class PlayerCard(Scene):
    overlay = True

    def __init__(self, gm: GameMaster, id_: int) -> None:
        self._gm, self._id = gm, id_

    @property
    def _player(self) -> Player | None:
        return next((player for player in self._gm.party.now.members if player.id == self._id), None)

    def update(self, seconds: float) -> Transition | None:
        return None if self._player else Pop()

    def draw(self, ui: Ui) -> None:
        canvas, now, player = ui.canvas, self._gm.party.now, self._player
        assert player is not None
        dice = corrections.dice_of(corrections.correctable(player))[-MOST_DICE:] if player.round else []
        across = 2 if canvas.portrait else 4
        dice_down, buttons = ceil(len(dice) / (2 * across)), self._buttons(player)
        down = len(buttons) // across
        body = widgets.sheet(ui, player.name, 620, 124 + DIE_SIZE * dice_down + ROW * down)
        text, shown, foot = rows(body, 42, REST, ROW * down - 6, gap=4)
        said = [
            money.coins(player.gold, now.coin) + ".",
            *sheets.besides(now, player),
            words.TAP_A_DIE * bool(dice),
        ]
        canvas.text(" ".join(said), text, BODY, INK, LEFT, wrap=True, elide=True)
        wide = min(len(dice), 2 * across)
        cells = grid(within(shown, DIE_SIZE * wide, shown.height), wide, dice_down, gap=4) if dice else []
        for index, (cell, die) in enumerate(zip(cells, dice, strict=False)):
            offer_die(ui, cell, f"die_{index}", self._gm, player, die, primary=False)
        for cell, button in zip(grid(foot, across, down), buttons, strict=True):
            widgets.button(ui, cell, button)

    def _buttons(self, player: Player) -> list[Button]:
        gm, now, id_ = self._gm, self._gm.party.now, player.id
        real, played = now.rolls_real_dice(player), any(each.round for each in now.players)
        mend = closing_button(
            "correct",
            words.CORRECT_ROUND,
            partial(correct, gm, id_),
            why_not="" if played else words.NO_ROUND,
        )
        if now.is_banned(player):
            mend = closing_button(
                "lift_ban", rulings.LIFT_BAN, partial(gm.attempt, Sentence(id_, Ruling.PARDON))
            )
        looked = "" if crooked.may_call_out(now, player) else scene_words.CALLED_OUT
        return [
            closing_button("set_purse", words.ADJUST_PURSE, partial(purses.adjust_purse, gm, id_)),
            closing_button("move_gold", words.MOVE_GOLD, partial(purses.move_gold, gm, id_)),
            closing_button("things", scene_words.THINGS, partial(things.things_of, gm, id_)),
            closing_button("skill", words.SKILL, lambda: Push(SkillSheet(gm, id_))),
            closing_button(
                "real_dice", words.switch_dice(real), partial(gm.attempt, SetOwnDice(id_, not real))
            ),
            closing_button(
                "call_out", scene_words.CALL_OUT, lambda: Push(CallOutSheet(gm, player)), why_not=looked
            ),
            mend,
            Button("done", labels.DONE, Pop, primary=True, type=STRONG),
        ]
