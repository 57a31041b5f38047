"""What a player can do besides travelling. Each function leads to moves, or says why not."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from core.pandemic import moves
from core.pandemic.components import STATIONS, Role, Rules, cards_to_cure
from core.pandemic.world import WORLD, Colour
from tui.app.widgets.choices import Item
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.choosing.questions import (
    DIGIT_KEYS,
    Answer,
    Ask,
    Blank,
    Deny,
    Do,
    Question,
    do,
    narrow,
)
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import card_name, city_name, colour_name
from tui.pandemic.words.proposals import propose
from tui.text import _, listed, ngettext


def treat(offer: Offer) -> Answer:
    legal, here = offer.of(moves.Treat), offer.player.city
    if not offer.acting:
        return offer.deny(moves.Treat(WORLD[here].colour))
    if not legal:
        return Deny(_("{city} has no cubes to treat.").format(city=city_name(here)), "treating")
    clears_all = offer.player.role is Role.MEDIC and offer.board.rules is Rules.GUIDE
    if len(legal) == 1 or clears_all:
        return do(legal[0])
    return narrow(legal, Blank(_("Treat which disease?"), lambda move: move.colour, _colour_item))


def build(offer: Offer) -> Answer:
    legal = offer.of(moves.Build)
    if not legal:
        stations = offer.board.stations
        return offer.deny(moves.Build(stations[0] if len(stations) == STATIONS else None))
    title = _("All 6 stations are built. Move which one?")
    return narrow(legal, Blank(title, lambda move: move.moved_from, offer.city_item))


def share(offer: Offer) -> Answer:
    if not offer.acting and not offer.can(moves.Borrow, moves.Give):
        return offer.deny(moves.Build())
    legal: list[moves.Move] = [
        *offer.of(moves.Give),
        *offer.of(moves.Take),
        *offer.of(moves.Borrow),
    ]
    if not legal:
        why = _("To share, meet a teammate in a city whose card one of you holds.")
        return Deny(why, "sharing")
    items = list(_spelled_out(offer, legal))
    return Question(_("Share knowledge"), items, search=len(items) > DIGIT_KEYS)


def cure(offer: Offer) -> Answer:
    legal = offer.of(moves.Cure)
    if not offer.acting:
        return offer.deny(moves.Build())
    if not legal:
        count = cards_to_cure(offer.player.role)
        why = ngettext(
            "A cure takes a research station and {count} card of an uncured colour.",
            "A cure takes a research station and {count} cards of an uncured colour.",
            count,
        )
        return Deny(why.format(count=count), "curing")
    if len(legal) == 1:
        return do(legal[0])
    items: list[Item[Answer]] = []
    for move in legal:
        colour = WORLD[move.cards[0]].colour
        kept = (Counter(offer.player.hand) - Counter(move.cards)).elements()
        spare = [card for card in kept if card in WORLD and WORLD[card].colour is colour]
        label = _("Keep {cards}").format(cards=listed(map(card_name, spare)))
        items.append(Item(do(move), label, help=propose(move, offer.names)))
    return Question(
        _("You have cards to spare. Keep which?"), items, search=len(items) > DIGIT_KEYS
    )


def store(offer: Offer) -> Answer:
    title = _("Set which event aside?")
    return narrow(offer.of(moves.Store), Blank(title, lambda move: move.card, offer.card_item))


def end(offer: Offer) -> Answer:
    if not offer.of(moves.End):
        return offer.deny(moves.End())
    if offer.imagined or not (count := offer.board.actions_left):
        return do(moves.End())
    title = ngettext(
        "End your turn with {count} action unused?",
        "End your turn with {count} actions unused?",
        count,
    )
    items: list[Item[Answer]] = [
        Item(do(moves.End()), _("End turn")),
        Item(Do(()), _("Keep playing")),
    ]
    return Question(title.format(count=count), items)


def undo(offer: Offer) -> Answer:
    return do(moves.Undo()) if offer.of(moves.Undo) else offer.deny(moves.Undo())


def playable_events(offer: Offer) -> list[type[moves.EventPlay]]:
    return list(filter(offer.can, moves.CARD_PLAYED))


def event(offer: Offer) -> Answer:
    items: list[Item[Answer]] = [
        replace(offer.card_item(moves.CARD_PLAYED[kind]), value=Ask(partial(_aim, offer, kind)))
        for kind in playable_events(offer)
    ]
    if not items:
        return Deny(_("You have no event that can be played now."), "events")
    if offer.of(moves.Pass):
        items.append(Item(do(moves.Pass()), _("Play no event")))
    return Question(_("Play an event"), items)


def order(offer: Offer) -> Answer:
    legal = offer.of(moves.Order)
    places = range(len(legal[0].cities))
    return narrow(legal, *(_forecast_place(offer, place) for place in places))


def _forecast_place(offer: Offer, place: int) -> Blank[moves.Order]:
    def so_far(move: moves.Order) -> str:
        if not place:
            return _("The first that you choose will be infected first.")
        return _("So far: {cities}").format(cities=listed(map(city_name, move.cities[:place])))

    title = _("Forecast: which city is number {number}?").format(number=place + 1)
    return Blank(title, lambda move: move.cities[place], offer.city_item, so_far)


def _aim(offer: Offer, kind: type[moves.EventPlay]) -> Answer:
    city = offer.city_item
    match kind:
        case moves.Airlift:
            return narrow(
                offer.of(moves.Airlift),
                Blank(_("Airlift whom?"), lambda move: move.pawn, offer.seat_item),
                Blank(_("Airlift to which city?"), lambda move: move.city, city),
            )
        case moves.GovernmentGrant:
            moving = _("All 6 stations are built. Move which one?")
            return narrow(
                offer.of(moves.GovernmentGrant),
                Blank(_("Build a station in which city?"), lambda move: move.city, city),
                Blank(moving, lambda move: move.moved_from, city),
            )
        case moves.ResilientPopulation:
            return narrow(
                offer.of(moves.ResilientPopulation),
                Blank(_("Remove which infection card?"), lambda move: move.city, city),
            )
    return do(offer.of(kind)[0])


def _spelled_out(offer: Offer, legal: Iterable[moves.Move]) -> Iterator[Item[Answer]]:
    for move in legal:
        yield Item(do(move), propose(move, offer.names))


def _colour_item(colour: Colour) -> Item[Any]:
    return Item(colour, marks.disease(colour, " " + colour_name(colour)))
