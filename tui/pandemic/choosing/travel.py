"""Getting to a city: the ways there, in words and as menus."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from core.flow import Seat
from core.pandemic import moves, notation
from core.pandemic.events import Way
from core.pandemic.routes import Route
from core.pandemic.world import WORLD, City
from tui.app.widgets.choices import Item
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.choosing.questions import (
    Answer,
    Ask,
    Blank,
    Do,
    Explain,
    Ping,
    Question,
    do,
    narrow,
)
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import card_name, city_name, way_name
from tui.pandemic.words.proposals import propose
from tui.text import _, listed, ngettext, pgettext


def legs(route: Route) -> list[tuple[Way, City]]:
    """How each action of a route travels, and where it ends."""
    found = []
    for move in map(notation.parse, route.moves):
        match move:
            case moves.Travel(way, city):
                found.append((way, city))
            case moves.Fly(city):
                found.append((Way.FLY, city))
            case moves.Summon(_pawn, city):
                found.append((Way.SUMMON, city))
    return found


def price(route: Route) -> str:
    count = len(route.moves)
    actions = ngettext("{count} action", "{count} actions", count).format(count=count)
    if not route.cards:
        return actions
    return _("{actions}, spending {cards}").format(
        actions=actions, cards=listed(map(card_name, route.cards))
    )


def too_far(route: Route) -> str:
    return _("Too far for this turn: {price}.").format(price=price(route))


def manner(route: Route) -> str:
    """Such as "Drive ×2, Direct flight"."""
    runs = [(way, len(list(run))) for way, run in groupby(way for way, _city in legs(route))]
    return pgettext("between the items of a list", ", ").join(
        way_name(way) + (f" ×{count}" if count > 1 else "") for way, count in runs
    )


def best_route(offer: Offer, city: City) -> Route | None:
    """Of the mover's ways that fit in this turn, the one that spends the fewest cards."""
    return next(iter(_ranked(offer, city, offer.board.turn)), None)


def drives(offer: Offer) -> dict[str, moves.Travel]:
    """The viewer's own drives, by their keys, from west to east."""
    own = [move for move in offer.of(moves.Travel) if move.way is Way.DRIVE and move.pawn is None]
    own.sort(key=lambda move: WORLD[move.city].longitude)
    return {str(number): move for number, move in enumerate(own, 1)}


def search(offer: Offer, seated: bool, pawn: Seat) -> Answer:
    """Every city, the nearest first. Routes are found only for the one that is highlighted."""

    def item(city: City) -> Item[Answer]:
        onward = Ask(partial(visit, offer, seated, city, pawn), city)
        plain = offer.city_item(city)
        held = _("in your hand") if seated and city in offer.player.hand else ""
        return replace(plain, value=onward, detail=marks.spaced([plain.detail, held]))

    def cheapest(city: City) -> str:
        return next(map(price, _ranked(offer, city, pawn)), "") if offer.acting else ""

    here, *others = _outward_from(offer.board.players[pawn].city)
    if pawn != offer.seat:
        title = _("Send {name} to which city?").format(name=offer.names[pawn])
    else:
        title = _("Go to which city?") if offer.acting else _("Find which city?")
    return Question(title, [*map(item, others), item(here)], search=True, preview=cheapest)


def _outward_from(start: City) -> list[City]:
    cities = [start]
    for city in cities:
        cities += [other for other in WORLD[city].links if other not in cities]
    return cities


def dispatch(offer: Offer) -> Answer:
    items: list[Item[Answer]] = [
        replace(offer.seat_item(seat), value=Ask(partial(search, offer, True, seat)))
        for seat in movable_teammates(offer)
    ]
    return items[0].value if len(items) == 1 else Question(_("Move whose pawn?"), items)


def movable_teammates(offer: Offer) -> list[Seat]:
    return sorted({move.pawn for move in offer.of(moves.Travel) if move.pawn is not None})


def visit(offer: Offer, seated: bool, city: City, pawn: Seat) -> Answer:
    """All that can be done about one city."""
    items = [*_ways(offer, city, pawn)] if offer.acting else []
    note = ""
    ways = _ranked(offer, city, pawn) if offer.acting else []
    if ways and len(ways[0].moves) > offer.board.actions_left:
        note = too_far(ways[0])
    if pawn != offer.seat:
        title = _("Send {name} to {city}").format(name=offer.names[pawn], city=city_name(city))
        return Question(title, items or [Item(Do(()), _("Back"))], note)
    items += [*errands(offer, city), *asides(city, seated)]
    return Question(offer.city_title(city), items, note)


def asides(city: City, seated: bool) -> Iterator[Item[Answer]]:
    """What any city's menu offers that is no move, on the keys that the board has for it."""
    if seated:
        yield Item(Ping(city), _("Ping it on everyone's map"), key="p")
    yield Item(Explain(city), _("About this city"), key="x")


def errands(offer: Offer, city: City) -> Iterator[Item[Answer]]:
    """What can be done to a city without going there."""
    for seat in movable_teammates(offer):
        if offer.board.players[seat].city != city:
            label = _("Send {name} here").format(name=offer.names[seat])
            yield Item(Ask(partial(visit, offer, True, city, seat), city), label)
    if lifts := [move for move in offer.of(moves.Airlift) if move.city == city]:
        whom = Blank[moves.Airlift](_("Airlift whom?"), lambda move: move.pawn, offer.seat_item)
        yield Item(narrow(lifts, whom), _("Airlift someone here"))
    if (grant := moves.GovernmentGrant(city)) in offer.moves:
        yield Item(do(grant), propose(grant, offer.names))


def _ranked(offer: Offer, city: City, pawn: Seat) -> list[Route]:
    left = offer.board.actions_left
    return sorted(
        offer.routes(city, pawn),
        key=lambda route: (len(route.moves) > left, len(route.cards), len(route.moves)),
    )


def _ways(offer: Offer, city: City, pawn: Seat) -> Iterator[Item[Answer]]:
    left, ranked = offer.board.actions_left, _ranked(offer, city, pawn)
    fitting = [route for route in ranked if len(route.moves) <= left]
    for route in fitting:
        # Which card pays for the Expert's flight is the player's to choose, below.
        if [way for way, _city in legs(route)] != [Way.FLY]:
            yield Item(Do(route.moves), manner(route), price(route))
    if ranked and not fitting:
        stop = city_name(legs(ranked[0])[left - 1][1])
        if not ranked[0].cards:
            yield Item(Do(ranked[0].moves[:left]), _("Go as far as {city}").format(city=stop))

    teammate = None if pawn == offer.seat else pawn
    singles: list[moves.Move] = [moves.Travel(way, city, teammate) for way in Way]
    for move in (*singles, moves.Summon(pawn, city)):
        if move in offer.moves and all(route.moves != do(move).moves for route in fitting):
            yield Item(do(move), propose(move, offer.names))
    if teammate is None and (flights := [m for m in offer.of(moves.Fly) if m.city == city]):
        card = Blank[moves.Fly](_("Spend which card?"), lambda move: move.card, offer.card_item)
        yield Item(narrow(flights, card), way_name(Way.FLY), _("1 action and any city card"))
