"""A queue of the real dice that have been typed. Each roll waits there until the table asks for it."""

from collections.abc import Callable

from play.typed import parse_faces
from rules.machine import Faces, Refused, Roll
from words.overlays import entry as entry_words

PAUSE = 1.2
"""Keys that follow one another within this many seconds are one burst, typed without a look at the table."""


class TypedRolls:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self.entered: list[str] = []
        self.typing = ""
        self.complaint = ""
        """Says why a roll was refused. Later rolls wait, since they could go to the wrong player."""
        self._quiet = PAUSE
        self._stale = False
        """This is true for the rest of a burst in which the order of throws has changed."""

    @property
    def in_a_burst(self) -> bool:
        return self._quiet < PAUSE

    @property
    def waiting(self) -> list[str]:
        return [*self.entered, self.typing] if self.typing else self.entered

    def wait(self, seconds: float) -> None:
        self._quiet += seconds
        self._stale &= self.in_a_burst or bool(self.typing)

    def type(self, digits: str) -> None:
        self.typing, self._quiet = (self.typing + digits)[:20], 0

    def enter(self) -> None:
        self.entered, self.typing, self._quiet = self.waiting, "", 0
        if self._stale:
            self._drop_entered()

    def reorder(self) -> None:
        """The next throw is not the one that a typist expects. A half-typed roll goes when it is entered."""
        self._stale = self.in_a_burst or bool(self.typing)
        self._drop_entered()

    def _drop_entered(self) -> None:
        if self.entered:
            self._tell(entry_words.not_booked(self.entered, reordered=True))
        self.entered, self.complaint = [], ""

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
            self._tell(entry_words.not_booked(self.waiting, reordered=False))
        self.clear()

    def take(self, roll: Roll) -> Faces | None:
        """Remove and return this throw's faces, once all have been entered, together or hand by hand."""
        sides, hands = [die.sides for die in roll.dice], [die.hand for die in roll.dice]
        digits = ""
        for count, text in enumerate(() if self._stale else self.waiting, 1):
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
                "" if self.complaint or self._stale else "".join(self.waiting),
                [die.sides for die in roll.dice],
            )
        except Refused:
            return ()
