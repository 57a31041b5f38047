"""The big moments, and the ending's row of cures."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from textual.content import Content

from core.flow import Seat
from core.pandemic.components import FATAL_OUTBREAK, Rules
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import COLOURS, City, Colour
from net.notices import Moment
from tui.app.art.large import large
from tui.app.art.pictures import Picture, pictures
from tui.app.art.shapes import filled, muted
from tui.app.board import Trophy
from tui.app.look import colours, glyph
from tui.app.table.pauses import Spotlight
from tui.app.widgets.text import Words
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import colour_name
from tui.pandemic.words.story import curers
from tui.text import _, isolate, pgettext
from tui.words.game import Names

_PICTURES: Final = Path(__file__).with_name("pictures.toml")
_OVER_THE_MAP: Final = 0.15
"""Which leaves the tracks and the hands in view."""


def epidemic(board: Tabletop, seat: Seat, names: Names) -> Spotlight:
    number = board.epidemics + board.epidemics_pending
    total = number + sum(pile.epidemic for pile in board.player_deck)
    lines = [_("A new city is struck with 3 cubes.")]
    if board.rules is Rules.CLASSIC:
        lines.append(_("Infected cities will come up again."))
    else:
        lines.append(_("Each turn will infect one more city."))
    return Spotlight(
        _("{name} draws epidemic {number} of {total}").format(
            name=names[seat], number=number, total=total
        ),
        tuple(lines),
        colours().danger,
        figure=pgettext("in large type", "Epidemic"),
        picture=pictures(_PICTURES)["virus"],
        place=_OVER_THE_MAP,
    )


def chain(board: Tabletop, cities: list[City], *, low: bool) -> Spotlight:
    """It goes `low` on the board unless that would hide the latest city."""
    lines: list[Words] = [marks.spaced(map(marks.card, cities), marks.onward())]
    if board.rules is Rules.CLASSIC:
        count = _("Outbreak {number} of {most}")
        if board.outbreaks >= FATAL_OUTBREAK:
            count = _("Outbreak {number} of {most}: the game is lost.")
        lines.append(count.format(number=board.outbreaks, most=FATAL_OUTBREAK))
    title = _("Chain reaction: {count} outbreaks").format(count=len(cities))
    red = colours().danger
    times = large(f"×{len(cities)}", red)
    return Spotlight(title, tuple(lines), red, picture=times, seconds=1.2, place=float(low))


def cure(board: Tabletop, seat: Seat, colour: Colour, names: Names) -> Spotlight:
    return Spotlight(
        _("{name} cures the {colour} disease!").format(
            name=names[seat], colour=colour_name(colour)
        ),
        (
            _vials(board),
            _("{count} of {all} cures").format(count=len(board.cured), all=len(COLOURS)),
        ),
        colours().good,
        figure=pgettext("in large type", "Cured"),
        picture=_flask(colour),
        seconds=1.8,
        place=_OVER_THE_MAP,
    )


def eradication(colour: Colour) -> Spotlight:
    return Spotlight(
        _("The {colour} disease is eradicated!").format(colour=colour_name(colour)),
        (_("It will never come back."),),
        colours().good,
        figure=pgettext("in large type", "Gone"),
        picture=_flask(colour),
        place=_OVER_THE_MAP,
    )


def trophies(history: Sequence[Moment], names: Names) -> list[Trophy]:
    """A flask for each disease: full, with the name of whoever cured it, or else empty."""
    found, shelf = curers(history), []
    for colour in marks.DISEASES:
        cured = colour in found
        caption = isolate(names[found[colour]]) if cured else muted(_("not cured"))
        flask = _flask(colour, "vial" if cured else "empty_vial")
        shelf.append(Trophy(flask, (marks.spaced([marks.disease(colour), caption]),)))
    return shelf


def _vials(board: Tabletop) -> Content:
    return marks.spaced(
        marks.disease(colour, glyph("✓", "+")).pad(1, 1).stylize(filled(marks.ink(colour)))
        if colour in board.cured
        else marks.disease(colour, "·").pad(1, 1)
        for colour in marks.DISEASES
    )


def _flask(colour: Colour, name: str = "flask") -> Picture:
    rows = pictures(_PICTURES)[name].pixels
    return Picture(tuple(tuple(colour.value if p == "good" else p for p in row) for row in rows))
