"""How the game stands: a track for each cure, and for each way of losing."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Final

from textual.content import Content

from core.pandemic.components import (
    FATAL_OUTBREAK,
    FATAL_SPREAD,
    INFECTION_RATES,
    OPENING_HAND,
    PLAYER_CARDS,
    Rules,
)
from core.pandemic.odds import epidemic_odds
from core.pandemic.tabletop import SET_UP, Phase, Tabletop
from core.pandemic.world import City, Colour
from tui.app.art.shapes import filled, muted
from tui.app.board import Figure
from tui.app.look import colours, glyph
from tui.app.widgets.text import Words
from tui.pandemic.drawing import marks
from tui.pandemic.drawing.marks import Pieces
from tui.pandemic.prospects import closest_to_cure
from tui.text import _, ngettext
from tui.words.chances import percent

BRIEFING: Final = "briefing"
"""The subject of a click on a track."""

_FEW_CUBES: Final = 6
_FEW_CARDS: Final = 8
_DECK_CELLS: Final = 6
_EPIDEMIC_PHASES: Final = (Phase.EPIDEMIC, Phase.BEFORE_RESHUFFLE, Phase.BETWEEN_EPIDEMICS)


def tracks(board: Tabletop, risks: Mapping[City, Fraction], width: int, rows: int) -> list[Content]:
    """Rows for the screen, with as much as fits in them, the most telling first."""
    scarce = min(map(board.supply, marks.DISEASES)) <= _FEW_CUBES
    limits = [outbreaks(board), rate(board)]
    if board.rules is Rules.GUIDE:
        limits.reverse()
    gauges = [cures(board), limits[0], *[_cubes(board)] * scarce, _epidemic(board), _deck(board)]
    gauges.insert(2 if rows > 1 else len(gauges), limits[1])
    lines: list[Pieces] = []
    for number in range(rows):
        line: Pieces = []
        while gauges and marks.breadth([*line, *gauges[0]]) <= width:
            gauge = gauges.pop(0)
            line += [*gauge, "  "] if gauge else []
        if number == rows - 1:
            spare = [_warning(risks, width - marks.breadth(line))] if not board.ending else []
            for extra in [*spare, *[_cubes(board)] * (not scarce)]:
                if extra and marks.breadth([*line, *extra]) <= width:
                    line += [*extra, "  "]
        lines.append(line)
    return [marks.about(BRIEFING, marks.line_of([" ", *line], width + 1)) for line in lines]


def discards(board: Tabletop, width: int) -> Content:
    heading = muted(_("Infection discards:"))
    cities = [marks.about(c, marks.card(c)) for c in marks.in_order(board.infection_discard)]
    return marks.line_of([" ", *_listing(heading, cities or [muted("–")], width)], width + 1)


def figures(board: Tabletop) -> list[Figure]:
    """For a screen across the room."""
    theme = colours()
    if board.rules is Rules.CLASSIC:
        limit = Figure(_("Outbreaks"), f"{board.outbreaks}/{FATAL_OUTBREAK}", theme.danger)
    else:
        limit = Figure(_("Spread"), f"{board.infection_rate}/{FATAL_SPREAD}", theme.danger)
    cured = Figure(_("Cures"), f"{len(board.cured)}/{len(marks.DISEASES)}", theme.good)
    return [cured, limit, Figure(_("Deck"), str(board.cards_left), theme.text)]


def cures(board: Tabletop) -> Pieces:
    vials = [piece for colour in marks.DISEASES for piece in (" ", *_cure(board, colour))]
    return [muted(_("Cures")), *vials]


def outbreaks(board: Tabletop) -> Pieces:
    theme, count = colours(), board.outbreaks
    if board.rules is Rules.GUIDE:
        return _gauge(_("Outbreaks"), _figure(str(count)))
    late = count >= FATAL_OUTBREAK - 2
    last = Content.styled(glyph("✗", "X"), f"bold {theme.danger}")
    spent = min(count, FATAL_OUTBREAK - 1)
    bar = _bar(spent, FATAL_OUTBREAK - 1, theme.danger if late else theme.warning)
    return _gauge(_("Outbreaks"), *bar, last, " ", _figure(f"{count}/{FATAL_OUTBREAK}", late))


def rate(board: Tabletop) -> Pieces:
    theme, guide = colours(), board.rules is Rules.GUIDE
    late = guide and board.infection_rate >= FATAL_SPREAD - 1
    spaces: Pieces = []
    for epidemics, cards in enumerate(INFECTION_RATES[board.rules]):
        fatal = guide and cards == FATAL_SPREAD
        text = glyph("✗", "X") if fatal else str(cards)
        if epidemics == board.epidemics:
            text = glyph(f" {text} ", f"[{text}]")
            style = filled(theme.danger if late else theme.good)
        else:
            passed = epidemics < board.epidemics
            style = theme.line if passed else f"bold {theme.danger}" if fatal else theme.muted
        spaces += [" "] * bool(epidemics)
        spaces.append(Content.styled(text, style))
    return _gauge(_("Spread") if guide else _("Rate"), *spaces)


def _cure(board: Tabletop, colour: Colour) -> Pieces:
    if colour in board.cured:
        ticks = glyph("✓", "+") * (1 + board.is_eradicated(colour))
        words = f"{marks.shape(colour)} {ticks}".center(5)
        return [Content.styled(words, filled(marks.ink(colour)))]
    _seat, held, needed = closest_to_cure(board, colour)
    paper = f"on {marks.tint(marks.ink(colour))}"
    # With no card in any hand, a hollow shape still says whose track it is.
    full = marks.shape(colour) * min(held, needed) or marks.hollow(colour)
    return [
        Content.styled(full, f"bold {marks.ink(colour)} {paper}"),
        Content.styled("·" * (needed - len(full)), f"{colours().muted} {paper}"),
    ]


def _deck(board: Tabletop) -> Pieces:
    players, left = len(board.players), board.cards_left
    dealt = players * OPENING_HAND[players]
    to_come = sum(pile.epidemic for pile in board.player_deck) + board.epidemics_pending
    whole = max(left, len(PLAYER_CARDS[board.rules]) - dealt + board.epidemics + to_come)
    late = left < _FEW_CARDS and board.phase not in SET_UP
    cells = -(-left * _DECK_CELLS // whole)
    bar = _bar(cells, _DECK_CELLS, colours().danger if late else colours().text)
    return _gauge(_("Deck"), *bar, " ", _figure(str(left), late))


def _cubes(board: Tabletop) -> Pieces:
    supplies: Pieces = []
    for colour in marks.DISEASES:
        left = board.supply(colour)
        alarm = filled(colours().danger) * (left <= _FEW_CUBES)
        supplies += [" ", marks.disease(colour, str(left)).stylize(alarm)]
    return [muted(_("Cubes left")), *supplies]


def _epidemic(board: Tabletop) -> Pieces:
    if board.phase in (*SET_UP, Phase.OVER):
        return []
    if board.epidemics_pending or board.phase in _EPIDEMIC_PHASES:
        return _gauge(_("Epidemic"), _figure(_("now"), True))
    if not any(pile.epidemic for pile in board.player_deck):
        return []
    odds = epidemic_odds(board)
    if board.rules is Rules.CLASSIC or odds:
        return _gauge(_("Epidemic"), _figure(percent(odds), odds >= Fraction(1, 2)))
    count = 1
    for pile in board.player_deck:
        count += pile.cards
        if pile.epidemic:
            break
    countdown = ngettext("in {count} card", "in {count} cards", count).format(count=count)
    return _gauge(_("Epidemic"), _figure(countdown))


def _warning(risks: Mapping[City, Fraction], width: int) -> Pieces:
    heading = Content.styled(_("May break out:"), colours().warning)
    cities = [
        marks.about(city, marks.spaced([marks.card(city), muted(percent(odds))]))
        for city, odds in risks.items()
    ]
    return _listing(heading, cities, width)


def _listing(heading: Content, entries: Sequence[Content], width: int) -> Pieces:
    """The first entries that fit, and how many more there are. Nothing, if none does."""
    for shown in range(len(entries), 0, -1):
        more = [muted(f"+{len(entries) - shown}")] * (shown < len(entries))
        pieces = [heading, *_after_spaces([*entries[:shown], *more])]
        if marks.breadth(pieces) <= width:
            return pieces
    return []


def _after_spaces(entries: Iterable[Words]) -> Pieces:
    return [piece for entry in entries for piece in (" ", entry)]


def _bar(full: int, cells: int, ink: str) -> Pieces:
    return [
        Content.styled(glyph("■", "#") * full, ink),
        Content.styled("·" * (cells - full), colours().muted),
    ]


def _gauge(label: str, *value: Words) -> Pieces:
    return [muted(label), " ", *value]


def _figure(text: str, alarming: bool = False) -> Content:
    return Content.styled(text, filled(colours().danger) if alarming else "bold")
