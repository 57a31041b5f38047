"""The plans that players have sent to the table, as far as they are still to be played."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from textual.content import Content

from core.flow import Seat
from core.pandemic import what_if
from core.pandemic.state import PandemicState
from core.pandemic.what_if import Line
from core.refusal import Refusal
from tui.app.art.shapes import muted
from tui.app.board import Sight, Suggestion
from tui.app.look import colours
from tui.app.table.talk.suggestions import spell
from tui.app.widgets.choices import pointer
from tui.pandemic.drawing import marks
from tui.pandemic.drawing.caption import strip, wrapped_strip
from tui.pandemic.map.markings import Trail
from tui.pandemic.team.outline import gains, outline, trail
from tui.pandemic.team.plans import TeamPlan, remaining
from tui.text import _
from tui.words.game import Names

_NOT_PLANS: Final = ("undo", "pass")


@dataclass(frozen=True, slots=True)
class Suggested:
    """A suggestion that can still be followed."""

    author: Seat
    plan: TeamPlan
    title: str = ""


class SuggestionList:
    def __init__(self) -> None:
        self.standing: list[Suggested] = []
        self._chosen: Seat | None = None
        """By its author. One that arrives later does not take its place under a player's finger."""
        self.comparing = False
        """Whether each has a row of its own. Only a key does that, since it moves the map."""

    @property
    def chosen(self) -> Suggested | None:
        return next((each for each in self.standing if each.author == self._chosen), None)

    def follow(self, sight: Sight[PandemicState]) -> None:
        plans = ((each, _plan(each, sight)) for each in sight.suggestions)
        self.standing = [Suggested(each.author, plan, each.title) for each, plan in plans if plan]
        self.comparing &= bool(self.standing)
        if self.chosen is None:
            self._chosen = self.standing[0].author if self.standing else None

    def choose_next(self) -> None:
        authors, self.comparing = [each.author for each in self.standing], True
        if self._chosen in authors:
            self._chosen = authors[(authors.index(self._chosen) + 1) % len(authors)]

    def trails(self) -> list[Trail]:
        return [
            trail(each.plan, colours().seat(each.author), chosen=each is self.chosen)
            for each in sorted(self.standing, key=lambda each: each is self.chosen)
        ]

    def lines(self, suggested: Suggested, names: Names, width: int) -> list[Content]:
        """One row, unless this is the one being compared and needs more."""
        several = len(self.standing) > 1
        arrow = pointer() * (several and suggested is self.chosen)
        count = f"{self.standing.index(suggested) + 1}/{len(self.standing)}"
        words = credited(suggested, suggested.plan.lines, names)
        aside = muted(count if several and not self.comparing else gains(suggested.plan))
        ink = colours().seat(suggested.author)
        if self.comparing and suggested is self.chosen:
            return wrapped_strip(words, aside, ink, width, arrow)
        return [strip(words, aside, ink, width, arrow)]


def checked(suggestion: Suggestion, sight: Sight[PandemicState]) -> Sequence[Line]:
    """What is left of a suggestion, or nothing if the rules turn it down."""
    plan = _plan(suggestion, sight)
    return plan.lines if plan else ()


def credited(suggestion: Suggestion | Suggested, lines: Sequence[Line], names: Names) -> Content:
    author = suggestion.author
    credit = _(suggestion.title) or _("{name} suggests").format(name=names[author])
    return marks.spaced([Content.styled(credit, f"bold {colours().seat(author)}"), outline(lines)])


def _plan(suggestion: Suggestion, sight: Sight[PandemicState]) -> TeamPlan | None:
    if sight.finished or suggestion.step >= len(sight.history):
        return None
    try:
        lines = remaining(_read(suggestion, sight), sight.history[suggestion.step :])
        return TeamPlan.of(sight.state, lines) if lines else None
    except Refusal:
        return None


def _read(suggestion: Suggestion, sight: Sight[PandemicState]) -> Sequence[Line]:
    """In their standard spelling. Empty if one is no move to plan or names no one's seat."""
    lines = what_if.read(spell(suggestion.moves))
    seats = range(len(sight.names))
    return lines if all(seat in seats and move not in _NOT_PLANS for seat, move in lines) else ()
