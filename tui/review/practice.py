"""Playing on from a turn of a reviewed game, with fresh draws. Nothing of it is kept or sent."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from secrets import randbits
from typing import Any

from textual.content import Content

from core.review import Turn
from tui.app.board import SeatMove, Sight, Suggestion
from tui.app.keys import Command
from tui.app.look import colours
from tui.app.table.local import LocalTable
from tui.app.table.play import PlayPage
from tui.app.widgets.menu import confirm
from tui.app.widgets.page import Page
from tui.app.widgets.text import Words
from tui.review.words import Commentary
from tui.text import N_, _


def practice_commands(page: Page, commentary: Commentary, turn: Turn) -> Iterator[Command]:
    """None for a game with hidden hands, which its record does not hold."""
    if not commentary.words.HIDDEN_HANDS:
        yield Command(
            "p",
            _("Play on from here"),
            lambda: page.app.push_screen(PracticePage(commentary, turn)),
            _("Practise from the start of this turn, with fresh draws. It counts for nothing."),
        )


def better_plan(turn: Turn) -> tuple[Suggestion, ...]:
    """For a board to draw."""
    if turn.better is None:
        return ()
    return (Suggestion(turn.mover, turn.better.moves, turn.start, N_("Better plan")),)


class PracticePage(PlayPage):
    """The person has the seat whose turn it was, and bots have the others."""

    def __init__(self, commentary: Commentary, turn: Turn) -> None:
        self._commentary, self._turn = commentary, turn
        *past, now = commentary.history[: turn.start + 1]
        self._offer = better_plan(turn)
        players = [replace(player, bot=True) for player in now.players]
        name = players[turn.mover].name or commentary.words.bot_name(turn.mover)
        players[turn.mover] = replace(players[turn.mover], name=name, bot=False)
        table = LocalTable(commentary.game, now.state, players, turn.mover, randbits(64))
        table.history[:] = [*past, replace(now, players=tuple(players))]
        super().__init__(table)
        table.listener = self.notice

    def sight(self) -> Sight[Any]:
        sight = super().sight()
        return replace(sight, suggestions=self._offer) if self._offer else sight

    def suggest(self, moves: Sequence[SeatMove]) -> None:
        self._offer = ()
        super().suggest(moves)

    def aside(self, room: int) -> Words:
        return super().aside(room) or _("Practice")

    def ending_lines(self) -> Sequence[Words]:
        return [Content.styled(_("This was practice, and counts for nothing."), colours().accent)]

    def commands(self) -> Iterable[Command]:
        """The ending's lines for the office chat would pass for those of a real game."""
        return (
            each for each in super().commands() if not (self.ending.is_open and each.key == "c")
        )

    def own_commands(self) -> Iterable[Command]:
        yield from super().own_commands()
        help = _("Go back to the same turn, with fresh draws.")
        yield Command("r" if self._is_over else "", _("Try again"), self._try_again, help)

    def later_commands(self) -> Iterable[Command]:
        yield from super().later_commands()
        yield Command("q", _("Leave"), self._leave, _("Go back to the review."), pinned=True)

    @property
    def _is_over(self) -> bool:
        return self.ending.account is not None

    def _try_again(self) -> None:
        app = self.app
        self.close()
        app.push_screen(PracticePage(self._commentary, self._turn))

    def _leave(self) -> None:
        if self._is_over or self.table.history[-1].step == self._turn.start:
            self.close()
        else:
            note = _("A practice game is not saved.")
            self.app.push_screen(confirm(_("Leave the practice?"), note, _("Leave"), self.close))
