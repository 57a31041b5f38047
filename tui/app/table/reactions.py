"""Whether a prompt is worth putting to the player, and how long they have to react."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom
from typing import ClassVar, Final, NamedTuple

from textual.message_pump import MessagePump
from textual.timer import Timer

from core.flow import PASS, Seat
from net.notices import Prompt
from tui.app.table.seating import Seating
from tui.words.game import words_for

COUNTDOWN_SECONDS: Final = 5


class Question(NamedTuple):
    """Tells one prompt from the next. In a window, each pawn of this laptop is asked in turn."""

    turn: int
    seat: Seat


def question_of(prompt: Prompt | None) -> Question | None:
    return Question(prompt.turn, prompt.view.seat) if prompt else None


class Countdown:
    """The seconds in which a player may react, before the program passes for them."""

    TICK: ClassVar[float] = 1.0

    def __init__(self, owner: MessagePump, ticked: Callable[[], None]) -> None:
        self.left: int | None = None
        """None unless it is running."""
        self._owner = owner
        self._ticked = ticked
        self._timer: Timer | None = None

    def start(self) -> None:
        self.stop()
        self.left = COUNTDOWN_SECONDS
        self._timer = self._owner.set_interval(self.TICK, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self.left = self._timer = None

    def _tick(self) -> None:
        if self.left:
            self.left -= 1
            self._ticked()


class Autopilot:
    """Answers the prompts that leave a player nothing to choose, without asking them."""

    SECONDS: ClassVar[tuple[float, float]] = 0.25, 0.75
    """A pause of this much, at random, looks like a player who had a card and kept it."""

    def __init__(self, owner: MessagePump, table: Seating) -> None:
        self._owner = owner
        self._table = table
        self._words = words_for(table.game)
        self._judged: Question | None = None
        self.answering = False
        """Whether the table's prompt is being answered here."""

    def review(self, *, passes: bool, decides: bool) -> None:
        """Look at a prompt that is new. `passes` is for windows, and `decides` for decisions."""
        now = self._table.snapshot
        if question_of(now.prompt) == self._judged:
            return
        question = self._judged = question_of(prompt := now.prompt)
        move = None
        if prompt and prompt.window and passes:
            names = self._words.names(now.players)
            move = None if self._words.reaction(prompt.window, prompt.view, names) else PASS
        elif prompt and not prompt.window and decides:
            move = self._words.needless(prompt.view)
        self.answering = move is not None
        if question and move is not None:
            answer = partial(self._answer, question, move)
            if self._words.HIDDEN_HANDS and now.people > 1:
                self._owner.set_timer(SystemRandom().uniform(*self.SECONDS), answer)
            else:
                self._owner.call_later(answer)

    def _answer(self, question: Question, move: str) -> None:
        if question == self._judged and self.answering:
            self._table.play(move, *question)
