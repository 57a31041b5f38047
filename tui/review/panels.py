"""What stands under the chart: the swing that is chosen, and the list of turning points."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from textual import events
from textual.content import Content

from core.review import Swing, Turn
from tui.app.art import bands
from tui.app.art.shapes import bar, beside
from tui.app.board import board_for
from tui.app.look import colours
from tui.app.table.log.narrator import names_in_colour
from tui.app.widgets.choices import pointer
from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Canvas, Words, cell, content, row
from tui.review.words import Commentary, Points, better_by, signed, span, turn_name
from tui.text import _, isolate, ngettext

_WIDE: Final = 100
_SPAN: Final = 13
_FIGURE: Final = 5
_FULL_BAR: Final = 30
"""Points, unless a swing is greater."""


def _name_width(names: Sequence[str], width: int) -> int:
    return min(max(content(name).cell_length for name in names), width // 5)


def _tone(points: int) -> str:
    theme = colours()
    return theme.good if points > 0 else theme.danger if points < 0 else theme.muted


class Detail(Canvas):
    """Each side's swing in one turn, or in the whole game. It is the chart's legend too."""

    def __init__(self, commentary: Commentary, chosen: Callable[[], Turn | None]) -> None:
        super().__init__()
        self._commentary, self._chosen = commentary, chosen

    def lines(self, width: int) -> list[Content]:
        commentary, turn = self._commentary, self._chosen()
        if not commentary.analysis.complete:
            return []
        names = commentary.names(turn)
        if turn:
            title = f"{turn_name(turn)} · {isolate(names[turn.mover])}"
            swings, sentence = turn.swings, commentary.news(turn)
        else:
            title = _("The whole game")
            swings, sentence = tuple(commentary.analysis.overall()), commentary.outcome()
        heading = Content.assemble((title, "bold"), sentence and f" · {sentence}")
        sides = commentary.sides(turn)
        return [
            cell(names_in_colour(heading, names), width),
            *self._swings(swings[: len(sides)], sides, width),
            *(self._plans(turn, width) if turn else self._tally(width)),
        ]

    def _swings(
        self, swings: Sequence[Swing], names: Sequence[str], width: int
    ) -> Iterator[Content]:
        team, labels = self._commentary.game.cooperative, (_("Draw"), _("Choice"))
        named = _name_width(names, width)
        words = sum(content(label).cell_length + 1 + _FIGURE + 1 for label in labels)
        length = max(0, (width - 2 - named - 2 - _SPAN - words) // 2)
        parts = [Points.of(swing)[1:] for swing in swings]
        full = max([_FULL_BAR, *(abs(points) for each in parts for points in each)])
        for swing, each in zip(swings, parts, strict=True):
            swatch = bands.swatch(swing.seat, swing.after, team=team)
            head = row([(swatch, 2), (names[swing.seat], named), ("", 2), (span(swing), _SPAN)])
            columns = [([head], head.cell_length)]
            for label, points in zip(labels, each, strict=True):
                title = Content.styled(label, colours().muted)
                figure = Content.styled(signed(points), f"bold {_tone(points)}")
                text = row([(title, title.cell_length + 1), (figure, _FIGURE)])
                drawn = bar(abs(points) / full, length, _tone(points))
                columns += [([text], text.cell_length), ([drawn], length), ([], 1)]
            yield beside([*columns, ([], width - sum(taken for _lines, taken in columns))])[0]

    def _tally(self, width: int) -> Iterator[Content]:
        turns = self._commentary.analysis.turns
        if count := sum(turn.better is not None for turn in turns):
            sentence = ngettext(
                "{count} turn had a clearly better plan.",
                "{count} turns had a clearly better plan.",
                count,
            )
            yield _verdict(sentence.format(count=count), width)
        elif any(turn.alternative for turn in turns):
            yield _verdict("", width)

    def _plans(self, turn: Turn, width: int) -> Iterator[Content]:
        if turn.alternative is None:
            return
        outline = board_for(self._commentary.plan.game).outline
        plans = {_("Played"): turn.alternative.played}
        plans |= {_("Better"): turn.better.moves} if turn.better else {}
        labels = max(content(label).cell_length for label in plans) + 2
        yield _verdict(better_by(turn.better) if turn.better else "", width)
        for label, moves in plans.items():
            title = Content.styled(label, colours().muted)
            yield row([("", 2), (title, labels), (outline(moves), width - 2 - labels)])


class TurningPoints(Canvas):
    def __init__(
        self,
        commentary: Commentary,
        chosen: Callable[[], Turn | None],
        clicked: Callable[[Turn], object],
    ) -> None:
        super().__init__()
        self._commentary, self._chosen, self._clicked = commentary, chosen, clicked

    def lines(self, width: int) -> list[Content]:
        analysis, muted = self._commentary.analysis, colours().muted
        if not analysis.complete:
            return []
        points = analysis.turning_points()
        title = _("Turning points") if points else _("There is no turning point.")
        heading = Content.styled(title, f"bold {muted}")
        rule = Content.styled("─" * (width - heading.cell_length - 1), colours().line)
        rows = (self._row(number, turn, width) for number, turn in enumerate(points, 1))
        return [row([(heading, heading.cell_length + 1), (rule, rule.cell_length)]), *rows]

    def _row(self, number: int, turn: Turn, width: int) -> Content:
        theme, names, swing = colours(), self._commentary.names(turn), turn.swing
        chosen, change = turn is self._chosen(), Points.of(swing).change
        news = names_in_colour(self._commentary.news(turn), names)
        if turn.better:
            news = Content(" ").join([_star(), Content(better_by(turn.better))])
        turns = content(turn_name(self._commentary.analysis.turns[-1])).cell_length
        cells: list[tuple[Words, int]] = [
            (Content.styled(pointer() * chosen, theme.accent), 2),
            (Content.styled(str(number), f"bold {theme.accent}"), 3),
            (Content.styled(turn_name(turn), theme.muted), turns + 2),
            *self._subject(swing, names, width),
            (Content.styled(signed(change), f"bold {_tone(change)}"), _FIGURE),
        ]
        line = row([*cells, (news, width - sum(taken for _words, taken in cells))])
        return line.stylize_before(f"on {theme.panel}") if chosen else line

    def _subject(self, swing: Swing, names: Sequence[str], width: int) -> list[tuple[Words, int]]:
        """Where there is little room, a rival is known by the chart's colour."""
        if width < _WIDE and not self._commentary.game.cooperative:
            return [(bands.swatch(swing.seat, swing.after, team=False), 2)]
        name = Content.styled(names[swing.seat], colours().seat(swing.seat))
        return [(name, _name_width(names, width)), ("", 2)]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        offset, points = event.get_content_offset(self), self._commentary.analysis.turning_points()
        if offset and heeds_input(self) and 1 <= offset.y <= len(points):
            self._clicked(points[offset.y - 1])


def _star() -> Content:
    return Content.styled("★", colours().warning)


def _verdict(missed: str, width: int) -> Content:
    """On the plans that were missed, or with "" that none was."""
    if missed:
        return row([(_star(), 2), (missed, width - 2)])
    none = Content.styled(_("A bot finds no plan that is clearly better."), colours().muted)
    return row([("", 2), (none, width - 2)])
