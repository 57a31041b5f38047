"""The replay that a review leads to: it has the chances, and draws each better plan."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Final

from textual.content import Content

from core.game import Game
from core.review import Turn
from tui.app.board import Sight
from tui.app.keys import Command
from tui.app.look import colours
from tui.app.table.replay import ReplayPage
from tui.app.widgets.text import Words, content
from tui.review.practice import better_plan, practice_commands
from tui.review.words import Commentary, better_by, span, turn_name
from tui.text import _

_ZOOM: Final = "z"


class ReviewReplay(ReplayPage):
    def __init__(self, commentary: Commentary, turn: Turn) -> None:
        self._commentary = commentary
        super().__init__(commentary.plan.game, commentary.history, self._comment)
        self.playback.jump(commentary.history[: turn.start + 1])

    def on_mount(self) -> None:
        if self.board.sight.suggestions:
            self.call_after_refresh(self.board.overview)

    @property
    def _turn(self) -> Turn | None:
        """The one on the board, unless the game is being set up or has stopped."""
        step = self.playback.shown[-1].step
        return next((t for t in self._commentary.analysis.turns if t.start <= step < t.end), None)

    @property
    def _beginning(self) -> Turn | None:
        turn = self._turn
        return turn if turn and turn.start == self.playback.shown[-1].step else None

    def gauged(self) -> Game[Any] | None:
        return self._commentary.game

    def sight(self) -> Sight[Any]:
        turn = self._beginning
        return replace(super().sight(), suggestions=better_plan(turn) if turn else ())

    def _comment(self) -> Words:
        if (turn := self._beginning) is None:
            return ""
        commentary, swing = self._commentary, turn.swing
        if better := turn.better:
            title = Content.styled(f"★ {better_by(better)}", f"bold {colours().warning}")
            played = Content.styled(_("Played"), colours().muted)
            return Content(" ").join([title, played, content(self.board.outline(better.played))])
        side = commentary.sides(turn)[0 if commentary.game.cooperative else swing.seat]
        title = Content.styled(f"{turn_name(turn)} · {side} {span(swing)}", "bold")
        return Content("  ").join([title, Content(commentary.news(turn))])

    def own_commands(self) -> Iterable[Command]:
        if turn := self._turn:
            yield from practice_commands(self, self._commentary, turn)
        # The overview has put the hands out of sight, so the footer must have the way back.
        yield from (command for command in self.board.commands() if command.key == _ZOOM)
        yield from super().own_commands()
