"""Why Pay Day refuses a move, a set of options or a scenario. Comments name the details."""

from enum import StrEnum


class Reason(StrEnum):
    # The text of a move
    UNKNOWN_MOVE = "unknown-move"  # text, nearest
    WRONG_FORM = "wrong-form"  # form
    UNKNOWN_NAME = "unknown-name"  # name, nearest

    # Its moment
    GAME_OVER = "game-over"
    NOT_AWAITED = "not-awaited"
    NOT_ASKED = "not-asked"  # seat
    NOT_NOW = "not-now"  # verbs: those that would do

    # Dice
    NO_EXTRA_STEPS = "no-extra-steps"
    TOO_MANY_STEPS = "too-many-steps"  # most

    # Deals
    KEEP_ONE_OF_TWO = "keep-one-of-two"
    BID_TOO_LOW = "bid-too-low"  # least
    BID_TOO_HIGH = "bid-too-high"  # most
    BID_NOT_ROUND = "bid-not-round"  # step

    # Belongings
    ITEM_NOT_OWNED = "item-not-owned"  # item
    BOOST_NOT_OWNED = "boost-not-owned"  # boost
    BILL_NOT_OWNED = "bill-not-owned"  # bill

    # The lottery
    NO_SUCH_NUMBER = "no-such-number"
    NUMBER_TAKEN = "number-taken"  # number, seat
    NO_LOAN_IN_LOTTERY = "no-loan-in-lottery"

    # Loans
    LOAN_LIMIT = "loan-limit"  # limit
    REPAYMENT_NOT_ROUND = "repayment-not-round"  # step
    REPAYMENT_TOO_LOW = "repayment-too-low"  # least
    REPAYMENT_OVER_DEBT = "repayment-over-debt"  # debt
    REPAYMENT_OVER_CASH = "repayment-over-cash"  # cash

    # Event cards
    CARD_NOT_HELD = "card-not-held"  # card
    ONLY_ON_A_SALE = "only-on-a-sale"
    ONLY_AS_AN_ANSWER = "only-as-an-answer"
    ONLY_CRASHES_NOW = "only-crashes-now"
    ONLY_ANSWERS_NOW = "only-answers-now"
    NO_OPPONENT = "no-opponent"
    NOT_AN_OPPONENT = "not-an-opponent"
    NOT_AN_OPPONENTS_ITEM = "not-an-opponents-item"  # item
    NAME_A_CRASH = "name-a-crash"
    NAME_NO_CRASH = "name-no-crash"

    # Claims about hidden cards
    CLAIM_MISSING = "claim-missing"
    CLAIM_SURPLUS = "claim-surplus"
    CLAIM_NOT_HELD = "claim-not-held"
    CLAIM_INSUFFICIENT = "claim-insufficient"

    # Options
    PLAYER_COUNT = "player-count"  # least, most
    UNKNOWN_OPTION = "unknown-option"  # name, nearest
    BAD_MONTHS = "bad-months"  # least, most
    BAD_SWITCH = "bad-switch"  # name
    BAD_YOUNGEST = "bad-youngest"  # most

    # Scenarios
    IMPOSSIBLE_VALUE = "impossible-value"  # field
    TOO_MANY_COPIES = "too-many-copies"  # name
    IMPOSSIBLE_AGENDA = "impossible-agenda"
    MISSING_DRAW = "missing-draw"  # field
    IMPOSSIBLE_DRAW = "impossible-draw"  # field, name
    BAD_SCRIPT_LINE = "bad-script-line"  # text
