"""A board that one can play on: prompts, reactions, hints and pings."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any
from weakref import WeakSet

from textual.content import Content

from core.flow import PASS, Card, Handle, Seat
from core.game import Advice, View
from net.notices import Manner, Notice, Prompt, Refused, Said, Started
from tui.app.background import spawn
from tui.app.board import Sight
from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.table.page import BoardPage
from tui.app.table.reactions import Countdown, QuietPass
from tui.app.table.seating import Seating
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.text import Words, content
from tui.text import _


class PlayPage(BoardPage):
    """Draws whatever the table's snapshot and history say. Notices mostly just tell it to look."""

    COUNTS_DOWN = True

    def __init__(self, table: Seating) -> None:
        self.table = table
        self.countdown = Countdown(self, self._tick)
        self.always_asked = False
        """Whether the person wants a prompt at every chance to react."""
        self._quiet_pass = QuietPass(self, lambda turn: table.play(PASS, turn))
        self._turn: int | None = None
        """Of the prompt that the table has, which the board may not have reached yet."""
        self._offered: int | None = None
        """Of the prompt that the board shows."""
        self._hint: Advice | None = None
        self._asked: WeakSet[Dialog[Any]] = WeakSet()
        """The board's dialogs, which close when a prompt ends or a reaction is asked for."""
        self._secrets: dict[Handle, Card] = {}
        """Every card that this seat has held, for the board trails behind the table."""
        self._moved_at = self._wary_until = 0.0
        super().__init__(table.game, table.history)

    def on_mount(self) -> None:
        self.catch_up()

    def notice(self, notice: Notice) -> None:
        self.catch_up()
        match notice:
            case Refused(refusal):
                self.refuse(refusal)
            case Said(seat, Manner.PING, text) if place := self.board.pinged(seat, text):
                self.log_words_of(
                    seat, lambda name: _("{name} points at {place}.").format(name=name, place=place)
                )
            case Said(_, manner) if manner not in (Manner.CHAT, Manner.PING, Manner.NUDGE):
                self.board.heard(notice)
            case Started():
                self.story.follow_rewind()

    def log_words_of(self, seat: Seat, line: Callable[[str], Words]) -> None:
        """Under the name of whoever has the seat now, for it may change hands."""
        players = self.table.snapshot.players
        self.story.add(lambda: line(self.words.names(players)[seat]))

    @property
    def asked(self) -> Prompt | None:
        """The table's prompt, unless it is being passed without a word."""
        prompt = self.table.snapshot.prompt
        return prompt if prompt and prompt.turn != self._quiet_pass.turn else None

    def catch_up(self) -> None:
        self._pass_if_pointless()
        prompt = self.asked
        if (turn := prompt.turn if prompt else None) != self._turn:
            was_prompted, self._turn = self._turn is not None, turn
            if was_prompted or (prompt and prompt.window):
                self._close_dialogs()
            self._prompt_changed(prompt)
        self.playback.hurry = self.countdown.left is not None
        animate = self.window.settings.animation and self.is_mounted and self.is_current
        self.playback.follow(self.table.history, self.board if animate else None)
        self.update()

    def _pass_if_pointless(self) -> None:
        now, hidden = self.table.snapshot, self.words.HIDDEN_HANDS
        if now.prompt is None:
            self._quiet_pass.turn = None
        prompt = self.asked
        if prompt is None or prompt.window is None or prompt.turn == self._turn:
            return
        insists = self.always_asked or (hidden and self.window.settings.poker_face)
        if not (insists or self._playable(prompt)):
            self._quiet_pass.begin(prompt.turn, disguised=hidden and now.people > 1)

    def _playable(self, prompt: Prompt) -> str:
        return self.words.reaction(prompt.window, prompt.view, self.names) if prompt.window else ""

    def _prompt_changed(self, prompt: Prompt | None) -> None:
        self._hint = self.remark = None
        self.countdown.stop()
        if prompt is None or prompt.window is None or not self.COUNTS_DOWN:
            return
        if self.words.HIDDEN_HANDS or not self._playable(prompt):
            self.countdown.start()

    def _close_dialogs(self) -> None:
        for dialog in list(self._asked):
            if not dialog.closed:
                dialog.close()
                self.guard()

    def sight(self) -> Sight[Any]:
        snapshot, sight = self.table.snapshot, super().sight()
        if not self.playback.busy:
            players, finished = snapshot.players, snapshot.finished is not None
            sight = replace(
                sight, players=players, names=self.words.names(players), finished=finished
            )
        if snapshot.view is None:
            return sight
        sight = replace(sight, yours=(snapshot.view.seat,))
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
        return self._turn

    def update(self) -> None:
        if self.playback.showing and self.prompt:
            self.board.show(self.sight())
        super().update()
        prompt = self.prompt
        if prompt and prompt.turn != self._offered:
            self._offered = prompt.turn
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
            return _("You may react")
        task = content(self.board.task_line())
        return Content(" · ").join([Content(_("Your turn")), task]) if task else _("Your turn")

    def standing_remark(self) -> Words:
        if self.prompt is None:
            return ""
        lines = [self._reaction(self.prompt), self._advice(self.prompt)]
        return Content("\n").join(line for line in lines if line)

    def _reaction(self, prompt: Prompt) -> Content:
        if prompt.window is None:
            return Content()
        left = self.countdown.left
        if left is None:
            clock = _("The table waits for you.")
        else:
            clock = _("Passing in {seconds} s.").format(seconds=left) + " " + "█" * 2 * left
        occasion, card = self.words.window(prompt.window), self._playable(prompt)
        first = Content.assemble((occasion, "bold"), " ", (clock, colours().accent))
        return first if card in ("", occasion) else Content.assemble(first, "\n", card)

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
        if reacting and used and key.name != "escape":
            self._hold()
        return used

    def _hold(self) -> None:
        if self.prompt and self.prompt.turn == self._turn and monotonic() >= self._wary_until:
            self.countdown.stop()
            self.update_edges()

    def _tick(self) -> None:
        self.playback.skip()
        if self.countdown.left == 0:
            self.countdown.stop()
            self.table.play(PASS, self._turn)
        self.update_edges()

    def _ask_hint(self) -> None:
        async def fetch(turn: int | None) -> None:
            advice = await self.table.hint()
            if turn == self._turn:
                self._hint = advice
                self.update()

        self.countdown.stop()
        spawn(self, partial(fetch, self._turn), replacing="hint")

    def play(self, move: str, *, planned: bool = False, seat: Seat | None = None) -> None:
        if self.board.sight.view is None:
            super().play(move)
        elif self.prompt is None and self.asked is not None:
            self.playback.skip()
        elif planned or monotonic() >= self._wary_until:
            self.remark = None
            self._moved_at = monotonic()
            self.table.play(move, self.prompt.turn if self.prompt else None)
            self.update_edges()

    def say(self, text: str, manner: Manner) -> None:
        if self.board.sight.view is None:
            super().say(text, manner)
        else:
            self.table.say(text, manner)

    def ask(self, dialog: Dialog[Any]) -> None:
        self._asked.add(dialog)
        if self.prompt:
            self.countdown.stop()
            self.update_edges()
        super().ask(dialog)
