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

    RULING_FIRST = auto()
    NOTHING_TO_RULE = auto()
    NO_PLEA = auto()
    BANNED = auto()
    CALLED_OUT_ALREADY = auto()
    CHECK_IN_CLOSED = auto()
    FACES_MISSING = auto()
    EVENING_OVER = auto()
    NO_SUCH_THING = auto()
    NOT_THEIR_THING = auto()
    THING_AT_STAKE = auto()
    THING_MOVED = auto()
    WORTH_TOO_LITTLE = auto()
    WORTH_OUTSIDE_LIMITS = auto()
    NO_SUCH_PLACE = auto()
    PLACE_TAKEN = auto()
    TOO_MANY = auto()
    NO_CONTEST = auto()
    TOO_FEW_ENTRANTS = auto()
    CONTEST_UNDER_WAY = auto()
    CONTEST_BEGUN = auto()
    CONTEST_NOT_BEGUN = auto()


class Refusal(ValueError):
    def __init__(self, reason: Reason, **facts: object) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts
