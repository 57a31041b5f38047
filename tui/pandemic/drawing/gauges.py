"""The lines under the map: how the game stands, and who holds what."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Final

from rich.cells import cell_len
from textual.content import Content

from core.flow import Seat
from core.pandemic.components import (
    CUBES_A_CITY,
    FATAL_OUTBREAK,
    FATAL_SPREAD,
    Rules,
    cards_to_cure,
)
from core.pandemic.odds import cube_odds, epidemic_odds
from core.pandemic.tabletop import SET_UP, Phase, Tabletop
from core.pandemic.world import WORLD, City, Colour
from tui.app.look import colours, glyph
from tui.app.widgets.text import Words, row
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import role_name
from tui.text import _, ngettext, right_to_left

OUTLOOK: Final = "outlook"
"""The subject of a click on a gauge."""

_FEW_CUBES: Final = 6
_NAME_WIDTH: Final = 10
_SHORTEST_CARD: Final = 5
"""A shape, three letters and an ellipsis."""


def percent(chance: Fraction) -> str:
    """Only what is certain, or impossible, is rounded to 100% or 0%."""
    return f"{max(chance > 0, min(round(100 * chance), 99 + (chance == 1))):d}%"


def closest_to_cure(board: Tabletop, colour: Colour) -> tuple[Seat, int, int]:
    """Who lacks the fewest cards, how many they hold, and how many they need."""
    hands = [
        (seat, sum(c in WORLD and WORLD[c].colour is colour for c in hand), cards_to_cure(role))
        for seat, (role, _city, hand, _stored) in enumerate(board.players)
    ]
    return min(hands, key=lambda hand: (hand[2] - hand[1], -hand[1]))


def threatened(board: Tabletop) -> list[tuple[City, Colour, Fraction]]:
    """Cities that one more cube would make break out, with the odds of their card coming up."""
    odds = cube_odds(board)
    found = [
        (city, colour, odds.get(city, Fraction()) if WORLD[city].colour is colour else Fraction())
        for colour, cities in board.cubes.items()
        for city, count in cities.items()
        if count == CUBES_A_CITY
    ]
    return sorted(found, key=lambda threat: (-threat[2], threat[0]))


def status(board: Tabletop, width: int) -> Content:
    """As many gauges as fit, the most telling first."""
    theme, classic = colours(), board.rules is Rules.CLASSIC
    cures = _gauge(_("Cures"), marks.spaced(_cure(board, colour) for colour in marks.DISEASES))
    outbreaks = _gauge(
        _("Outbreaks"),
        f"{board.outbreaks}/{FATAL_OUTBREAK}" if classic else str(board.outbreaks),
        classic and board.outbreaks >= FATAL_OUTBREAK - 2,
    )
    if classic:
        rate = _gauge(_("Rate"), str(board.infection_rate))
    else:
        late = board.infection_rate >= FATAL_SPREAD - 1
        rate = _gauge(_("Spread"), f"{board.infection_rate}/{FATAL_SPREAD}", late)
    supply = marks.spaced(
        marks.disease(colour, str(left)).stylize(marks.inverse(theme.danger) * (left <= _FEW_CUBES))
        for colour in marks.DISEASES
        for left in [board.supply(colour)]
    )
    cubes = _gauge(_("Cubes left"), supply)
    deck = _gauge(_("Deck"), str(board.cards_left), board.cards_left < 8)
    scarce = min(map(board.supply, marks.DISEASES)) <= _FEW_CUBES
    limits = [outbreaks, deck, rate] if classic else [rate, deck, outbreaks]
    gauges = [cures, *[cubes] * scarce, _epidemic(board), *limits]
    return marks.about(OUTLOOK, _fitted([*gauges, *[cubes] * (not scarce)], width, "  "))


def threats(board: Tabletop, width: int) -> Content:
    cities = [
        marks.about(
            city, marks.spaced([marks.card(city), marks.muted(percent(odds)) if odds else ""])
        )
        for city, _colour, odds in threatened(board)
    ]
    if not cities:
        return marks.muted(_("No city is about to break out."))
    heading = Content.styled(_("About to break out:"), colours().warning)
    return _fitted([heading, *cities], width, " ", counted=True)


def discards(board: Tabletop, width: int) -> Content:
    cities = [marks.about(c, marks.card(c)) for c in marks.in_order(board.infection_discard)]
    heading = marks.muted(_("Infection discards:"))
    return _fitted([heading, *(cities or [marks.muted("–")])], width, " ", counted=True)


def hands(
    board: Tabletop, names: Sequence[str], seats: Iterable[Seat], width: int
) -> list[Content]:
    """A row for each seat, ready for the screen."""
    roles = [role_name(player.role) if player.role else "" for player in board.players]
    name_width = min(max(map(cell_len, names)), _NAME_WIDTH)
    role_width = min(max(map(cell_len, roles)), width // 6 + 2)
    room = width - 6 - name_width - role_width
    return [
        row(
            [
                *_who(board, seat, names[seat], name_width),
                (marks.about(board.players[seat].role or "", marks.muted(roles[seat])), role_width),
                ("", 2),
                (_cards(board, seat, room), room),
            ]
        )
        for seat in seats
    ]


def teammates(board: Tabletop, names: Sequence[str], seats: Sequence[Seat], width: int) -> Content:
    """Several hands on one row, as shapes alone."""
    cells: list[tuple[Words, int]] = []
    for seat in seats:
        name_width = min(cell_len(names[seat]), _NAME_WIDTH)
        cells += [
            *_who(board, seat, names[seat], name_width),
            (_cards(board, seat, 0), max(0, width // len(seats) - 4 - name_width)),
        ]
    return row([*cells, ("", width % len(seats))])


def _who(board: Tabletop, seat: Seat, name: str, name_width: int) -> list[tuple[Words, int]]:
    """The cells that begin a hand, which are 4 columns wider than the name."""
    playing = seat == board.turn and board.phase not in (*SET_UP, Phase.OVER)
    arrow = glyph("◂", "<") if right_to_left() else glyph("▸", ">")
    return [
        (Content.styled(arrow if playing else " ", colours().accent), 1),
        (marks.about(board.players[seat].city, marks.pawn(seat)), 2),
        (Content.styled(name, "bold" * (seat == board.turn)), name_width),
        ("", 1),
    ]


def _cards(board: Tabletop, seat: Seat, width: int) -> Content:
    """A hand, with its names cut as short as they must be, down to shapes alone."""
    player = board.players[seat]
    held = marks.in_order([*player.hand, *filter(None, [player.stored])])
    cards = [marks.card(card) for card in held]
    for room in range(max((card.cell_length for card in cards), default=0), _SHORTEST_CARD - 1, -1):
        cut = [card.truncate(room, ellipsis=True) for card in cards]
        if sum(card.cell_length + 1 for card in cut) <= width + 1:
            return marks.spaced(map(marks.about, held, cut))
    return Content().join(marks.about(card, marks.symbol(card)) for card in held)


def _cure(board: Tabletop, colour: Colour) -> Content:
    if colour in board.cured:
        tick = glyph("✓", "OK") + "!" * board.is_eradicated(colour)
        return marks.disease(colour, tick).stylize(marks.inverse(marks.ink(colour)))
    _seat, held, needed = closest_to_cure(board, colour)
    return marks.disease(colour, f"{min(held, needed)}/{needed}")


def _epidemic(board: Tabletop) -> Content:
    if board.phase in (*SET_UP, Phase.OVER) or not any(pile.epidemic for pile in board.player_deck):
        return Content()
    odds = epidemic_odds(board)
    if board.rules is Rules.CLASSIC or odds:
        return _gauge(_("Epidemic"), percent(odds), odds >= Fraction(1, 2))
    count = 1
    for pile in board.player_deck:
        count += pile.cards
        if pile.epidemic:
            break
    countdown = ngettext("in {count} card", "in {count} cards", count).format(count=count)
    return _gauge(_("Epidemic"), countdown)


def _gauge(label: str, value: Content | str, alarming: bool = False) -> Content:
    if isinstance(value, str):
        value = Content.styled(value, marks.inverse(colours().danger) if alarming else "bold")
    return marks.spaced([marks.muted(label), value])


def _fitted(parts: Sequence[Content], width: int, gap: str, *, counted: bool = False) -> Content:
    """The first parts that fit, and perhaps how many more there are."""
    for shown in range(len(parts), 1, -1):
        more = f"+{len(parts) - shown}" if counted and shown < len(parts) else ""
        line = marks.spaced([*parts[:shown], marks.about(OUTLOOK, marks.muted(more))], gap)
        if line.cell_length <= width:
            return line
    return parts[0]
