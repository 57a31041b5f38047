"""The face of every card: its picture, its name, and what is printed on it."""

from textual.content import Content

from core.payday.components import DEALS, EVENTS, MAIL, DealKind, MailType
from tui.app.art.shapes import strong
from tui.app.widgets.text import Words
from tui.payday.drawing.cards import Band, Card, faint, ink
from tui.payday.drawing.marks import Entry, signed
from tui.payday.words.names import card_help, card_name, risk_name
from tui.text import _, money


def gain(amount: int) -> Content:
    return strong(signed(amount), ink().good if amount > 0 else ink().danger)


def for_you_alone() -> Content:
    return faint(_("Only you can see this."))


def _deal_entries(item: str, paid: int | None = None) -> list[Entry]:
    """What a deal costs, or did cost, what it brings, and the difference."""
    deal = DEALS[item]
    label = _("Price") if deal.kind is DealKind.PLAIN else _("Floor")
    cost = deal.price if paid is None else paid
    return [
        (faint(label if paid is None else _("Paid")), money(cost)),
        (faint(_("Resale")), strong(money(deal.resale))),
        (faint(_("Profit") if deal.resale >= cost else _("Loss")), gain(deal.resale - cost)),
    ]


def deal_face(item: str, title: Words, owner: Words, paid: int | None = None) -> Card:
    text = [strong(card_name(item))]
    return Card(
        title, Band.DEAL, "deals", owner, item, text=text, entries=_deal_entries(item, paid)
    )


def letter_face(letter: str, owner: Words, *, insured: bool = False) -> Card:
    card, name = MAIL[letter], strong(card_name(letter))
    if card.type is not MailType.BILL:
        title = _("Insurance") if card.type is MailType.INSURANCE else _("Boost")
        price = [(faint(_("Price")), strong(money(card.price)))]
        text: list[Words] = [name, card_help(letter)]
        return Card(title, Band.BANK, "mail", owner, letter, text=text, entries=price)
    return Card(
        _("Bill ({kind})").format(kind=risk_name(card.kind)),
        Band.MAIL,
        "mail",
        owner,
        letter,
        text=[name, strong(_("insured"), ink().good) if insured else faint(_("due at Pay Day"))],
        amount=money(card.amount),
        amount_colour=ink().muted if insured else ink().danger,
    )


def event_face(card: str, owner: Words) -> Card:
    text: list[Words] = [strong(card_name(card)), card_help(card)]
    return Card(_("Event card"), Band.EVENT, "events", owner, EVENTS[card].id, text=text)
