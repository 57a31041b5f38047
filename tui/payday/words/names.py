"""What the cards, spaces and die faces are called, and what each does."""

from collections.abc import Iterable
from typing import Final

from core.payday import components as box
from core.payday.components import (
    DEALS,
    EVENTS,
    MAIL,
    DealKind,
    Effect,
    Face,
    MailType,
    Risk,
    Space,
    SpaceKind,
)
from tui.text import N_, _, listed, local_name, money, ngettext, pgettext

_FACES: Final = {
    Face.BUYER: N_("Buyer"),
    Face.DEAL: N_("Deal"),
    Face.MOVE: N_("Extra steps"),
    Face.REROLL: N_("Re-roll"),
}

_RISKS: Final = {
    Risk.CAR: N_("car"),
    Risk.HEALTH: N_("health"),
    Risk.HOME: N_("home"),
    Risk.OTHER: N_("other"),
}

_EFFECTS: Final = {
    Effect.MARKET_CRASH: N_("When an opponent sells, the sale fetches {amount} less."),
    Effect.NOT_TODAY: N_("Cancel the event card that another player has just played."),
    Effect.WINDFALL: N_("The bank pays you {amount}."),
    Effect.COLLECT: N_("Every opponent on the board pays you {amount}."),
    Effect.SELL_NOW: N_("Pay {amount} and sell one of your items at once."),
    Effect.BUYOUT: N_("Take an opponent's item, for its price and at least {amount} more."),
    Effect.PASS_BILL: N_("Give one of your bills to an opponent."),
    Effect.CANCEL_BILL: N_("Throw one of your bills away."),
}

SPACE_SECTIONS: Final = {
    SpaceKind.MAIL: "mail",
    SpaceKind.DEAL: "deals",
    SpaceKind.EVENT: "events",
    SpaceKind.LOTTERY: "lottery",
    SpaceKind.DAYLIGHT_SAVING: "daylight",
    SpaceKind.PAY_DAY: "payday",
}


def card_name(card: str) -> str:
    """Of a card of any deck: no two share an id."""
    return local_name((DEALS.get(card) or MAIL.get(card) or EVENTS[card]).name)


def quoted(card: str) -> str:
    # Translators: quotation marks around the name of a card.
    return _("“{card}”").format(card=card_name(card))


def face_name(face: Face) -> str:
    return _(_FACES[face])


def risk_name(risk: Risk) -> str:
    return _(_RISKS[risk])


def cover_name(risks: Iterable[Risk]) -> str:
    return _("{kinds} cover").format(kinds=listed(map(risk_name, risks)))


def loan_terms() -> str:
    return _("Every Pay Day costs a tenth of the debt in interest. Only then can it be repaid.")


def interest_on(debt: int) -> str:
    return money(debt * box.INTEREST_PERCENT // 100)


def debt_terms(debt: int) -> str:
    owed = _("{debt}, interest {interest}").format(debt=money(debt), interest=interest_on(debt))
    return owed if debt else _("no debt")


def deal_terms(card: box.DealCard) -> str:
    if card.kind is DealKind.PLAIN:
        terms = _("Plain: price {price}, resale {resale}.")
    else:
        terms = _("Auction: floor {price}, resale {resale}.")
    return terms.format(price=money(card.price), resale=money(card.resale))


def card_help(card: str) -> str:
    if deal := DEALS.get(card):
        return _("Its price is {price}, and it resells for {resale}.").format(
            price=money(deal.price), resale=money(deal.resale)
        )
    if event := EVENTS.get(card):
        return _(_EFFECTS[event.effect]).format(amount=money(event.amount))
    letter = MAIL[card]
    if letter.type is MailType.BOOST:
        return _("A boost: it adds {amount} to one sale.").format(amount=money(letter.bonus))
    if letter.type is MailType.INSURANCE:
        return _("Insurance: it cancels all your {kind} bills, for the whole game.").format(
            kind=risk_name(letter.kind)
        )
    return _("A bill of {amount} ({kind}), due at Pay Day.").format(
        amount=money(letter.amount), kind=risk_name(letter.kind)
    )


def space_name(space: Space) -> str:
    # Translators: a day on the calendar has room for 10 characters.
    match space.kind:
        case SpaceKind.START:
            return pgettext("calendar, 10 characters", "Start")
        case SpaceKind.MAIL:
            return pgettext("calendar, 10 characters", "Mail ×{count}").format(count=space.count)
        case SpaceKind.DEAL:
            return pgettext("calendar, 10 characters", "Deal")
        case SpaceKind.EVENT:
            return pgettext("calendar, 10 characters", "Event")
        case SpaceKind.QUIET:
            return pgettext("calendar, 10 characters", "Quiet")
        case SpaceKind.LOTTERY:
            return pgettext("calendar, 10 characters", "Lottery")
        case SpaceKind.BIRTHDAY:
            return pgettext("calendar, 10 characters", "Birthday")
        case SpaceKind.YARD_SALE:
            return pgettext("calendar, 10 characters", "Yard sale")
        case SpaceKind.DAYLIGHT_SAVING:
            return pgettext("calendar, 10 characters", "Daylight")
        case SpaceKind.PAY_DAY:
            return pgettext("calendar, 10 characters", "Pay Day")


def day_name(space: Space) -> str:
    if space.day == box.START:
        return space_name(space)
    return _("Day {day}: {space}").format(day=space.day, space=space_name(space))


def space_help(space: Space) -> str:
    match space.kind:
        case SpaceKind.START:
            return _("Each month begins here.")
        case SpaceKind.MAIL:
            return ngettext(
                "Draw {count} letter: most are bills.",
                "Draw {count} letters: most are bills.",
                space.count,
            ).format(count=space.count)
        case SpaceKind.DEAL:
            return _("Draw a deal, to buy or to auction.")
        case SpaceKind.EVENT:
            return _("Take an event card into your hand.")
        case SpaceKind.QUIET:
            return _("Nothing happens.")
        case SpaceKind.LOTTERY:
            return _("Anyone may stake {stake} for a pot of {pot} and more.").format(
                stake=money(box.LOTTERY_STAKE), pot=money(box.LOTTERY_PRIZE)
            )
        case SpaceKind.BIRTHDAY:
            return _("Every other player gives you {amount}.").format(
                amount=money(box.BIRTHDAY_GIFT)
            )
        case SpaceKind.YARD_SALE:
            return _("Roll, and buy a hidden item for {amount} a pip.").format(
                amount=money(box.YARD_SALE_PER_PIP)
            )
        case SpaceKind.DAYLIGHT_SAVING:
            return _("Daylight saving: everyone goes back a day and does what it says.")
        case SpaceKind.PAY_DAY:
            return _("Collect {salary}, then pay your bills and interest.").format(
                salary=money(box.SALARY)
            )
