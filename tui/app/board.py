"""What a game's screen provides: `tui.<game>.board` exports `BOARD` and `LESSON`.

The table screen draws the banner (whose turn), the log, the remark under it (refusals, hints, the
reaction countdown, the result) and the footer. The board gets all the rest:

    terminal   80x24   120x30   120x40   larger
    board      80x19   120x24   120x34   all further rows; from 160 columns the log is beside it

It must not crash at any other size, down to none. A lesson takes the log's rows, and at most two
of the board's. A board has no bindings and nothing in it takes the focus: keys come through
`commands` and `press`. It makes its child widgets in `__init__`, where `sight` is already set.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Final, Generic, Protocol

from textual.widget import Widget

from core.flow import Seat
from core.game import Advice, Event, Json, StateT, View
from core.refusal import Refusal
from net.notices import Moment, Player, Prompt
from tui.app.keys import Command, Key
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.text import Canvas, Words

RESERVED_KEYS: Final = frozenset({"?", ":", "[", "]", "!", "h", "l", "m", "n", "q", "y"})
"""The table's keys, with every Ctrl and function key. During a reaction it also takes Space
(hold the countdown) and Escape (pass); otherwise it gets Escape only if the board declines it."""


@dataclass(frozen=True, slots=True)
class Sight(Generic[StateT]):
    """What a board is to show. The state may await anything, or be over, or not be dealt yet."""

    state: StateT
    players: tuple[Player, ...]
    names: tuple[str, ...]
    """What to call each seat: cleaned, never empty, and all different."""
    history: Sequence[Moment] = ()
    """Every step so far, the one that led to `state` last."""
    view: View[StateT] | None = None
    """None for a watcher and in a replay: the board is then read-only, but can be explored."""
    prompt: Prompt | None = None
    """Set while the viewer must choose. Without it, only any-time cards can be played."""
    hint: Advice | None = None
    """The remark says it in words; the board may also point at it."""
    finished: bool = False
    """Whether the table has stopped. If a ballot stopped it, the state still awaits something."""

    @property
    def you(self) -> Seat | None:
        return self.view.seat if self.view else None


class Host(Protocol):
    """What a board can ask of the screen that it is on."""

    def play(self, move: str, *, planned: bool = False) -> None:
        """Make a move, or play an any-time card. The remark explains a refusal.

        A `planned` one was chosen earlier, so it cannot be a key that was meant for something else.
        """

    def ask(self, dialog: Dialog[Any]) -> None:
        """Open a dialog. It closes when a prompt ends, or a reaction is asked for."""

    def ping(self, place: str) -> None:
        """Have `Board.pinged` called on every player's board, this one included."""

    def refuse(self, why: Refusal | str, section: str | None = None) -> None:
        """Say in the remark why something cannot be done. `?` then opens its rule."""

    def explain(self, title: Words, text: Words, section: str | None = None) -> None:
        """Show help on a card, a role or a space, with a way into the rulebook."""

    def open_rules(self, section: str | None = None) -> None: ...

    def commands_changed(self) -> None:
        """Redraw the footer. Needed only after a click or a timer: keys and `show` do it."""


class Board(Widget, Generic[StateT]):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Board { width: 1fr; height: 1fr; overflow: hidden hidden; }"

    def __init__(self, host: Host, sight: Sight[StateT]) -> None:
        super().__init__()
        self.host = host
        self.sight = sight

    def show(self, sight: Sight[StateT]) -> None:
        """Called after each step, on a jump in a replay, and when the language or look changes."""
        before, self.sight = self.sight, sight
        self.changed(before)
        self.redraw()

    def changed(self, before: Sight[StateT]) -> None:
        """`sight` is new, though perhaps equal: drop what `play_out` left, and fix any cursor."""

    def redraw(self) -> None:
        for canvas in self.query(Canvas):
            canvas.redraw()

    def play_out(self, event: Event, after: StateT) -> Iterator[float]:
        """Animate one event of a step: change the picture, yield seconds to wait, and repeat.

        `sight` is still that of the step before, without a prompt, and `after` is the state at the
        end of this step. The log gets the event's line first, and `redraw` follows each yield. Any
        key abandons the generator, and is used up by that, so do not animate what a player does
        several times in a row. With animation off this is never called. `show` always follows.
        """
        return iter(())

    def commands(self) -> Iterable[Command]:
        """What can be done now, the most useful first: the footer shows as many as fit."""
        return ()

    def press(self, key: Key) -> bool:
        """Act on a key that no command took, such as an arrow, and say whether it was used."""
        return False

    def task_line(self) -> Words:
        """What the viewer must do at this prompt, in a few words, to follow "Your turn"."""
        return ""

    def pinged(self, seat: Seat, place: str) -> str:
        """Mark a place for a while and return its name, or "" if the raw text names no place."""
        return ""


@dataclass(frozen=True, slots=True)
class Step:
    """One thing to read, and perhaps one move to make."""

    text: str
    """Marked with `N_`, and at most three lines of 78 columns."""
    scenario: Json | None = None
    """Where to start, or None to go on from the step before. The first step has one. If it has
    `moves`, the board shows it without them and then plays their events out, so a scenario is
    also the way to script cards."""
    goal: str | Callable[[Any], bool] = ""
    """What ends the step. Empty: Enter. A pattern, such as `treat *`: a move that matches it, and
    other moves are turned down. A function: any moves, until it holds of the state."""
    outcomes: tuple[int, ...] = ()
    """The next results of chance, as indices. Any further ones come from a fixed seed."""
    section: str | None = None
    """The rulebook section that `?` opens."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """The learner has seat 0. Bots play the other seats, but only during a step with a goal."""

    players: int
    steps: tuple[Step, ...]


def board_for(game: str) -> type[Board[Any]]:
    board: type[Board[Any]] = import_module(f"tui.{game}.board").BOARD
    return board


def lesson_for(game: str) -> Lesson:
    lesson: Lesson = import_module(f"tui.{game}.board").LESSON
    return lesson
