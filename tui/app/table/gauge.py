"""One row with each side's present chance of winning, for those who are not playing."""

from collections.abc import Callable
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
from tui.text import _, isolate, right_to_left
from tui.words.chances import percent, side_names
from tui.words.game import Names

_FIGURE: Final = 6
_LEAST_BAR: Final = 8
_LEAST_NAME: Final = 7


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
    """Where it is narrow the title goes first, then the names, and then the bar."""
    title = Content.styled(_("Chance of winning"), colours().muted)
    spare = width - len(chances) * (_FIGURE + 2)
    titled = spare >= title.cell_length + 2 + (0 if team else len(chances) * _LEAST_NAME)
    cells: list[tuple[Words, int]] = [(title, title.cell_length + 2)] * titled
    room = (spare - sum(taken for _words, taken in cells)) // len(chances)
    for seat, (name, chance) in enumerate(zip(names, chances, strict=True)):
        cells.append((bands.swatch(seat, chance, team=team), 2))
        if not team and room > 3:
            cells += [(isolate(name), min(content(name).cell_length, room - 1)), ("", 1)]
        figure = Content.styled(percent(chance), f"bold {bands.ink(seat, chance, team=team)}")
        cells.append((figure, _FIGURE))
    used = sum(taken for _words, taken in cells)
    rest = width - used
    bar = _bar(chances, rest, team=team) if rest >= _LEAST_BAR else cell("", rest)
    return beside([([row(cells)], used), ([bar], rest)])[0]


def _bar(chances: Chances, width: int, *, team: bool) -> Content:
    edges = [0, *(round(width * share) for share in accumulate(chances))]
    parts = [
        (bands.texture(seat, "━") * (end - start), bands.ink(seat, chances[seat], team=team))
        for seat, (start, end) in enumerate(pairwise(edges))
    ]
    parts.append(("─" * (width - edges[-1]), colours().line))
    return Content.assemble(*(reversed(parts) if right_to_left() else parts))
