"""Why a party's command was not carried out. `words.party.refusals` has the sentences."""

from enum import Enum, auto


class Reason(Enum):
    MALFORMED = auto()
    NOT_YOURS = auto()
    LATE = auto()
    NO_SUCH_PLAYER = auto()
    SHORT = auto()
    ROUND_UNDER_WAY = auto()
    NOTHING_TO_UNDO = auto()

    BETTING_CLOSED = auto()
    OUTSIDE_LIMITS = auto()
    PURSE_TOO_LOW = auto()
    NOTHING_TO_REPEAT = auto()
    BETS_MISSING = auto()
    ILLEGAL_MOVE = auto()

    NO_SUCH_DIE = auto()
    NO_SUCH_FACE = auto()
    NO_ROUND = auto()
    NO_MOVE = auto()
    CANNOT_DEAL_IN = auto()

    PAYS_THEMSELVES = auto()
    OVER_THE_DEBT = auto()
    NOT_WHOLE = auto()
    LIMITS_CROSSED = auto()

    NAME_TAKEN = auto()
    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    TABLE_FULL = auto()


class Refusal(ValueError):
    def __init__(self, reason: Reason, **facts: object) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts
