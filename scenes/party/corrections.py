"""Correcting one player's round, or the house's die."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from play.party import bets, corrections
from play.party.command import Command
from play.party.corrections import ChangeDie, ChangeHouseDie, Thrown
from play.party.details import DieChanged
from rules.dice import HOUSE
from scenes.overlays.faces import FacePad
from scenes.overlays.menu import Menu, closing
from scenes.party.game_master import GameMaster
from sprites import dice, panels
from sprites.theme import BODY, HOUSE_DICE, INK, SEATS, TOUCH, Resin
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, grid, rows, within
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.party import powers as words

ACROSS, DOWN, DIE_SIZE = 7, 3, 62


def _in_rows(thrown: list[Thrown]) -> list[list[Thrown]]:
    """A die of the house's stays on one row with the throw that answered it."""
    lines: list[list[Thrown]] = []
    for each in thrown:
        if not lines or len(lines[-1]) + (3 if each.die.hand == HOUSE else 1) > ACROSS:
            lines.append([])
        lines[-1].append(each)
    return lines[-DOWN:]


def _correct(gm: GameMaster, said: str, correction: Command) -> None:
    """Make a correction, and say which round it was to."""
    before = gm.party.now
    gm.attempt(correction)
    if (now := gm.party.now) is not before:
        gm.context.tell(words.corrected(before, now, said))


def correct(gm: GameMaster, id_: int) -> Transition:
    player, coin = gm.party.now.player(id_), gm.party.now.coin
    if player.round:
        return Push(Corrections(gm, id_))

    deal = corrections.DealIn(id_, 1).stamped(gm.party)  # the house may roll again while this is asked

    def deal_in(bet: int) -> None:
        _correct(gm, words.dealt_in(player.name, bet, coin), replace(deal, gold=bet))

    return gm.ask_sum(words.deal_in(player.name, gm.party.now.number), deal_in, None, 1, player.gold)


def correct_house_die(gm: GameMaster) -> Transition | None:
    if (thrown := corrections.house_die(gm.party)) is None:  # the game master's link has undone it
        return None
    return _ask_how(gm, thrown, ChangeHouseDie().stamped(gm.party), words.EVERYONES_DICE_STAND)


def _ask_how(
    gm: GameMaster, thrown: Thrown, change: ChangeDie | ChangeHouseDie, text: str = ""
) -> Transition:
    party, sides = gm.party, thrown.die.sides
    title, real = words.the_die(sides, thrown.face), party.now.real_dice
    is_real = real.house if thrown.die.hand == HOUSE else real.players

    def change_to(face: int | None) -> None:
        before = party.now
        gm.attempt(replace(change, face=face))
        if party.now is not before and isinstance(made := party.past[-1].what.move, DieChanged):
            gm.context.tell(words.corrected(before, party.now, words.changed(sides, made.was, made.now)))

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

    def __init__(self, gm: GameMaster, id_: int) -> None:
        self._gm, self._player = gm, gm.party.now.player(id_)
        self._round = corrections.correctable(self._player)
        self._stamp = ChangeHouseDie().moment(gm.party)
        self._dice = _in_rows(corrections.dice_of(self._round))
        self._has_moved = corrections.before_last_move(self._player) is not None

    def _pick(self, thrown: Thrown) -> Transition:
        return _ask_how(self._gm, thrown, ChangeDie(self._player.id, thrown.move, stamp=self._stamp))

    def _ask_bet(self) -> Transition:
        def take(bet: int) -> None:
            said = words.bet_changed(self._player.name, self._round.bet, bet)
            _correct(self._gm, said, corrections.ChangeBet(self._player.id, bet, stamp=self._stamp))

        return self._gm.ask_sum(words.bet_in(self._gm.party.now.number), take, self._round.bet, least=1)

    def _ask_next_bet(self) -> Transition:
        def take(bet: int) -> None:
            self._gm.attempt(bets.Answer(self._player.id, bet))

        return self._gm.ask_sum(words.bet_in(self._gm.party.now.number + 1), take, self._player.wager)

    def draw(self, ui: Ui) -> None:
        party, down = self._gm.party, len(self._dice)
        title = words.round_of(self._player.name, party.now.number, over=party.betting)
        text, shown, foot = rows(widgets.sheet(ui, title, 560, 180 + DIE_SIZE * down), 42, REST, TOUCH + 6)
        ui.canvas.text(words.PICK_A_DIE if self._dice else words.NO_DICE, text, BODY, INK, wrap=True)
        across = max(map(len, self._dice), default=1)
        lines = grid(within(shown, DIE_SIZE * across, shown.height), 1, down or 1, gap=4)
        places = [
            place
            for line, thrown in zip(lines, self._dice, strict=False)
            for place in zip(grid(line, across, gap=4), thrown, strict=False)
        ]
        for index, (cell, die) in enumerate(places):
            self._draw_die(ui, cell, index, die)
        widgets.buttons(ui, foot, self._buttons())

    def _buttons(self) -> list[Button]:
        gm, player, number = self._gm, self._player, self._gm.party.now.number
        take_back = partial(
            _correct,
            gm,
            words.taken_back(player.name),
            corrections.TakeBackMove(player.id, stamp=self._stamp),
        )
        back = Button("take_back", words.TAKE_BACK, closing(take_back), weighty=True)
        if not self._has_moved:
            back = back._replace(action=None, note=words.NO_MOVE)
        was = words.in_round(self._round.bet, number)
        buttons = [back, Button("change_bet", words.CHANGE_BET, closing(self._ask_bet), was, not self._dice)]
        if player.wager is not None and gm.party.betting:
            coming = words.in_round(player.wager, number + 1)
            buttons.append(Button("next_bet", words.NEXT_BET, closing(self._ask_next_bet), coming))
        return buttons

    def _draw_die(self, ui: Ui, rect: FRect, index: int, thrown: Thrown) -> None:
        last = thrown is self._dice[-1][-1]
        look = ui.offer(Control(f"die_{index}", rect, closing(partial(self._pick, thrown)), primary=last))
        widgets.ring(ui.canvas, rect, look)
        ui.canvas.panel(rect, panels.INSET)
        resin = HOUSE_DICE if thrown.die.hand == HOUSE else Resin(SEATS[self._player.colour], INK)
        at = (rect.centerx, rect.centery + look.shift)
        dice.draw_still(ui.canvas, thrown.die.sides, thrown.face, at, min(rect.size) * 0.36, resin)
