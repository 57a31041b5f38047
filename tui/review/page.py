"""The review on the screen. The chart grows while the game is being analysed."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import partial
from time import monotonic
from typing import Final

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from core.review import Turn
from net.notices import Moment, Plan
from tui.app.background import spawn
from tui.app.clipboard import copied_remark, copy
from tui.app.keys import Command, Key, sideways
from tui.app.look import colours
from tui.app.palette import palette_command
from tui.app.widgets.banner import Banner
from tui.app.widgets.dialog import Note
from tui.app.widgets.page import Page
from tui.app.widgets.text import Text, Words
from tui.review.chart import ChanceChart
from tui.review.panels import Detail, TurningPoints
from tui.review.practice import practice_commands
from tui.review.replay import ReviewReplay
from tui.review.words import Commentary, caveat, explanation
from tui.text import _

_SECONDS_A_FRAME: Final = 0.15
_ROOMY_ROWS: Final = 30


class ReviewPage(Page):
    DEFAULT_CSS = """
    ReviewPage { align-horizontal: center; }
    ReviewPage #column { max-width: 140; max-height: 46; padding: 0 1; }
    ReviewPage ChanceChart { height: 1fr; }
    ReviewPage Detail { height: 5; }
    ReviewPage TurningPoints { height: 7; }
    ReviewPage.roomy #column { padding: 1 2 0 2; }
    ReviewPage.roomy Detail { margin: 1 0; }
    ReviewPage.roomy #remark { margin-top: 1; }
    """

    def __init__(self, plan: Plan, history: Sequence[Moment]) -> None:
        super().__init__()
        self.commentary = commentary = Commentary(plan, history)
        self.chosen: Turn | None = None
        """None for the game as a whole."""
        self._analysis = commentary.analysis
        self._copied = False
        self._panels = (
            ChanceChart(commentary, lambda: self.chosen, self._choose),
            Detail(commentary, lambda: self.chosen),
            TurningPoints(commentary, lambda: self.chosen, self._click),
            Text(self._remark, id="remark"),
        )

    def compose(self) -> ComposeResult:
        yield Banner(self.commentary.title, self._progress)
        yield Vertical(*self._panels, id="column")
        yield self.footer

    def on_mount(self) -> None:
        spawn(self, self._analyse)

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.height >= _ROOMY_ROWS, "roomy")

    async def _analyse(self) -> None:
        def for_a_frame() -> None:
            until = monotonic() + _SECONDS_A_FRAME
            while not self._analysis.complete and monotonic() < until:
                self._analysis.proceed()

        while not self._analysis.complete:
            await asyncio.to_thread(for_a_frame)
            self.redraw()
        self.redraw()

    def _progress(self, room: int) -> Words:
        return "" if self._analysis.complete else self.commentary.progress()

    def _remark(self) -> Words:
        if self._copied:
            return copied_remark()
        return Content.styled(caveat(), colours().muted)

    def commands(self) -> Iterable[Command]:
        if self._analysis.complete and self._analysis.turns:
            yield from self._own_commands()
        yield Command("?", _("Help"), self._explain, _("See what the figures mean."))
        yield Command("escape", _("Back"), self.close, pinned=True)
        yield Command("q", _("Back"), self.close, footer=False)
        yield palette_command(self)

    def _own_commands(self) -> Iterable[Command]:
        turn = self.chosen or self._analysis.turns[0]
        if self._analysis.turning_points():
            yield Command("down", _("Turning point"), partial(self._leap, +1))
        yield Command("enter", _("Replay"), partial(self._replay, turn), _("See it on the board."))
        if self.chosen:
            yield from practice_commands(self, self.commentary, self.chosen)
        earlier, later = sideways()
        yield Command(later, _("Turn after"), partial(self._step, +1), footer=not self.chosen)
        yield Command(earlier, _("Turn before"), partial(self._step, -1), footer=False)
        yield Command("c", _("Copy"), self._copy, _("Copy a few lines for the office chat."))

    def press(self, key: Key) -> bool:
        points = self._analysis.turning_points() if self._analysis.complete else []
        numbered = {str(number): turn for number, turn in enumerate(points, 1)}
        if key.name in numbered:
            self._replay(numbered[key.name])
        elif key.name == "up" and points:
            self._leap(-1)
        elif key.name == "home":
            self._choose(None)
        else:
            return super().press(key)
        return True

    def _choose(self, turn: Turn | None) -> None:
        self.chosen, self._copied = turn, False
        self.redraw()

    def _step(self, direction: int) -> None:
        self._move_among(self._analysis.turns, direction)

    def _leap(self, direction: int) -> None:
        self._move_among(self._analysis.turning_points(), direction)

    def _move_among(self, turns: Sequence[Turn], direction: int) -> None:
        """The whole game comes before the first turn and after the last."""
        now = self.chosen
        ahead = (
            t for t in turns[::direction] if not now or (t.number - now.number) * direction > 0
        )
        self._choose(next(ahead, None))

    def _click(self, turn: Turn) -> None:
        if turn is self.chosen:
            self._replay(turn)
        else:
            self._choose(turn)

    def _replay(self, turn: Turn) -> None:
        self._choose(turn)
        self.app.push_screen(ReviewReplay(self.commentary, turn))

    def _explain(self) -> None:
        self.app.push_screen(Note(_("Review"), partial(explanation, self.commentary)))

    def _copy(self) -> None:
        def copied() -> None:
            self._copied = True
            self.redraw()

        copy(self, "\n".join(self.commentary.summary()), copied)
