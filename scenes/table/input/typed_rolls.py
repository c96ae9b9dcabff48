"""A queue of the real dice that have been typed. Each roll waits there until the table asks for it."""

from collections.abc import Callable

from play.typed import parse_faces
from rules.machine import Faces, Refused, Roll
from words.overlays import entry as entry_words


class TypedRolls:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self.entered: list[str] = []
        self.typing = ""
        self.complaint = ""
        """Says why a roll was refused. Later rolls wait, since they could go to the wrong player."""

    @property
    def waiting(self) -> list[str]:
        return [*self.entered, self.typing] if self.typing else self.entered

    def type(self, digits: str) -> None:
        self.typing = (self.typing + digits)[:20]

    def enter(self) -> None:
        self.entered, self.typing = self.waiting, ""

    def erase(self) -> None:
        if self.complaint:
            self.clear()
        elif self.typing:
            self.typing = self.typing[:-1]
        else:
            self.entered = self.entered[:-1]

    def clear(self) -> None:
        self.entered, self.typing, self.complaint = [], "", ""

    def drop(self) -> None:
        """Clear the queue, and tell the player which rolls were not booked."""
        if self.waiting:
            self._tell(entry_words.not_booked(self.waiting))
        self.clear()

    def take(self, roll: Roll) -> Faces | None:
        """Remove and return this throw's faces, once all have been entered, together or hand by hand."""
        sides, hands = [die.sides for die in roll.dice], [die.hand for die in roll.dice]
        digits = ""
        for count, text in enumerate(self.waiting, 1):
            digits, entered = digits + text, count <= len(self.entered)
            try:
                faces = parse_faces(digits, sides)
                if entered and len(faces) < len(sides) and hands[len(faces) - 1] == hands[len(faces)]:
                    raise Refused(entry_words.too_few_faces(len(sides)))
            except Refused as error:
                self.complaint = entry_words.refused_roll(digits, error)
                return None
            if entered and len(faces) == len(sides):
                del self.entered[:count]
                return faces
        return None

    def faces_so_far(self, roll: Roll) -> Faces:
        """Return the faces of this throw that have been typed, though they may not have been entered."""
        try:
            return parse_faces(
                "" if self.complaint else "".join(self.waiting), [die.sides for die in roll.dice]
            )
        except Refused:
            return ()
