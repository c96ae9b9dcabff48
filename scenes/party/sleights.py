"""The sleights of a player who has no phone, for which real dice may have to be entered first."""

from dataclasses import replace

from play.party.moves import Cheat, Show
from play.party.standing import Player
from play.party.state import Party
from rules.machine import LetLie, Touch
from rules.sleights import WithSleights
from rules.touches import DEALERS_DIE
from scenes.overlays.faces import FacePad
from scenes.party.director import PartyDirector
from ui.scene import Push
from ui.transition import Transition
from words.party import table as words


class PartySleights:
    def __init__(self, director: PartyDirector, party: Party) -> None:
        self._director, self._party = director, party

    def instruction(self, risky: bool) -> str:
        return words.reach_in(asked) if (asked := self._director.asked) else ""

    def make_move(self, move: Touch | LetLie) -> Transition | None:
        if (player := self._director.asked) is None:
            return None
        if isinstance(move, LetLie):
            self._director.move(Show(player.id))
            return None
        return self._cheat(player, Cheat(player.id, move).stamped(self._party))

    def _cheat(self, player: Player, cheat: Cheat) -> Transition | None:
        """Ask for the check's d20 and then for the flicked die, if they are real, and give the command."""
        assert player.round and isinstance(player.round.state, WithSleights)
        state, touch = player.round.state, cheat.touch
        caught_to = next(option.caught_to for option in state.options if option.touch == touch)

        def with_check(face: int) -> Transition | None:
            return self._cheat(player, replace(cheat, check=face))

        def with_flick(face: int) -> None:
            self._director.move(replace(cheat, face=face))

        if caught_to and not cheat.check and player.check and player.check.entered:
            return Push(FacePad(words.checks_die(player.name), DEALERS_DIE.sides, with_check))
        caught = cheat.check is not None and cheat.check <= caught_to
        if touch.side is None and self._party.now.rolls_real_dice(player) and not caught:
            return Push(FacePad(words.FLICKED_DIE, state.lying(touch).die.sides, with_flick))
        self._director.move(cheat)
        return None
