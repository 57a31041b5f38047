"""A board that one can play on: prompts, reactions and hints."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any, ClassVar
from weakref import WeakSet

from textual.content import Content

from core.flow import PASS, Card, Handle, Seat
from core.game import Advice, View
from net import limits
from net.notices import Manner, Prompt
from tui.app.background import spawn
from tui.app.board import SeatMove, Sight
from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.table.follow import FollowPage
from tui.app.table.reactions import Autopilot, Countdown, Question, question_of
from tui.app.table.seating import Seating
from tui.app.table.talk import cheers, suggestions
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.text import Words, content
from tui.text import _, isolate


class PlayPage(FollowPage):
    TEACHES: ClassVar[bool] = False
    """If so, nothing is timed, and every decision is put to the player."""

    def __init__(self, table: Seating) -> None:
        self.countdown = Countdown(self, self._tick)
        self.always_asked = False
        """Whether the person wants a prompt at every chance to react."""
        self._autopilot = Autopilot(self, table)
        self._question: Question | None = None
        """Of the prompt that the table has, which the board may not have reached yet."""
        self._offered: Question | None = None
        """Of the prompt that the board shows."""
        self._hint: Advice | None = None
        self._dialogs: WeakSet[Dialog[Any]] = WeakSet()
        """The board's, which close when a prompt or the game ends, or a reaction is asked for."""
        self._secrets: dict[Handle, Card] = {}
        """Every card that this seat has held, for the board trails behind the table."""
        self._moved_at = self._wary_until = 0.0
        super().__init__(table)

    @property
    def asked(self) -> Prompt | None:
        """The table's prompt, unless it is being answered without a word."""
        return None if self._autopilot.answering else self.table.snapshot.prompt

    @property
    def playing_out(self) -> bool:
        return self._autopilot.answering or super().playing_out

    def catch_up(self) -> None:
        poker_face = self.words.HIDDEN_HANDS and self.window.settings.poker_face
        self._autopilot.review(
            passes=not (poker_face or self.always_asked), decides=not (poker_face or self.TEACHES)
        )
        prompt = self.asked
        if question_of(prompt) != self._question:
            was_prompted, self._question = self._question is not None, question_of(prompt)
            self._offered = None
            if was_prompted or (prompt and prompt.window):
                self._close_dialogs()
            self._prompt_changed(prompt)
        if self.table.snapshot.finished and self.ending.account is None:
            self._close_dialogs()
        super().catch_up()

    def _playable(self, prompt: Prompt) -> str:
        return self.words.reaction(prompt.window, prompt.view, self.names) if prompt.window else ""

    def _prompt_changed(self, prompt: Prompt | None) -> None:
        self._hint = self.remark = None
        self.countdown.stop()
        self.playback.hurry(self._is_timed(prompt))

    def _is_timed(self, prompt: Prompt | None) -> bool:
        if prompt is None or prompt.window is None or self.TEACHES:
            return False
        return self.words.HIDDEN_HANDS or not self._playable(prompt)

    def _close_dialogs(self) -> None:
        for dialog in list(self._dialogs):
            if not dialog.closed:
                dialog.close()
                self.guard()

    def sight(self) -> Sight[Any]:
        snapshot, sight = self.table.snapshot, super().sight()
        if snapshot.view is None:
            return sight
        sight = replace(sight, yours=snapshot.seats)
        self._secrets |= snapshot.view.secrets
        if self.playback.busy or len(self.playback.shown) != len(self.table.history):
            return replace(sight, view=View(sight.state, snapshot.view.seat, self._secrets))
        return replace(sight, view=snapshot.view, prompt=self.asked, hint=self._hint)

    @property
    def prompt(self) -> Prompt | None:
        """The one that the viewer can see."""
        return self.board.sight.prompt

    @property
    def question(self) -> Hashable:
        return self._question

    def update(self) -> None:
        if self.playback.showing and self.prompt:
            self.board.show(self.sight())
        super().update()
        prompt = self.prompt
        if prompt and question_of(prompt) != self._offered:
            self._offered = question_of(prompt)
            if self._is_timed(prompt):
                self.countdown.start()
                self.update_edges()
            # A question that follows one's own move at once is expected. Any other is a surprise.
            if prompt.window or monotonic() > self._moved_at + self.GUARD_SECONDS:
                self._wary_until = monotonic() + self.GUARD_SECONDS
        if self.playback.busy:
            self._moved_at = 0.0
        self.banner.set_class(prompt is not None, "calling")

    def headline(self) -> Words:
        if self.prompt is None:
            return super().headline()
        if self.prompt.window:
            call, task = _("You may react"), content(self._clock())
        else:
            call, task = _("Your turn"), content(self.board.task_line())
        if len(self.board.sight.yours) > 1:
            call = f"{isolate(self.names[self.prompt.view.seat])}: {call}"
        return Content(" · ").join([Content(call), task]) if task else call

    def standing_remark(self) -> Words:
        if self.prompt is None:
            return ""
        lines = [self._reaction(self.prompt), self._advice(self.prompt)]
        return Content("\n").join(line for line in lines if line)

    def _reaction(self, prompt: Prompt) -> Content:
        if prompt.window is None:
            return Content()
        occasion, card = self.words.window(prompt.window), self._playable(prompt)
        lines = Content.styled(occasion, "bold"), Content("" if card == occasion else card)
        return Content("\n").join(filter(None, lines))

    def _clock(self) -> str:
        if (left := self.countdown.left) is None:
            return _("The table waits for you.")
        return _("Passing in {seconds} s.").format(seconds=left) + " " + "•" * left

    def _advice(self, prompt: Prompt) -> Content:
        if self._hint is None:
            return Content()
        move = self.words.move(self._hint.move, prompt.view, self.names)
        why = self.words.intent(self._hint.intent, self.names) if self._hint.intent else ""
        hint = _("Hint: {move}").format(move=move)
        return Content.assemble((hint, f"bold {colours().good}"), why and f" · {why}")

    def own_commands(self) -> Iterable[Command]:
        if self.prompt and (hint := self._hint):
            yield Command("y", _("Play the hint"), lambda: self.play(hint.move))
        if self.prompt and self.prompt.window:
            yield Command("escape", _("Pass"), lambda: self.play(PASS))
            if self.countdown.left is not None:
                yield Command("space", _("Wait"), self._hold, _("Stop the countdown, and think."))

    def later_commands(self) -> Iterable[Command]:
        if self.prompt and self._hint is None:
            yield Command(
                "h", _("Hint"), self._ask_hint, _("See what a bot would do."), pinned=True
            )

    def press(self, key: Key) -> bool:
        reacting = self.prompt is not None and self.prompt.window is not None
        used = super().press(key)
        if reacting and used and key.name not in ("escape", *cheers.KEYS):
            self._hold()
        return used

    def _hold(self) -> None:
        if question_of(self.prompt) == self._question and monotonic() >= self._wary_until:
            self.countdown.stop()
            self.update_edges()

    def _tick(self) -> None:
        if self.countdown.left == 0 and self._question:
            self.countdown.stop()
            self.table.play(PASS, *self._question)
        self.update_edges()

    def _ask_hint(self) -> None:
        async def fetch(question: Question | None) -> None:
            advice = await self.table.hint()
            if question == self._question:
                self._hint = advice
                self.update()

        self.countdown.stop()
        spawn(self, partial(fetch, self._question), replacing="hint")

    def play(self, move: str, *, planned: bool = False, seat: Seat | None = None) -> None:
        if self.board.sight.view is None:
            super().play(move)
        elif self.prompt is None and self.asked is not None:
            self.playback.skip()
        elif planned or monotonic() >= self._wary_until:
            self.remark = None
            self._moved_at = monotonic()
            question = question_of(self.prompt)
            if question and seat in (None, question.seat):
                self.table.play(move, *question)
            else:
                self.table.play(move, None, seat)
            self.update_edges()

    def suggest(self, moves: Sequence[SeatMove]) -> None:
        text = suggestions.spell(moves)
        if len(moves) > suggestions.MOST_MOVES or len(text) > limits.CHAT_CHARACTERS:
            self.refuse(_("That is too long to suggest. Take back a few moves."))
        else:
            self.say(text, Manner.SUGGEST)

    def say(self, text: str, manner: Manner) -> None:
        if self.board.sight.view is None:
            super().say(text, manner)
        else:
            self.table.say(text, manner)

    def ask(self, dialog: Dialog[Any]) -> None:
        self._dialogs.add(dialog)
        if self.prompt:
            self.countdown.stop()
            self.update_edges()
        super().ask(dialog)
