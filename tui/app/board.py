"""What a game's screen provides: a `Board` and a `Lesson`, which `tui.games` registers.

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
from pkgutil import resolve_name
from typing import Any, ClassVar, Final, Generic, NamedTuple, Protocol

from textual.widget import Widget

from core.flow import Seat
from core.game import Advice, Event, Json, StateT, View
from core.refusal import Refusal
from net.notices import Manner, Moment, Player, Prompt, Said
from tui.app.art.pictures import Picture
from tui.app.keys import Command, Key
from tui.app.table.log.narrator import Narrator
from tui.app.table.pauses import Pause, Spotlight
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.text import Canvas, Words
from tui.games import REGISTER

RESERVED_KEYS: Final = frozenset({"?", ":", "[", "]", "!", "+", "-", "l", "m", "n", "q"})
"""The table's keys, with every Ctrl and function key. During a reaction it also takes Space
(hold the countdown) and Escape (pass); otherwise it gets Escape only if the board declines it.
`h` and `y` are for hints, unless a command of the board has them."""

SeatMove = tuple[Seat, str]


@dataclass(frozen=True, slots=True)
class Suggestion:
    """Moves that a player proposes. They come from another laptop: bounded, but unchecked."""

    author: Seat
    moves: tuple[SeatMove, ...]
    step: int
    """Of the latest `Moment` when it arrived. The board works out what is left of it."""
    title: str = ""
    """For one that is not the author's own idea: what to call it, marked with `N_`."""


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
    yours: tuple[Seat, ...] = ()
    """Every seat that this laptop's people play. `view` is that of the one to choose next."""
    suggestions: tuple[Suggestion, ...] = ()
    """Each player's latest, the viewer's included, oldest first."""
    bots_talk: bool = True
    """False if the viewer has silenced the bots' lines."""
    has_keys: bool = True
    """False on a television, where the board should name none."""

    @property
    def you(self) -> Seat | None:
        return self.view.seat if self.view else None


class Figure(NamedTuple):
    label: str
    value: str
    colour: str


class Trophy(NamedTuple):
    picture: Picture
    caption: tuple[Words, ...]


class Host(Protocol):
    """What a board can ask of the screen that it is on."""

    def play(self, move: str, *, planned: bool = False, seat: Seat | None = None) -> None:
        """Make a move, or play an any-time card. The remark explains a refusal.

        A `planned` one was chosen earlier, so it cannot be a key that was meant for something else.
        `seat` is for an any-time card that another of `Sight.yours` holds.
        """

    def ask(self, dialog: Dialog[Any]) -> None:
        """Open a dialog. It closes when a prompt ends, or a reaction is asked for."""

    def ping(self, place: str) -> None:
        """Have `Board.pinged` called on every player's board, this one included."""

    def suggest(self, moves: Sequence[SeatMove]) -> None:
        """Replace the viewer's suggestion in everyone's `Sight`. No moves withdraw it."""

    def say(self, text: str, manner: Manner) -> None:
        """Have `Board.heard` called on every board, this one included."""

    def advise(self, view: View[Any], then: Callable[[Advice], object]) -> None:
        """Ask a bot about any view that has a legal move. A later call cancels this one."""

    def tell(self, words: Callable[[], Words], section: str | None = None) -> None:
        """Show a remark to the viewer until the next key."""

    def note(self, words: Callable[[], Words]) -> None:
        """Add a line to the log that is no part of the record."""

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

    NARRATOR: ClassVar[type[Narrator]] = Narrator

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

    def play_out(self, event: Event, after: StateT) -> Iterator[Pause]:
        """Animate one event of a step: change the picture, yield a `Pause`, and repeat.

        `sight` is still that of the step before, without a prompt, and `after` is the state at the
        end of this step. The log gets the event's line at the first pause that is not `Suspense`,
        so change the counters just before that. `redraw` follows each yield. Any key abandons the
        generator, and is used up by that unless its command is one of `panel_keys`, so do not
        animate what a player does several times in a row. With animation off this is never called.
        `show` always follows.
        """
        return iter(())

    def title_card(self) -> Spotlight | None:
        """What stands over the board for as long as the game is being set up."""
        return None

    def commands(self) -> Iterable[Command]:
        """What can be done now, the most useful first: the footer shows as many as fit."""
        return ()

    def press(self, key: Key) -> bool:
        """Act on a key that no command took, such as an arrow, and say whether it was used."""
        return False

    def panel_keys(self) -> Iterable[str]:
        """The keys that make no move, and so still work after they have skipped an animation."""
        return ()

    def situation(self) -> Words:
        """A word or two that opens the top line, such as "Auction"."""
        return ""

    def names_someone(self) -> bool:
        """Whether `situation` is the whole top line, since it says whose moment this is."""
        return False

    def score(self) -> Sequence[Figure]:
        """Up to four figures that say from across a room how the game stands, as now shown."""
        return ()

    def trophies(self, history: Sequence[Moment], names: Sequence[str]) -> Sequence[Trophy]:
        """Up to four pictures, all of one size, for the ending of the game with this history."""
        return ()

    def what_if_notice(self) -> Words:
        """While the board shows something other than the real game: the whole top line, which is
        then tinted. The board also gets Escape, Space, `h` and `y` before the table does."""
        return ""

    def task_line(self) -> Words:
        """What the viewer must do at this prompt, in a few words, to follow "Your turn"."""
        return ""

    def pinged(self, seat: Seat, place: str) -> str:
        """Mark a place for a while and return its name, or "" if the raw text names no place."""
        return ""

    def suggested(self, suggestion: Suggestion) -> Words:
        """Check one that has just arrived, and return its line for the log. "" throws it away."""
        return ""

    def overview(self) -> None:
        """Bring the whole board into view, if a part of it is out of sight."""

    @staticmethod
    def outline(moves: Sequence[SeatMove]) -> Words:
        """Some legal moves, in one line."""
        return ""

    def heard(self, said: Said) -> None:
        """Something was said in a manner that the table leaves to the game. Its text is raw."""


@dataclass(frozen=True, slots=True)
class LessonStep:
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
    steps: tuple[LessonStep, ...]


def board_for(game: str) -> type[Board[Any]]:
    board: type[Board[Any]] = resolve_name(REGISTER[game].board)
    return board


def lesson_for(game: str) -> Lesson:
    lesson: Lesson = resolve_name(REGISTER[game].lesson)
    return lesson
