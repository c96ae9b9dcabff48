"""Reaching in: which die is picked, and the buttons for what may be done to it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from play.round import Round
from rules.dice import Die, Face
from rules.machine import LetLie, Result, Touch, TouchOption
from rules.sleights import RISK, SUPPLY, WithSleights
from scenes.common.own_dice import draw_face
from scenes.table.acting.tray import Place, Tray
from scenes.table.input.dice_drag import DiceDrag, Throw
from scenes.table.parts.edges import MARKS
from scenes.table.status import TableStatus
from sprites import panels
from sprites.canvas import Canvas, Point
from sprites.panels import Panel
from sprites.theme import CAPTION, GOLD, TOUCH, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, around, columns, grid, inset, rows, within
from ui.transition import Transition
from ui.widgets import Button, glyph_button
from words.games.game import pays
from words.table import sleights as words

NARROWEST_BUTTON = 164
TURN_KEYS = "xcvb"
FACE_SIZE, MARK_SIZE = 24, 12

Act = Callable[[Touch | LetLie, Throw | None], Transition | None]


def _price(option: TouchOption) -> int:
    """Only for putting options in order."""
    return option.cost + option.caught_to


class Reaching:
    """Lasts for one prompt."""

    def __init__(self, round_: Round, tray: Tray, drag: DiceDrag, status: TableStatus, act: Act) -> None:
        assert isinstance(round_.state, WithSleights)
        self._state, self._tray, self._drag, self._act = round_.state, tray, drag, act
        dice = sorted(dict.fromkeys(map(self._die_of, self._state.options)), key=self._promise, reverse=True)
        self._options = [option for die in dice for option in self._options_for(die)]
        icons = {token.source: token.icon for token in status.charms}
        self._buttons = [self._button(round_, option, icons) for option in self._options]
        note = words.letting_lie(round_, self._state, status.purse)
        self._let_lie = Button("let_lie", words.LET_LIE, partial(act, LetLie(), None), note, True, True)
        self.first = 0
        """The first of the options that are shown."""
        self._pressed_at = Vector2()

    @property
    def die(self) -> Die:
        return self._die_of(self._options[self.first])

    @property
    def risky(self) -> bool:
        return any(option.caught_to for option in self._options_for(self.die))

    def urge(self, id_: str) -> None:
        """Make this button the gold one."""
        self._buttons = [button._replace(primary=button.id == id_) for button in self._buttons]
        self._let_lie = self._let_lie._replace(primary=False)

    def press(self, at: Point) -> None:
        dice = [self._die_of(option) for option in self._options]
        if piece := self._tray.under(at, map(self._tray.piece, dice)):
            self.first, self._pressed_at = dice.index(piece.die), Vector2(at)
            if self._flick():
                self._drag.press(at, [piece])

    def release(self, at: Point | None) -> Transition | None:
        """A sleight is too dear to spend on a slip of the finger, or on a pointer that was lost."""
        throw, flick = self._drag.release(at), self._flick()
        if throw and flick and at and self._pressed_at.distance_to(at) > self._tray.radius:
            throw.pieces[0].place = Place.LOOSE
            return self._act(flick, throw)
        if throw:
            throw.pieces[0].place = Place.HOME
        return None

    def draw_controls(self, ui: Ui, rect: FRect) -> None:
        if ui.canvas.portrait:
            room, last = rows(rect, REST, REST)
        else:
            room, last = columns(rect, REST, max(190, rect.width * 0.3), gap=8)
        fitting = self._options[self.first :][: int(room.width / NARROWEST_BUTTON)]
        shown = sum(self._die_of(option) == self.die for option in fitting)
        for cell, button in zip(grid(room, shown, gap=8), self._buttons[self.first :], strict=False):
            widgets.button(ui, cell, button)
        if shown < len(self._options):
            other, last = columns(last, TOUCH + 8, REST, gap=8)
            ui.explain(other, *words.OTHER_DIE)
            swap = glyph_button("other_die", "swap", partial(self._pass, shown), "d", repeats=True)
            widgets.button(ui, other, swap)
        widgets.button(ui, last, self._let_lie)

    def draw_ring(self, canvas: Canvas) -> None:
        """Under the picked die."""
        (x, y), radius = self._tray.spot_of(self.die), self._tray.radius
        canvas.sprite("glow", (x, y), radius / 38)
        canvas.panel(around((x, y), 2.3 * radius, 2.5 * radius), Panel(None, GOLD, 0.5 * radius, 3))

    def draw_faces(self, canvas: Canvas, room: FRect, resin: Resin) -> None:
        """Each face of the picked die, marked with what the hand would come to."""
        die = self.die
        if room.height < FACE_SIZE + MARK_SIZE + 8:
            return
        rect = within(room, (FACE_SIZE + 3) * die.sides + 7, FACE_SIZE + MARK_SIZE + 8)
        canvas.panel(rect, panels.SHADE)
        prizes = {net for side in die.rolls if (net := self._state.outcome(die, side).net) > 0}
        sides = sorted(die.rolls, key=die.number)
        for cell, side in zip(grid(inset(rect, 5, 3), die.sides, gap=3), sides, strict=True):
            face, mark = rows(cell, FACE_SIZE, REST, gap=1)
            draw_face(canvas, face, Face(die.number(side), die.setting(side)), resin)
            outcome = self._state.outcome(die, side)
            glyph, colour = MARKS[outcome.result]
            if outcome.result is Result.WIN and len(prizes) > 1:
                canvas.text(pays(outcome.net), mark.inflate(4, 4), CAPTION.sized(11), colour, alpha=1)
            else:
                canvas.picture(f"glyph-{glyph}", mark, colour)

    def _pass(self, shown: int) -> None:
        self.first = (self.first + shown) % len(self._options)

    def _die_of(self, option: TouchOption) -> Die:
        return self._state.die(option.touch)

    def _options_for(self, die: Die) -> list[TouchOption]:
        """The flick first, and then the cheapest turns."""
        options = (option for option in self._state.options if self._die_of(option) == die)
        return sorted(options, key=lambda option: (option.touch.side is not None, _price(option)))

    def _flick(self) -> Touch | None:
        touch = self._options_for(self.die)[0].touch
        return touch if touch.side is None else None

    def _promise(self, die: Die) -> tuple[tuple[int, int], int]:
        """The most that a turn of this die would add and how cheaply, and then what a flick would."""
        now = self._state.outcome(die).net
        gains = {side: self._state.outcome(die, side).net - now for side in die.rolls}
        turns = [
            (gains[each.touch.side], -_price(each)) for each in self._options_for(die) if each.touch.side
        ]
        return max(turns, default=(0, 0)), sum(gains.values())

    def _button(self, round_: Round, option: TouchOption, icons: dict[str, str]) -> Button:
        touch = option.touch
        turns = [other for other in self._options_for(self._die_of(option)) if other.touch.side]
        id_, key = ("flick", "z")
        if touch.side:
            id_, key = f"tip_{turns.index(option)}", TURN_KEYS[turns.index(option)]
        icon, badge = icons.get(touch.source, "sleight"), words.FREE
        if touch.source == SUPPLY:
            badge = words.cost(option.cost)
        elif touch.source == RISK:
            icon, badge = "eye", words.risk(option.caught_to)
        label, note = words.name(self._state, option), words.prospect(round_, self._state, option)
        act = partial(self._act, touch, None)
        about = words.RISK if option.caught_to else ""
        return Button(id_, label, act, note, weighty=True, shortcut=key, icon=icon, badge=badge, about=about)
