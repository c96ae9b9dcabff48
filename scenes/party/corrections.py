"""Correcting one player's round, or the house's die."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from play.party import bets, corrections
from play.party.command import Command
from play.party.corrections import ChangeDie, ChangeHouseDie, Thrown
from play.party.details import DieChanged
from play.party.standing import Player
from rules.dice import HOUSE
from scenes.overlays.faces import FacePad
from scenes.overlays.menu import closing, confirm
from scenes.party.game_master import GameMaster
from sprites import dice, panels
from sprites.theme import BODY, HOUSE_DICE, INK, SEATS, TOUCH, Resin
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, grid, rows, within
from ui.scene import Pop, Push, Scene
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
    if gm.carries_out(correction):
        gm.context.tell(words.corrected(before, gm.party.now, said))


def _correct_bet(
    gm: GameMaster, said: str, correction: corrections.DealIn | corrections.ChangeBet
) -> Transition | None:
    """The game master may pass the table's limits, but is asked first."""
    rules, bet, make = gm.party.now.in_force, correction.gold, partial(_correct, gm, said, correction)
    if rules.least <= bet <= (rules.most or bet):
        make()
        return None
    return confirm("confirm_bet", words.outside_limits(bet, rules.least, rules.most), make)


def correct(gm: GameMaster, id_: int) -> Transition:
    player, coin = gm.party.now.player(id_), gm.party.now.coin
    if player.round:
        return Push(Corrections(gm, id_))

    deal = corrections.DealIn(id_, 1).stamped(gm.party)  # the house may roll again while this is asked

    def deal_in(bet: int) -> Transition | None:
        return _correct_bet(gm, words.dealt_in(player.name, bet, coin), replace(deal, gold=bet))

    return gm.ask_sum(words.deal_in(player.name, gm.party.now.number), deal_in, None, 1, player.gold)


def correct_house_die(gm: GameMaster) -> Transition | None:
    if (thrown := corrections.house_die(gm.party)) is None:  # the game master's link has undone it
        return None
    return _ask_how(gm, thrown, ChangeHouseDie().stamped(gm.party), words.EVERYONES_DICE_STAND)


def _ask_how(
    gm: GameMaster, thrown: Thrown, change: ChangeDie | ChangeHouseDie, text: str = ""
) -> Transition:
    party, sides = gm.party, thrown.die.sides

    def change_to(face: int | None) -> None:
        before = party.now
        gm.attempt(replace(change, face=face))
        if party.now is not before and isinstance(made := party.past[-1].what.move, DieChanged):
            gm.context.tell(words.corrected(before, party.now, words.changed(sides, made.was, made.now)))

    again = Button("roll_again", words.ROLL_AGAIN, closing(partial(change_to, None)), weighty=True)
    return Push(FacePad(words.the_die(sides, thrown.face), sides, change_to, again, text))


def offer_die(
    ui: Ui, rect: FRect, id_: str, gm: GameMaster, player: Player, thrown: Thrown, primary: bool
) -> None:
    """Draw one of a player's dice as a button that closes its sheet, and asks how to change the die."""
    change = ChangeDie(player.id, thrown.move).stamped(gm.party)
    look = ui.offer(Control(id_, rect, closing(partial(_ask_how, gm, thrown, change)), primary=primary))
    widgets.ring(ui.canvas, rect, look)
    ui.canvas.panel(rect, panels.INSET)
    resin = HOUSE_DICE if thrown.die.hand == HOUSE else Resin(SEATS[player.colour], INK)
    at = (rect.centerx, rect.centery + look.shift)
    dice.draw_still(ui.canvas, thrown.die.sides, thrown.face, at, min(rect.size) * 0.36, resin)


class Corrections(Scene):
    overlay = True

    def __init__(self, gm: GameMaster, id_: int) -> None:
        self._gm, self._player = gm, gm.party.now.player(id_)
        self._round = corrections.correctable(self._player)
        self._stamp = ChangeHouseDie().moment(gm.party)
        self._dice = _in_rows(corrections.dice_of(self._round))
        self._has_moved = corrections.before_last_move(self._player) is not None

    def update(self, seconds: float) -> Transition | None:
        """The round that it shows may be put away from a phone."""
        return None if ChangeHouseDie().moment(self._gm.party) == self._stamp else Pop()

    def _ask_bet(self) -> Transition:
        def take(bet: int) -> Transition | None:
            said = words.bet_changed(self._player.name, self._round.bet, bet)
            return _correct_bet(
                self._gm, said, corrections.ChangeBet(self._player.id, bet, stamp=self._stamp)
            )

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
            offer_die(ui, cell, f"die_{index}", self._gm, self._player, die, primary=index == len(places) - 1)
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
