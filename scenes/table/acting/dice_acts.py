"""The acts that move the dice: a throw, a flick, a tip, and the dealer's roll."""

from play.round import DieRolled
from rules.dice import HOUSE, Die
from rules.machine import Result, State
from rules.touches import DEALERS_DIE
from scenes.table.acting.tray import Piece, Tray
from scenes.table.input.dice_drag import Throw
from sounds.bank import SoundBank
from ui.motion import Act


class DiceActs:
    def __init__(self, tray: Tray, sounds: SoundBank) -> None:
        self._tray, self._sounds = tray, sounds

    def load(self, rolled: list[DieRolled]) -> None:
        """Put a throw's dice in the hand, each with the side that it will land on."""
        self._tray.deal([event.die for event in rolled])
        for event in rolled:
            self._tray.piece(event.die).face = event.side

    def let_go(self, throw: Throw, against: State | None) -> None:
        """Launch the thrown dice. The last one rolls slowly, for suspense, if it decides the hand."""
        if against and throw.pieces == self._tray.in_hand and self._decides(throw.pieces[-1], against):
            self._linger(throw.pieces[-1])
        self._tray.launch(*throw)

    def gather(self) -> Act:
        yield 0.08
        self._tray.gather(house_only=self._tray.leaves_dice)
        yield 0.15

    def flick(self, die: Die, side: int, throw: Throw | None) -> Act:
        piece = self._tray.piece(die)
        piece.face = side
        self._linger(piece)
        self._tray.launch(*(throw or Throw([piece], None)))
        yield lambda: not self._tray.rolling

    def tip(self, die: Die, side: int) -> Act:
        self._tray.turn(die, side)
        yield lambda: not self._tray.rolling
        self._sounds.play("felt")

    def dealers_roll(self, roll: int) -> Act:
        self._tray.deal([DEALERS_DIE])
        yield from self.flick(DEALERS_DIE, roll, None)

    def _linger(self, piece: Piece) -> None:
        piece.lingers = True
        self._sounds.play("suspense")

    def _decides(self, last: Piece, state: State) -> bool:
        """Say whether this die can still both win and lose, given the rest of its hand."""
        if last.die.hand == HOUSE:
            return False
        hand = sorted((p for p in self._tray.pieces if p.die.hand == last.die.hand), key=lambda p: p.die.slot)
        hands = (
            tuple(p.die.number(side if p is last else p.face or 1) for p in hand) for side in last.die.rolls
        )
        return {Result.WIN, Result.LOSE} <= {state.judge(faces).result for faces in hands}
