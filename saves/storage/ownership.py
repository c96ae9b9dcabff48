"""Whether this copy of the game owns the saves, and how it comes to."""

from enum import Enum, auto

from saves.storage.lock import Holder, Lock

PATIENCE = 3.0
"""Seconds for the owner to let go when asked. A minimised window takes half of one."""


class Access(Enum):
    OWNER = auto()
    GUEST = auto()
    """Practising beside the owner, and writing nothing."""
    CHECKING = auto()
    OUTSIDE = auto()
    """Another copy was there first."""
    DISPLACED = auto()
    """Another copy has taken over from this one."""
    ASKING = auto()
    WOULD_LOSE = auto()
    """The owner holds on, because it has progress that it cannot save."""
    FIRST_RELEASE = auto()
    """Waiting for a copy of the first release to be closed."""


class Ownership:
    def __init__(self, lock: Lock, practice: bool) -> None:
        self.access = Access.CHECKING
        self.practice = practice
        """A practice copy owns the saves only for as long as no other wants them."""
        self._lock = lock
        self._waited: float | None = None
        lock.claim()
        self.update(0)

    @property
    def owner(self) -> bool:
        return self.access is Access.OWNER

    @property
    def may_play(self) -> bool:
        return self.access in (Access.OWNER, Access.GUEST)

    def update(self, seconds: float) -> None:
        holder = self._lock.holder()
        if holder is Holder.US:
            self.access, self._waited = Access.OWNER, None
        elif self.owner:
            self.let_go()
        elif self.practice:
            self.access = Access.GUEST
        elif holder is Holder.FIRST_RELEASE:
            self.access = Access.FIRST_RELEASE
            self._lock.claim()
        elif self._waited is not None:
            self._waited += seconds
            if self._waited >= PATIENCE and holder is Holder.UNSAVED:
                self.access = Access.WOULD_LOSE
            elif self._waited >= PATIENCE:
                self._lock.seize()
        elif self.access in (Access.CHECKING, Access.FIRST_RELEASE):
            if holder is Holder.PRACTICE:
                self._ask()
            elif holder is not Holder.UNKNOWN:
                self.access = Access.OUTSIDE

    def take_over(self) -> None:
        """Ask for the saves; or, once the player has been told what that would lose, seize them."""
        if self.access is Access.WOULD_LOSE:
            self._lock.seize()
        else:
            self.access = Access.ASKING
            self._ask()

    def stay_out(self) -> None:
        self._lock.release()
        self.access, self._waited = Access.OUTSIDE, None

    def end_practice(self) -> None:
        """Become a copy like any other, which has to own the saves to play."""
        self.practice = False
        if self.access is Access.GUEST:
            self.access = Access.CHECKING
            self._lock.claim()

    def resume_practice(self) -> None:
        self.stay_out()
        self.access, self.practice = Access.GUEST, True

    def let_go(self) -> None:
        self._lock.release()
        self.access = Access.GUEST if self.practice else Access.DISPLACED

    def _ask(self) -> None:
        self._waited = 0.0
        self._lock.ask()
