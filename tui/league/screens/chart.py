"""A column for each week: the games won, and on top of them the rest."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from textual.content import Content

from net.league.past import PastGame
from tui.app.look import colours, glyph
from tui.app.widgets.text import Canvas, row
from tui.league.figures import weeks
from tui.text import _, reading_order

_WEEK: Final = 3
_AXIS: Final = 4
_MOST_WEEKS: Final = 20


class Chart(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.games: Sequence[PastGame] = ()

    def lines(self, width: int) -> list[Content]:
        theme, height = colours(), max(1, self.size.height - 1)
        counts = weeks(self.games, max(1, min(_MOST_WEEKS, (width - _AXIS) // _WEEK)))
        each_row = max(1, ceil(max(played for _won, played in counts) / height))
        won_mark, other_mark = glyph("█", "#"), glyph("░", ".")

        def block(won: int, played: int, level: int) -> Content:
            if level < ceil(won / each_row):
                return Content.styled(won_mark * 2, theme.good)
            if level < ceil(played / each_row):
                return Content.styled(other_mark * 2, theme.muted)
            return Content.styled("__" if level == 0 else "  ", theme.line)

        lines = []
        for level in reversed(range(height)):
            scale = str((level + 1) * each_row) if level in (0, height - 1) else ""
            axis = row([(Content.styled(scale, theme.muted), _AXIS)])
            parts = [axis, *(part for week in counts for part in (block(*week, level), " "))]
            parts.append(" " * (width - _AXIS - _WEEK * len(counts)))
            lines.append(Content.assemble(*reading_order(parts)))
        legend = Content.assemble(
            (_("Games a week") + "  ", theme.muted),
            (glyph("■", "#"), theme.good),
            (" " + _("won") + f"  {glyph('□', '.')} " + _("lost"), theme.muted),
        )
        return [*lines, row([("", _AXIS), (legend, width - _AXIS)])]
