"""A guided lesson: a game's own steps, on a table of this laptop's own."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from textual.content import Content

from core.flow import PASS, Seat
from core.game import Json
from net.notices import Player
from tui.app.board import LessonStep, lesson_for
from tui.app.keys import Command
from tui.app.look import colours
from tui.app.table.local import LocalTable
from tui.app.table.play import PlayPage
from tui.app.widgets.text import Words
from tui.games import GAMES
from tui.text import _


class LessonPage(PlayPage):
    TEACHES = True
    HAS_ENDING = False

    def __init__(self, game: str, name: str) -> None:
        self._rules = GAMES[game]
        self._lesson = lesson_for(game)
        self._index = 0
        opening = self._rules.stage(_before_its_moves(self.step.scenario or {}))
        bots = [Player("", True, "")] * (self._lesson.players - 1)
        self._table = LocalTable(self._rules, opening.state, [Player(name, False, ""), *bots], 0)
        self._table.pauses = lambda: not self.step.goal or self._goal_met
        super().__init__(self._table)
        self._table.listener = self.notice

    def on_mount(self) -> None:
        self._begin()

    @property
    def step(self) -> LessonStep:
        return self._lesson.steps[self._index]

    @property
    def _is_last(self) -> bool:
        return self._index == len(self._lesson.steps) - 1

    @property
    def _goal_met(self) -> bool:
        goal = self.step.goal
        if callable(goal):
            return goal(self._table.state)
        return any(fnmatchcase(move, goal) for move in self._table.moves)

    @property
    def _awaits_enter(self) -> bool:
        """The result of a move stays in view until Enter, if a new position would replace it."""
        moves_on = self._is_last or self._lesson.steps[self._index + 1].scenario is not None
        return not self.step.goal or (self._goal_met and moves_on)

    def _begin(self) -> None:
        self._table.moves.clear()
        if scenario := self.step.scenario:
            self._table.stage(self._rules.stage(_before_its_moves(scenario)))
            if scenario.get("moves"):
                scene = self._rules.stage(scenario)
                self._table.stage(scene, scene.events)
        self._table.outcomes.clear()
        self._table.outcomes.extend(self.step.outcomes)
        self._table.run_on()

    def _next(self) -> None:
        if self._is_last:
            self.close()
        else:
            self._index += 1
            self._begin()

    def update(self) -> None:
        super().update()
        if self._goal_met and not self._awaits_enter and not self.playback.busy:
            self._next()

    def play(self, move: str, *, planned: bool = False, seat: Seat | None = None) -> None:
        goal = self.step.goal
        if self._awaits_enter:
            self.refuse(_("Press Enter to go on with the lesson."))
        elif isinstance(goal, str) and not fnmatchcase(move, goal) and move != PASS:
            self.refuse(_("That is not what this step asks for."))
        else:
            super().play(move, planned=planned, seat=seat)

    def headline(self) -> Words:
        if self.prompt and self._awaits_enter:
            # The board would ask for a move here, which the lesson would turn down.
            return _("Press Enter to go on with the lesson.")
        return super().headline()

    def aside(self, room: int) -> Words:
        return _("Lesson: step {number} of {steps}").format(
            number=self._index + 1, steps=len(self._lesson.steps)
        )

    def remarked(self) -> Words:
        """The step stays in view, whatever else there is to say."""
        lines = [Content.styled(_(self.step.text), "bold")]
        if self.step.goal and self._awaits_enter:
            lines = [Content.styled(_("Well done. Press Enter to go on."), colours().good)]
        if other := super().remarked():
            lines.append(Content.assemble(other))
        return Content("\n").join(lines)

    def own_commands(self) -> Iterable[Command]:
        if self._awaits_enter:
            yield Command("enter", _("Finish") if self._is_last else _("Next"), self._next)
        yield from super().own_commands()

    def later_commands(self) -> Iterable[Command]:
        yield Command("q", _("Leave"), self.close, _("Leave the lesson."), pinned=True)
        if callable(self.step.goal):
            yield from super().later_commands()

    def open_rules(self, section: str | None = None) -> None:
        super().open_rules(section or self.step.section)


def _before_its_moves(scenario: Json) -> Json:
    return {**scenario, "moves": []}
