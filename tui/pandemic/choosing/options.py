"""Everything that a seated player can start, for the footer, the palette and the Enter menu."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from core.pandemic import moves
from core.pandemic.components import Rules
from core.pandemic.world import City
from tui.app.widgets.choices import Item
from tui.pandemic.choosing import actions, travel
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.choosing.questions import Answer, Ask, Deny, Question
from tui.text import _


@dataclass(frozen=True, slots=True)
class MenuAction:
    key: str
    label: str
    help: str
    answer: Callable[[Offer], Answer]
    legal: bool
    """The key of one that is not legal says why."""


def options(offer: Offer) -> Iterator[MenuAction]:
    can = offer.can
    if can(moves.Order):
        yield MenuAction("o", _("Order"), _("Put the Forecast in order."), actions.order, True)
    text = _("Hand in cards of one colour at a research station.")
    yield MenuAction("c", _("Cure"), text, actions.cure, can(moves.Cure))
    text = _("Take cubes off your city.")
    yield MenuAction("t", _("Treat"), text, actions.treat, can(moves.Treat))
    if offer.acting:
        go = partial(travel.search, seated=True, pawn=offer.seat)
        yield MenuAction("g", _("Go to"), _("Find a city, and the cheapest ways there."), go, True)
    text = _("Put a research station in your city.")
    yield MenuAction("b", _("Build"), text, actions.build, can(moves.Build))
    text = _("Pass a card to or from a teammate in your city.")
    sharing = can(moves.Give, moves.Take, moves.Borrow)
    yield MenuAction("s", _("Share"), text, actions.share, sharing)
    if travel.movable_teammates(offer):
        yield MenuAction("a", _("Dispatch"), _("Move a teammate's pawn."), travel.dispatch, True)
    if can(moves.Store):
        text = _("Keep a discarded event for later.")
        yield MenuAction("a", _("Set aside"), text, actions.store, True)
    if offer.board.rules is Rules.CLASSIC:
        text = _("Play an event card, for no action, on anyone's turn.")
        yield MenuAction("v", _("Event"), text, actions.event, can(*moves.CARD_PLAYED))
    text = _("Draw your cards, and let the diseases spread.")
    yield MenuAction("e", _("End turn"), text, actions.end, can(moves.End))
    yield MenuAction(
        "u", _("Undo"), _("Take back your last action."), actions.undo, can(moves.Undo)
    )


def pressing(offer: Offer) -> MenuAction | None:
    """What the viewer must deal with before anything else."""
    keys = "ov" if offer.of(moves.Pass) else "o"
    return next((each for each in options(offer) if each.legal and each.key in keys), None)


def at_home(offer: Offer, city: City) -> Answer:
    """The menu of the viewer's own city: what is legal first, and the rest with its reason."""
    ranked = sorted(options(offer), key=lambda each: (not each.legal, each.key == "v"))
    items = [_item(offer, option) for option in ranked]
    legal = sum(option.legal for option in ranked)
    items[legal:legal] = travel.asides(city, seated=True)
    return Question(offer.city_title(city), items)


def _item(offer: Offer, option: MenuAction) -> Item[Answer]:
    answer = Ask(partial(option.answer, offer)) if option.legal else option.answer(offer)
    refusal = answer.sentence if isinstance(answer, Deny) else ""
    return Item(answer, option.label, help=option.help, key=option.key, refusal=refusal)
