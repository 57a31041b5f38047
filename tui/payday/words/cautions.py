"""Why the money that a choice asks for would be wasted, when that is certain."""

from core.game import View
from core.payday.components import (
    DEAL_CARDS,
    DEAL_DECK,
    HIGHEST_BID,
    MAIL,
    MailCard,
    MailType,
    SpaceKind,
)
from core.payday.queries import can_still_sell
from core.payday.rules.deals import Bid, BuyOrAuction, OpenOrNot, cards_of
from core.payday.rules.mail import ReadPost
from core.payday.state import PayDayState
from core.payday.tabletop import Player, Tabletop
from tui.payday.words.proposals import deals_seen
from tui.text import _, money


def possible_resales(table: Tabletop) -> list[int]:
    """Of the deal on offer, for all that is public, the least first."""
    offer = table.offer
    if offer is None or offer.kind is None:
        return []
    floors = range(offer.floor or 0, (offer.floor or offer.opening or HIGHEST_BID) + 1)
    seen = table.face_up(DEAL_DECK)
    return sorted({DEAL_CARDS[n].resale for n in cards_of(offer.kind, floors) if n not in seen})


def saving(player: Player, policy: MailCard) -> int:
    """On the bills that the player already has."""
    return sum(MAIL[bill].amount for bill in player.bills if MAIL[bill].kind is policy.kind)


def caution(view: View[PayDayState]) -> str:
    """Why it is hopeless to buy or to bid at this decision, or ""."""
    table, step = view.state.table, view.state.step
    if isinstance(step, ReadPost):
        return _of_letter(view, MAIL[table.post[0]])
    if not isinstance(step, BuyOrAuction | OpenOrNot | Bid):
        return ""
    if not can_still_sell(view):
        return too_late_to_sell()
    if seen := deals_seen(view):
        least = step.least if isinstance(step, Bid) else seen[0].price
        dud = _("It resells for only {amount}: any bid is a bluff.")
        return dud.format(amount=money(seen[0].resale)) if least >= seen[0].resale else ""
    resales = possible_resales(table)
    if isinstance(step, Bid) and resales and step.least >= resales[-1]:
        return _("At best it resells for {amount}.").format(amount=money(resales[-1]))
    return ""


def too_late_to_sell() -> str:
    return _("Too late: you cannot sell anything more.")


def _of_letter(view: View[PayDayState], letter: MailCard) -> str:
    table = view.state.table
    player = table.players[view.seat]
    last_month = player.month == table.months
    ahead = [space.kind for space in table.rules.board[player.day + 1 :]]
    if letter.type is MailType.INSURANCE:
        more_mail = not last_month or SpaceKind.MAIL in ahead or SpaceKind.DAYLIGHT_SAVING in ahead
        if not more_mail and (saved := saving(player, letter)) <= letter.price:
            return _("No mail day is left, and it saves only {amount}.").format(amount=money(saved))
    elif not can_still_sell(view):
        return too_late_to_sell()
    elif last_month and len(player.boosts) >= len(player.items):
        if player.items:
            return _("Each of your items has a boost already.")
        return _("You have no item to sell with it.")
    return ""
