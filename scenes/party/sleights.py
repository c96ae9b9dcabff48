"""A party's sleights, for which real dice may have to be entered first."""

from play.party.state import Party
from rules.machine import Faces, LetLie, Touch
from rules.sleights import WithSleights
from rules.touches import DEALERS_DIE
from scenes.overlays.faces import FacePad
from scenes.table.director import Director
from ui.scene import Push
from ui.transition import Transition
from words.party import table as words


class PartySleights:
    def __init__(self, director: Director, party: Party) -> None:
        self._director, self._party = director, party

    def instruction(self, risky: bool) -> str:
        return words.reach_in(self._party.turn) if self._party.turn else ""

    def make_move(self, move: Touch | LetLie, check: Faces = ()) -> Transition | None:
        """Ask for the check's d20 and then for the flicked die, if they are real, and perform the move."""
        party, director = self._party, self._director
        round_, player = party.round, party.turn
        if isinstance(move, LetLie) or not (round_ and player and isinstance(round_.state, WithSleights)):
            director.perform(party.touch(move))
            return None
        caught_to = next(option.caught_to for option in round_.state.options if option.touch == move)

        def with_check(face: int) -> Transition | None:
            return self.make_move(move, (face,))

        def with_flick(face: int) -> None:
            rolled = check or ((party.chance.roll(DEALERS_DIE.sides),) if caught_to else ())
            director.perform(party.touch(move, (*rolled, face)))

        if caught_to and not check and player.check and player.check.entered:
            return Push(FacePad(words.checks_die(player.name), DEALERS_DIE.sides, with_check))
        caught = bool(check) and check[0] <= caught_to
        if move.side is None and party.now.real_dice.players and not caught:
            return Push(FacePad(words.FLICKED_DIE, round_.state.lying(move).die.sides, with_flick))
        director.perform(party.touch(move, check))
        return None
