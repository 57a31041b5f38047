"""Why Pay Day refuses a move, a set of options or a scenario. Comments name the details."""

from enum import StrEnum


class Reason(StrEnum):
    # The text of a move
    UNKNOWN_MOVE = "unknown_move"  # text, nearest
    WRONG_FORM = "wrong_form"  # form
    UNKNOWN_NAME = "unknown_name"  # name, nearest

    # Its moment
    GAME_OVER = "game_over"
    NOT_AWAITED = "not_awaited"
    NOT_ASKED = "not_asked"  # seat
    NOT_NOW = "not_now"  # verbs: those that would do

    # Dice
    NO_EXTRA_STEPS = "no_extra_steps"
    TOO_MANY_STEPS = "too_many_steps"  # most

    # Deals
    KEEP_ONE_OF_TWO = "keep_one_of_two"
    BID_TOO_LOW = "bid_too_low"  # least
    BID_TOO_HIGH = "bid_too_high"  # most
    BID_NOT_ROUND = "bid_not_round"  # step

    # Belongings
    ITEM_NOT_OWNED = "item_not_owned"  # item
    BOOST_NOT_OWNED = "boost_not_owned"  # boost
    BILL_NOT_OWNED = "bill_not_owned"  # bill

    # The lottery
    NO_SUCH_NUMBER = "no_such_number"
    NUMBER_TAKEN = "number_taken"  # number, seat
    NO_LOAN_IN_LOTTERY = "no_loan_in_lottery"

    # Loans
    LOAN_LIMIT = "loan_limit"  # limit
    REPAYMENT_NOT_ROUND = "repayment_not_round"  # step
    REPAYMENT_TOO_LOW = "repayment_too_low"  # least
    REPAYMENT_OVER_DEBT = "repayment_over_debt"  # debt
    REPAYMENT_OVER_CASH = "repayment_over_cash"  # cash

    # Event cards
    CARD_NOT_HELD = "card_not_held"  # card
    ONLY_ON_A_SALE = "only_on_a_sale"
    ONLY_AS_AN_ANSWER = "only_as_an_answer"
    ONLY_CRASHES_NOW = "only_crashes_now"
    ONLY_ANSWERS_NOW = "only_answers_now"
    NO_OPPONENT = "no_opponent"
    NOT_AN_OPPONENT = "not_an_opponent"
    NOT_AN_OPPONENTS_ITEM = "not_an_opponents_item"  # item
    NAME_A_CRASH = "name_a_crash"
    NAME_NO_CRASH = "name_no_crash"

    # Claims about hidden cards
    CLAIM_MISSING = "claim_missing"
    CLAIM_SURPLUS = "claim_surplus"
    CLAIM_NOT_HELD = "claim_not_held"
    CLAIM_INSUFFICIENT = "claim_insufficient"

    # Options
    PLAYER_COUNT = "player_count"  # least, most
    UNKNOWN_OPTION = "unknown_option"  # name, nearest
    BAD_MONTHS = "bad_months"  # least, most
    BAD_SWITCH = "bad_switch"  # name
    BAD_YOUNGEST = "bad_youngest"  # most

    # Scenarios
    IMPOSSIBLE_VALUE = "impossible_value"  # field
    TOO_MANY_COPIES = "too_many_copies"  # name
    IMPOSSIBLE_AGENDA = "impossible_agenda"
    MISSING_DRAW = "missing_draw"  # field
    IMPOSSIBLE_DRAW = "impossible_draw"  # field, name
    BAD_SCRIPT_LINE = "bad_script_line"  # text
