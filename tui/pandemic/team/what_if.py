"""Moves tried on a copy of the board."""

from collections.abc import Sequence

from core.pandemic.state import PandemicState
from core.pandemic.what_if import Line
from tui.app.board import Sight
from tui.pandemic.team.plans import TeamPlan, remaining


class WhatIf:
    def __init__(self, sight: Sight[PandemicState], lines: Sequence[Line] = ()) -> None:
        self.plan = TeamPlan.as_far_as_legal(sight.state, lines)
        self._real, self._steps = sight.state, len(sight.history)
        self._choices = [1] * len(self.plan.lines)
        """How many moves each choice added, since a route is undone as one."""

    @property
    def state(self) -> PandemicState:
        return self.plan.states[-1]

    def play(self, lines: Sequence[Line]) -> None:
        """Raises a `Refusal`."""
        self.plan = self.plan.then(lines)
        self._choices.append(len(lines))

    def undo(self) -> None:
        if self._choices:
            self.plan = self.plan.first(len(self.plan.lines) - self._choices.pop())

    def following(self, sight: Sight[PandemicState]) -> "WhatIf":
        """As much of this as is still to come, and still possible, now that the game has moved."""
        if sight.state is self._real:
            return self
        return WhatIf(sight, remaining(self.plan.lines, sight.history[self._steps - 1 :]))
