"""A deal on offer: its face for whoever drew it, its back for the rest, and the bids so far."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from textual.content import Content

from core.game import Event
from core.payday import events as e
from core.payday.components import BID_STEP, DealCard, DealKind
from core.payday.rules.deals import Bid, Hammer
from core.payday.tabletop import AgendaStep, Offer
from tui.app.art.shapes import strong
from tui.app.widgets.text import Words
from tui.payday.drawing.cards import Band, Card, Thumbnail, faint, ink
from tui.payday.drawing.faces import deal_face, for_you_alone, gain
from tui.payday.drawing.marks import Entry
from tui.payday.drawing.shown import Shown
from tui.payday.words.cautions import possible_resales
from tui.payday.words.names import card_name, deal_terms
from tui.payday.words.proposals import deals_seen
from tui.text import _, listed, money
from tui.words.table import short

_MOST_LISTED: Final = 8
_STEPS_SEARCHED: Final = 60


def on_offer(shown: Shown, offer: Offer, step: AgendaStep) -> Card:
    seen, drawer = deals_seen(shown.sight.view), shown.badge(offer.drawer)
    if len(seen) > 1:
        pair = [Thumbnail(card.id, _caption(card)) for card in seen]
        return Card(_("Two deals"), Band.DEAL, "deals", drawer, thumbnails=pair)
    events = _since_drawn(shown)
    bidding = isinstance(step, Bid | Hammer) or any(isinstance(x, e.BidMade) for x in events)
    title = _("Auction") if bidding or offer.kind is DealKind.AUCTION else _("Deal")
    if seen and bidding:
        text: list[Words] = [strong(card_name(seen[0].id)), deal_terms(seen[0]), for_you_alone()]
        card = Card(title, Band.DEAL, "deals", drawer, seen[0].id, text=text)
    elif seen:
        card = deal_face(seen[0].id, title, drawer)
        card = replace(card, text=[*card.text, for_you_alone()])
    else:
        card = Card(title, Band.DEAL, "deals", drawer, "hidden", text=_unseen(shown, offer))
    if title == _("Auction"):
        card = replace(card, band=Band.AUCTION, section="auctions")
    return replace(card, entries=_bidders(shown, step, events)) if bidding else card


def _caption(card: DealCard) -> list[Words]:
    terms = _("{price} → {resale}").format(price=money(card.price), resale=money(card.resale))
    return [terms, gain(card.resale - card.price)]


def _since_drawn(shown: Shown) -> list[Event]:
    events = shown.latest(_STEPS_SEARCHED)
    draws = [index for index, event in enumerate(events) if isinstance(event, e.DealDrawn)]
    return events[draws[-1] if draws else 0 :]


def _unseen(shown: Shown, offer: Offer) -> list[Words]:
    name = short(shown.sight.names[offer.drawer])
    text: list[Words] = [strong(_("Only {name} knows.").format(name=name))]
    if offer.floor:
        text.append(_("Floor: {amount}").format(amount=money(offer.floor)))
    resales = possible_resales(shown.sight.state.table)
    if len(resales) > _MOST_LISTED:
        odds = _("It resells for {least} to {most}.")
        text.append(faint(odds.format(least=money(resales[0]), most=money(resales[-1]))))
    elif resales:
        amounts = listed(map(money, resales))
        text.append(faint(_("Possible resale: {amounts}.").format(amounts=amounts)))
    return text


def _bidders(shown: Shown, step: AgendaStep, events: Sequence[Event]) -> list[Entry]:
    """Each player's latest bid, and where they stand."""
    seats = shown.table.in_order(0)
    if isinstance(step, Hammer):
        step = Bid(-1, (), step.amount + BID_STEP, step.seat)
    bids = {event.seat: event.amount for event in events if isinstance(event, e.BidMade)}
    out = {event.seat for event in events if isinstance(event, e.Withdrew | e.DealDeclined)}
    if isinstance(step, Bid):
        out |= set(seats) - {step.seat, step.leader, *step.waiting}
        if step.leader is not None:
            bids.setdefault(step.leader, step.highest)
    entries: list[Entry] = []
    for seat in seats:
        bid = bids.get(seat)
        if seat in out:
            status = faint(_("out"))
        elif bid and bid == max(bids.values()):
            status = strong(_("top {amount}").format(amount=money(bid)), ink().good)
        elif isinstance(step, Bid) and seat == step.seat and not shown.told:
            status = strong(_("to bid"), ink().blue)
        else:
            status = Content(money(bid) if bid else _("still in"))
        entries.append((shown.badge(seat), status))
    return entries
