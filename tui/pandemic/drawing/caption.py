"""The line under the map that says what to do next, or what the cursor points at."""

from textual.content import Content

from core.pandemic import moves
from core.pandemic.tabletop import Phase
from core.pandemic.world import WORLD, City
from tui.app.look import colours
from tui.pandemic.choosing import travel
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import city_name
from tui.text import _, listed, ngettext


def task(offer: Offer) -> str:
    """What follows "Your turn" in the banner."""
    if offer.of(moves.Order):
        return _("press Enter to order the Forecast")
    if offer.of(moves.Discard):
        return _("press Enter to discard down to 7 cards")
    if offer.of(moves.Pass):
        return _("press Enter to play an event")
    if count := offer.board.actions_left:
        return ngettext("{count} action left", "{count} actions left", count).format(count=count)
    return _("no actions left: press e to end it")


def caption(offer: Offer, cursor: City, width: int) -> Content:
    board = offer.board
    if offer.acting and cursor == offer.player.city:
        return _drives(offer, width)
    if board.forecast and board.forecast.cards:
        return marks.spaced([_("Forecast:"), *map(marks.card, board.forecast.cards)])
    if board.phase is Phase.ACTIONS and cursor == board.active.city and not offer.of(moves.End):
        count = board.actions_left
        return marks.muted(
            ngettext(
                "{name} is in {city}, with {count} action left.",
                "{name} is in {city}, with {count} actions left.",
                count,
            ).format(name=offer.names[board.turn], city=city_name(cursor), count=count)
        )
    head = marks.spaced([marks.card(cursor).stylize("bold"), marks.cubes(board, cursor)])
    return marks.spaced([head, _remark(offer, cursor)], "  ")


def _drives(offer: Offer, width: int) -> Content:
    key = f"bold {colours().accent}"
    drives = marks.spaced(
        (
            marks.about(
                move.city, marks.spaced([Content.styled(number, key), city_name(move.city)])
            )
            for number, move in travel.drives(offer).items()
        ),
        "  ",
    )
    line = marks.spaced([marks.muted(_("Drive:")), drives])
    longer = marks.spaced([line, marks.muted(_("Or point at any city with the arrows."))], "   ")
    return longer if longer.cell_length <= width else line


def _remark(offer: Offer, city: City) -> Content:
    route = travel.best_route(offer, city)
    if route is None:
        links = listed(map(city_name, WORLD[city].links))
        return marks.muted(_("Linked to {cities}.").format(cities=links))
    if len(route.moves) > offer.board.actions_left:
        return marks.muted(_("Too far for this turn: {price}.").format(price=travel.price(route)))
    price = Content.styled(travel.price(route), colours().accent)
    return marks.spaced([price, marks.muted(travel.manner(route))], "  ")
