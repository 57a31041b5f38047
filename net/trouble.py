"""Why a table, a file or a connection refused something."""

from enum import StrEnum, auto

from core.refusal import Refusal


class Trouble(Refusal):
    """Something that is no fault of the rules. Its reason is a `Why`, or a link's `Fault`."""


class Why(StrEnum):
    """The comments name each reason's details."""

    MALFORMED = auto()
    FRAME_TOO_BIG = auto()  # limit
    NESTED_TOO_DEEP = auto()  # limit
    BAD_SIGNATURE = auto()

    NAME_EMPTY = auto()
    NAME_TOO_LONG = auto()  # limit
    CHAT_TOO_LONG = auto()  # limit
    CHAT_TOO_FAST = auto()  # limit

    UNKNOWN_GAME = auto()  # game
    WE_MUST_UPGRADE = auto()
    THEY_MUST_UPGRADE = auto()
    TABLE_FULL = auto()
    TABLE_CLOSED = auto()
    TURNED_AWAY = auto()
    TOO_MANY_KNOCKS = auto()  # limit
    TOO_MANY_WATCHERS = auto()  # limit
    NO_SUCH_KNOCK = auto()  # fingerprint
    NOT_FOUNDER = auto()
    TOO_FEW_SEATS = auto()
    TOO_MANY_BOTS = auto()
    ONE_PAWN_EACH = auto()
    OTHER_GAME = auto()
    TERMS_CHANGED = auto()

    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    NOT_SEATED = auto()
    NOT_YOUR_TURN = auto()
    TOO_LATE = auto()
    GAME_OVER = auto()
    NO_SUCH_SEAT = auto()  # seat
    OWN_SEAT = auto()
    ONLY_BOTS = auto()
    NO_BALLOT = auto()
    MOTION_REFUSED = auto()
    SEAT_REFUSED = auto()
    NO_OTHER_BRANCH = auto()
    BRANCH_CHANGED = auto()
    NO_REMATCH = auto()
    FAREWELL_UNHEARD = auto()
    RULES_DIVERGED = auto()  # step

    NOT_A_RECORD = auto()
    RECORD_TOO_NEW = auto()
    RECORD_TOO_OLD = auto()
    RECORD_LINE_ENDS = auto()
    RECORD_TRAILED = auto()
    RECORD_TOO_BIG = auto()  # limit
    RECORD_CUT = auto()  # step
    RECORD_DAMAGED = auto()  # step
    KEYS_DAMAGED = auto()  # path
    KEYS_GONE = auto()  # path
    OPEN_ELSEWHERE = auto()
    OPEN_ON_ANOTHER_LAPTOP = auto()
    CANNOT_READ = auto()  # path, error
    CANNOT_WRITE = auto()  # path, error
    DISK_FULL = auto()  # path
