"""Correcting one player's round, or the house's die."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from play.party import corrections
from play.party.corrections import Thrown
from rules.dice import HOUSE
from scenes.overlays.faces import FacePad
from scenes.overlays.menu import Menu, closing
from scenes.party.desk import Desk
from sprites import dice, panels
from sprites.theme import BODY, HOUSE_DICE, INK, SEATS, TOUCH, Resin
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, grid, rows, within
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.party import powers as words

MOST_DICE, DIE_SIZE = 12, 62


def correct_house_die(desk: Desk) -> Transition:
    thrown = corrections.house_die(desk.party)
    assert thrown is not None

    def change(face: int | None) -> None:
        desk.attempt(corrections.change_house_die, face)

    return _ask_how(desk, thrown, change, words.EVERYONES_DICE_STAND)


def _ask_how(desk: Desk, thrown: Thrown, change: Callable[[int | None], None], text: str = "") -> Transition:
    party, sides = desk.party, thrown.die.sides
    title, real = words.the_die(sides, thrown.face), party.now.real_dice
    is_real = real.house if thrown.die.hand == HOUSE else real.players

    def change_to(face: int | None) -> None:
        rows_before, face = party.rows, face or party.chance.roll(sides)
        change(face)
        if party.rows > rows_before:
            desk.context.tell(words.changed(sides, thrown.face, face))

    buttons = [
        Button(
            "roll_again",
            words.ROLL_AGAIN,
            closing(partial(change_to, None)),
            primary=not is_real,
            weighty=True,
        ),
        Button(
            "set_face",
            words.SET_FACE,
            closing(lambda: Push(FacePad(title, sides, change_to))),
            primary=is_real,
        ),
    ]
    return Push(Menu(title, lambda: buttons, text))


class Corrections(Scene):
    overlay = True

    def __init__(self, desk: Desk, id_: int) -> None:
        self._desk, self._player = desk, desk.party.now.player(id_)
        assert self._player.round is not None
        self._round = self._player.round
        self._dice = corrections.dice_of(self._round)[-MOST_DICE:]
        self._has_moved = corrections.before_last_move(self._round) is not None

    def _pick(self, thrown: Thrown) -> Transition:
        return _ask_how(
            self._desk, thrown, partial(self._desk.attempt, corrections.change_die, self._player.id, thrown)
        )

    def _ask_bet(self) -> Transition:
        take = partial(self._desk.attempt, corrections.change_bet, self._player.id)
        return self._desk.ask_sum(words.CHANGE_BET, take, self._round.bet, least=1)

    def draw(self, ui: Ui) -> None:
        across = min(6, len(self._dice)) or 1
        down = -(-len(self._dice) // across)
        body = widgets.sheet(ui, words.round_of(self._player.name), 520, 180 + DIE_SIZE * down)
        text, shown, foot = rows(body, 42, REST, TOUCH + 6)
        ui.canvas.text(words.PICK_A_DIE if self._dice else words.NO_DICE, text, BODY, INK, wrap=True)
        cells = grid(within(shown, DIE_SIZE * across, shown.height), across, down or 1, gap=4)
        for index, (cell, thrown) in enumerate(zip(cells, self._dice, strict=False)):
            self._draw_die(ui, cell, index, thrown)
        take_back = partial(self._desk.attempt, corrections.take_back_move, self._player.id)
        back = Button("take_back", words.TAKE_BACK, closing(take_back), weighty=True)
        if not self._has_moved:
            back = back._replace(action=None, note=words.NO_MOVE)
        bet = Button("change_bet", words.CHANGE_BET, closing(self._ask_bet), primary=not self._dice)
        widgets.buttons(ui, foot, [back, bet])

    def _draw_die(self, ui: Ui, rect: FRect, index: int, thrown: Thrown) -> None:
        last = index == len(self._dice) - 1
        look = ui.offer(Control(f"die_{index}", rect, closing(partial(self._pick, thrown)), primary=last))
        widgets.ring(ui.canvas, rect, look)
        ui.canvas.panel(rect, panels.INSET)
        resin = HOUSE_DICE if thrown.die.hand == HOUSE else Resin(SEATS[self._player.colour], INK)
        at = (rect.centerx, rect.centery + look.shift)
        dice.draw_still(ui.canvas, thrown.die.sides, thrown.face, at, min(rect.size) * 0.36, resin)
