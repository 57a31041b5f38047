"""One row with each side's present chance of winning, for those who are not playing."""

from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from typing import Any, Final

from textual.content import Content

from core.game import Game
from core.review import Chances
from tui.app.art import bands
from tui.app.art.shapes import beside
from tui.app.board import Sight
from tui.app.look import colours
from tui.app.widgets.text import Canvas, Words, cell, content, row
from tui.text import _, reading_order
from tui.words.chances import percent, side_names
from tui.words.game import Names

_FIGURE: Final = 5
_LEAST_BAR: Final = 8


class Gauge(Canvas):
    """Takes no room while `rules` gives None."""

    DEFAULT_CSS = "Gauge { padding: 0 1; background: $surface; }"

    def __init__(
        self, rules: Callable[[], Game[Any] | None], sight: Callable[[], Sight[Any]]
    ) -> None:
        super().__init__()
        self._rules, self._sight = rules, sight
        self._estimate: tuple[object, Chances] = None, ()

    def lines(self, width: int) -> list[Content]:
        game, sight = self._rules(), self._sight()
        if game is None:
            return []
        if self._estimate[0] is not sight.state:
            self._estimate = sight.state, game.chances(sight.state)
        names = side_names(game, sight.names)
        chances = self._estimate[1][: len(names)]
        return [_gauge(chances, names, width, team=game.cooperative)] if chances else []


def _gauge(chances: Chances, names: Names, width: int, *, team: bool) -> Content:
    """Where it is narrow the bar goes first, then the names' ends, the title, and the names."""
    title, unnamed = _("Chance of winning"), [""] * len(names)
    short = [name.split()[0] for name in names]
    forms = [(title, names), (title, short), ("", short)] * (not team)
    for heading, labels in (*forms, (title, unnamed), ("", unnamed)):
        cells = list(_cells(heading, labels, chances, team=team))
        if (used := sum(taken for _words, taken in cells)) <= width:
            break
    rest = width - used
    bar = _bar(chances, rest, team=team) if rest >= _LEAST_BAR else cell("", rest)
    return beside([([row(cells)], used), ([bar], rest)])[0]


def _cells(
    title: str, names: Names, chances: Chances, *, team: bool
) -> Iterator[tuple[Words, int]]:
    if title:
        yield Content.styled(title, colours().muted), content(title).cell_length + 2
    for seat, (name, chance) in enumerate(zip(names, chances, strict=True)):
        yield bands.swatch(seat, chance, team=team), 2
        if name:
            yield name, content(name).cell_length + 1
        yield Content.styled(percent(chance), f"bold {bands.ink(seat, chance, team=team)}"), _FIGURE


def _bar(chances: Chances, width: int, *, team: bool) -> Content:
    edges = [0, *(round(width * share) for share in accumulate(chances))]
    parts = [
        (bands.texture(seat, "━") * (end - start), bands.ink(seat, chances[seat], team=team))
        for seat, (start, end) in enumerate(pairwise(edges))
    ]
    parts.append(("─" * (width - edges[-1]), colours().line))
    return Content.assemble(*reading_order(parts))
