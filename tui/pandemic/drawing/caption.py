"""The line under the map that says what to do next, or what the cursor points at."""

from typing import Final

from textual.content import Content

from core.pandemic import moves
from core.pandemic.components import ACTIONS_A_TURN
from core.pandemic.tabletop import Phase
from core.pandemic.world import City
from tui.app.art.shapes import beside, filled, muted
from tui.app.look import colours, glyph
from tui.app.table.log.lines import speech
from tui.app.widgets.text import Words, content, lines_of
from tui.pandemic.choosing import travel
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import city_name, linked_to
from tui.text import _, isolate, ngettext

_MOST_STRIP_ROWS: Final = 3


def task(offer: Offer) -> str:
    """What follows "Your turn" in the banner."""
    if offer.of(moves.Order):
        return _("press Enter to order the Forecast")
    if offer.of(moves.Discard):
        return _("discard down to 7 cards")
    if offer.of(moves.Pass):
        return _("press Enter to play an event")
    if count := offer.board.actions_left:
        return actions_left(count)
    return _("no actions left: press e to end it")


def actions_left(count: int) -> str:
    pips = glyph("● ", "o ") * count + glyph("○ ", ". ") * (ACTIONS_A_TURN - count)
    return pips + ngettext("{count} action left", "{count} actions left", count).format(count=count)


def strip(words: Words, aside: Words, ink: str, width: int, pointer: str = "") -> Content:
    """A row in someone's colour. The aside goes at its far end, if there is room."""
    edge = Content.styled(pointer or " ", filled(ink))
    fits = marks.breadth([words, aside]) + 5 <= width
    line = marks.line_of([edge, " ", words], width, [aside, " "] if fits else [])
    return line.stylize_before(f"on {marks.tint(ink)}")


def wrapped_strip(
    words: Words, aside: Words, ink: str, width: int, pointer: str = ""
) -> list[Content]:
    """A `strip`, on as many rows as the words need."""
    room = width - 2
    if content(words).cell_length <= room:
        return [strip(words, aside, ink, width, pointer)]
    lines = lines_of(words, room)[-_MOST_STRIP_ROWS:]
    edge = Content.styled("\n".join([pointer or " ", *" " * (len(lines) - 1)]), filled(ink))
    rows = beside([(edge.split("\n"), 1), ([], 1), (lines, room)])
    return [row.stylize_before(f"on {marks.tint(ink)}") for row in rows]


def caption(offer: Offer, cursor: City, aim: str) -> Content:
    """`aim` is the mover's, if that is a bot."""
    board = offer.board
    if offer.acting and cursor == offer.player.city:
        return _drives(offer)
    if board.forecast and board.forecast.cards:
        return marks.spaced([_("Forecast:"), *map(marks.card, board.forecast.cards)])
    if board.phase is Phase.ACTIONS and cursor == board.active.city and not offer.of(moves.End):
        if aim:
            return speech(board.turn, aim, offer.names[board.turn])
        count = board.actions_left
        return muted(
            ngettext(
                "{name} is in {city}, with {count} action left.",
                "{name} is in {city}, with {count} actions left.",
                count,
            ).format(name=offer.names[board.turn], city=city_name(cursor), count=count)
        )
    head = marks.spaced([marks.card(cursor).stylize("bold"), marks.cubes(board, cursor)])
    return marks.spaced([head, _remark(offer, cursor)], "  ")


def _drives(offer: Offer) -> Content:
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
    return marks.spaced([muted(_("Drive:")), drives])


def with_tips(line: Words, width: int, *, zoomable: bool) -> Content:
    """A line for the screen, with the keys for looking around at its far end if they fit."""
    tips = [("x", _("Reading the map")), (glyph("←↑↓→", _("Arrows")), _("Any city"))]
    tips += [("z", _("World"))] * zoomable
    for first in range(len(tips) + 1):
        end: marks.Pieces = []
        for key, label in tips[first:]:
            end += [
                " ",
                Content.styled(key, f"bold {colours().accent}"),
                " ",
                muted(label),
                " ",
            ]
        if marks.breadth([line, *end]) + 2 <= width:
            break
    return marks.line_of([" ", line], width, end)


def _remark(offer: Offer, city: City) -> Content:
    route = travel.best_route(offer, city)
    if route is None:
        return muted(linked_to(city))
    mover = offer.board.turn
    whose = "" if offer.acting else marks.spaced([marks.pawn(mover), isolate(offer.names[mover])])
    if len(route.moves) > offer.board.actions_left:
        return marks.spaced([whose, muted(travel.too_far(route))], "  ")
    price = Content.styled(travel.price(route), colours().accent)
    return marks.spaced([whose, price, muted(travel.manner(route))], "  ")
