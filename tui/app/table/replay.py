"""Stepping both ways through a record, or back through a game in play."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Final, Self, cast

from textual.content import Content

from core.flow import Decision
from net.audit import Audit
from net.notices import Moment
from tui.app.keys import Command, Key, sideways
from tui.app.launcher import Launcher
from tui.app.look import colours
from tui.app.openings import Review
from tui.app.table.ending.account import Account
from tui.app.table.page import BoardPage
from tui.app.table.seating import Seating
from tui.app.widgets.text import Words
from tui.review.opening import review_command
from tui.text import _
from tui.words import table

_SECONDS_A_STEP: Final = 0.8


class ReplayPage(BoardPage):
    def __init__(self, game: str, history: Sequence[Moment], verdict: Callable[[], Words]) -> None:
        self._history = tuple(history)
        self._verdict = verdict
        last = len(history) - 1
        self._stops = sorted(
            {0, last, *(i for i, moment in enumerate(history) if moment.events or moment.ballot)}
        )
        """The steps in which something can be seen to happen."""
        self._turns = sorted({0, last, *_turn_starts(history)})
        self._exploring = self._rolling = False
        self._account: Account | None = None
        self._review: Review | None = None
        super().__init__(game, self._history[:1])

    @classmethod
    def of_record(cls, audit: Audit) -> Self:
        def verdict() -> Words:
            return "" if _after(page._turns, 0) < page._at < page._stops[-1] else _verdict(audit)

        page = cls(audit.plan.game, audit.history, verdict)
        page._go(_after(page._turns, 0))
        page._review = Review(audit.plan, audit.history)
        if audit.result:
            page._account = Account(page.game, page._history, audit.result, (), audit.plan)
        return page

    @classmethod
    def of_game_in_play(cls, seating: Seating) -> Self:
        def reminder() -> Words:
            if seating.snapshot.prompt:
                return Content.styled(_("The table is waiting for you."), colours().warning)
            return ""

        page = cls(seating.game, seating.history, reminder)
        page._go(_before(page._stops, _before(page._stops, len(page._history))))
        return page

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_A_STEP, self._tick)

    @property
    def _at(self) -> int:
        return len(self.playback.shown) - 1

    def _go(self, index: int) -> None:
        self._rolling = False
        self.playback.jump(self._history[: index + 1])

    def _forward(self) -> None:
        board = self.board if self.window.settings.animation else None
        self.playback.follow(self._history[: _after(self._stops, self._at) + 1], board)

    def _tick(self) -> None:
        if self._rolling and self.is_top and not self.playback.busy:
            self._forward()
            self._rolling = self._at < self._stops[-1]
        self.update_edges()

    def _switch_rolling(self) -> None:
        self._rolling = not self._rolling

    def _switch_exploring(self) -> None:
        self._exploring = not self._exploring

    def works_while_animating(self, key: Key) -> bool:
        return True

    def aside(self, room: int) -> Words:
        last = len(self._history) - 1
        place = _("Replay: step {step} of {steps}").format(step=self._at, steps=last)
        width = max(0, min(20, room - len(place) - 2))
        done = width * self._at // max(1, last)
        return Content.assemble(
            place, "  ", ("━" * done, colours().accent), ("─" * (width - done), colours().line)
        )

    def standing_remark(self) -> Words:
        return self._verdict()

    def own_commands(self) -> Iterable[Command]:
        def back() -> None:
            self._go(_before(self._stops, self._at))

        def previous_turn() -> None:
            self._go(_before(self._turns, self._at))

        def next_turn() -> None:
            self._go(_after(self._turns, self._at))

        if self.ending.is_open:
            close = partial(self.ending.tell, None)
            yield Command("tab", _("Board"), close)
            yield Command("escape", _("Back"), close, pinned=True)
            return
        if self._exploring:
            yield Command("tab", _("Steer the replay"), self._switch_exploring)
        else:
            yield Command("escape", _("Back"), self.close, pinned=True)
            earlier, later = sideways()
            yield Command(earlier, _("Previous"), back)
            yield Command(later, _("Next"), self._forward)
            yield Command("up", _("Turn before"), previous_turn)
            yield Command("down", _("Turn after"), next_turn)
            if self._account:
                story = partial(self.ending.tell, self._account)
                yield Command("s", _("Story"), story, _("See how the game went."))
        if self._review:
            yield review_command(partial(cast(Launcher, self.app).open, self._review))
        yield Command("space", _("Pause") if self._rolling else _("Run"), self._switch_rolling)
        yield Command("tab", _("Explore the board"), self._switch_exploring)
        yield Command("[", _("Previous"), back, footer=False)
        yield Command("]", _("Next"), self._forward, footer=False)
        yield Command("pageup", _("Turn before"), previous_turn, footer=False)
        yield Command("pagedown", _("Turn after"), next_turn, footer=False)
        yield Command("home", _("Go to the start"), lambda: self._go(0), footer=False)
        yield Command("end", _("Go to the end"), lambda: self._go(self._stops[-1]), footer=False)
        yield Command("q", _("Back"), self.close, footer=self._exploring)


def _turn_starts(history: Sequence[Moment]) -> Iterable[int]:
    seat = None
    for index, moment in enumerate(history):
        if isinstance(awaited := moment.state.awaiting(), Decision) and awaited.seat != seat:
            seat = awaited.seat
            yield index


def _before(stops: Sequence[int], index: int) -> int:
    return stops[max(0, bisect_left(stops, index) - 1)]


def _after(stops: Sequence[int], index: int) -> int:
    return stops[min(len(stops) - 1, bisect_right(stops, index))]


def _verdict(audit: Audit) -> Content:
    if audit.cheats:
        proved = " ".join(table.cheat(cheat, audit.history[-1].players) for cheat in audit.cheats)
        return Content.styled(proved, colours().danger)
    sound = _("Every signature, roll and move in this record has been checked.")
    rest = "" if audit.finished else " " + _("The game is not finished.")
    return Content.styled(f"✓ {sound}{rest}", colours().good)
