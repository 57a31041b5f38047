"""Why Pay Day said no, and the section of the rulebook that says so."""

from typing import Final

from core.payday.reasons import Reason as R
from core.refusal import Detail, Refusal
from tui.payday.words.names import card_name
from tui.text import N_, _, clean, money
from tui.words.trouble import suggesting

_SENTENCES: Final[dict[R, tuple[str | None, str]]] = {
    R.UNKNOWN_MOVE: (None, N_("“{text}” is not a move in Pay Day.")),
    R.WRONG_FORM: (None, N_("Write that move as: {form}")),
    R.UNKNOWN_NAME: (None, N_("No card that fits here is called “{name}”.")),
    R.GAME_OVER: ("end", N_("The game is over.")),
    R.NOT_AWAITED: ("turn", N_("The game is waiting for something else.")),
    R.NOT_ASKED: ("turn", N_("It is not that player's turn to choose.")),
    R.NOT_NOW: ("turn", N_("That cannot be done now. The choices are: {verbs}.")),
    R.NO_EXTRA_STEPS: ("die", N_("Only the Pay Day die's Extra steps face lets you go further.")),
    R.TOO_MANY_STEPS: ("die", N_("The most extra steps that you can take is {most}.")),
    R.KEEP_ONE_OF_TWO: ("die", N_("Keep the first deal or the second.")),
    R.BID_TOO_LOW: ("auctions", N_("The lowest bid allowed is {least}.")),
    R.BID_TOO_HIGH: ("auctions", N_("The highest bid allowed is {most}.")),
    R.BID_NOT_ROUND: ("auctions", N_("A bid must be a multiple of {step}.")),
    R.ITEM_NOT_OWNED: ("selling", N_("You do not own “{item}”.")),
    R.BOOST_NOT_OWNED: ("selling", N_("You do not have the boost “{boost}”.")),
    R.BILL_NOT_OWNED: ("events", N_("You do not have the bill “{bill}”.")),
    R.NO_SUCH_NUMBER: ("lottery", N_("Pick a number from 1 to 6.")),
    R.NUMBER_TAKEN: ("lottery", N_("Number {number} is taken.")),
    R.NO_LOAN_IN_LOTTERY: ("lottery", N_("The bank does not lend for the lottery.")),
    R.LOAN_LIMIT: ("loans", N_("You can ask for a loan only while you owe less than {limit}.")),
    R.REPAYMENT_NOT_ROUND: ("loans", N_("A repayment must be a multiple of {step}.")),
    R.REPAYMENT_TOO_LOW: ("loans", N_("At this table you must repay at least {least}.")),
    R.REPAYMENT_OVER_DEBT: ("loans", N_("You owe only {debt}.")),
    R.REPAYMENT_OVER_CASH: ("loans", N_("You have only {cash} in cash.")),
    R.CARD_NOT_HELD: ("events", N_("You do not hold “{card}”.")),
    R.ONLY_ON_A_SALE: ("selling", N_("A Market Crash is played only when an opponent sells.")),
    R.ONLY_AS_AN_ANSWER: ("not-today", N_("Not Today only answers another player's event card.")),
    R.ONLY_CRASHES_NOW: ("selling", N_("Only a Market Crash can be played on a sale.")),
    R.ONLY_ANSWERS_NOW: ("not-today", N_("Only Not Today can answer a card.")),
    R.NO_OPPONENT: ("events", N_("No opponent is left on the board.")),
    R.NOT_AN_OPPONENT: ("events", N_("Name an opponent who is still on the board.")),
    R.NOT_AN_OPPONENTS_ITEM: ("events", N_("No opponent owns “{item}”.")),
    R.NAME_A_CRASH: ("not-today", N_("Name the other player whose Market Crash you cancel.")),
    R.NAME_NO_CRASH: ("not-today", N_("Here Not Today is played without naming a player.")),
    R.CLAIM_MISSING: ("secrets", N_("The move comes without proof of its hidden card.")),
    R.CLAIM_SURPLUS: ("secrets", N_("The move says more of a hidden card than the rules ask.")),
    R.CLAIM_NOT_HELD: ("secrets", N_("The move's proof is about a card that is not the player's.")),
    R.CLAIM_INSUFFICIENT: (
        "secrets",
        N_("The move's proof does not show that the card allows it."),
    ),
    R.PLAYER_COUNT: ("setup", N_("Pay Day is for {least} to {most} players.")),
    R.UNKNOWN_OPTION: (None, N_("Pay Day has no option “{name}”.")),
    R.BAD_MONTHS: ("setup", N_("The number of months must be from {least} to {most}.")),
    R.BAD_SWITCH: (None, N_("The option “{name}” is either on or off.")),
    R.BAD_YOUNGEST: ("setup", N_("The youngest player must be a seat from 0 to {most}.")),
    R.IMPOSSIBLE_VALUE: (None, N_("No game can have this value for {field}.")),
    R.TOO_MANY_COPIES: (None, N_("The position has more copies of “{name}” than the game does.")),
    R.IMPOSSIBLE_AGENDA: (None, N_("The position's agenda does not fit the rest of it.")),
    R.MISSING_DRAW: (None, N_("The scenario needs one more entry in {field}.")),
    R.IMPOSSIBLE_DRAW: (None, N_("“{name}” in {field} is not a card that can be drawn then.")),
    R.BAD_SCRIPT_LINE: (None, N_("“{text}” is not a seat and a move, such as “0: roll”.")),
}

_COUNTS: Final = (R.TOO_MANY_STEPS, R.PLAYER_COUNT, R.BAD_MONTHS, R.BAD_YOUNGEST, R.NUMBER_TAKEN)
"""The reasons whose numbers are not money."""

_QUOTED_CHARACTERS: Final = 64


def section_of(refusal: Refusal) -> str | None:
    return _SENTENCES[refusal.reason][0] if isinstance(refusal.reason, R) else None


def explain(refusal: Refusal) -> str | None:
    reason = refusal.reason
    if not isinstance(reason, R):
        return None
    details = {name: _word(reason, name, value) for name, value in refusal.details.items()}
    return suggesting(_(_SENTENCES[reason][1]).format(**details), details.get("nearest", ""))


def _word(reason: R, name: str, value: Detail) -> str:
    if isinstance(value, int):
        return str(value) if reason in _COUNTS else money(value)
    if name in ("item", "boost", "bill", "card"):
        return card_name(value)
    return clean(value[:_QUOTED_CHARACTERS])
