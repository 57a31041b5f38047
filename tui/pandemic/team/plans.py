"""A plan is moves for one turn or several. The game goes on under it, and uses it up."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Final

from core.flow import Seat
from core.game import Event
from core.pandemic import events, what_if
from core.pandemic.rules import playing
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Tabletop
from core.pandemic.what_if import Line
from core.refusal import Refusal
from net.notices import Moment

END: Final = "end"


@dataclass(frozen=True, slots=True)
class TeamPlan:
    lines: tuple[Line, ...]
    states: tuple[PandemicState, ...]
    """Before the first move, and then after each."""

    @classmethod
    def of(cls, state: PandemicState, lines: Sequence[Line]) -> "TeamPlan":
        """Raises a `Refusal`."""
        return cls(tuple(lines), (what_if.begin(state), *what_if.follow(state, lines)))

    @classmethod
    def as_far_as_legal(cls, state: PandemicState, lines: Sequence[Line]) -> "TeamPlan":
        plan = cls.of(state, ())
        for line in lines:
            try:
                plan = plan.then([line])
            except Refusal:
                break
        return plan

    def then(self, lines: Sequence[Line]) -> "TeamPlan":
        """Raises a `Refusal`."""
        return TeamPlan(
            (*self.lines, *lines), (*self.states, *what_if.follow(self.states[-1], lines))
        )

    def first(self, count: int) -> "TeamPlan":
        return TeamPlan(self.lines[:count], self.states[: count + 1])

    def part_of(self, seat: Seat) -> tuple[str, ...]:
        """The opening moves, while they are this seat's and can be taken back."""
        own = takewhile(lambda line: line[0] == seat and line[1] != END, self.lines)
        moves = [move for _seat, move in own]
        return tuple(moves[: moves.index("forecast") + 1] if "forecast" in moves else moves)


def remaining(lines: Sequence[Line], history: Sequence[Moment]) -> Sequence[Line]:
    """What is left of a plan that was made at the first of these moments.

    A move that is played leaves it, and comes back if it is undone. A turn that ends leaves whole.
    """
    done, undoable = 0, list[int]()
    for earlier, moment in pairwise(history):
        before, after = _board(earlier), _board(moment)
        ended = next((e for e in moment.events if isinstance(e, events.ActionsEnded)), None)
        if ended:
            if (ended.seat, END) not in lines[done:]:
                return ()
            done, undoable = lines.index((ended.seat, END), done) + 1, []
        elif any(isinstance(event, events.MoveUndone) for event in moment.events):
            done = undoable.pop() if undoable else done
        elif moment.events:
            undoable += [done] * bool(after.undo and after.undo.before == before)
            done += done < len(lines) and _led_to(before, lines[done], moment.events)
    return lines[done:]


def _led_to(before: Tabletop, line: Line, happened: Sequence[Event]) -> bool:
    try:
        expected = playing.decide(before, *line).events
    except Refusal:
        return False
    return bool(expected) and list(happened[: len(expected)]) == expected


def _board(moment: Moment) -> Tabletop:
    assert isinstance(moment.state, PandemicState)
    return moment.state.board
