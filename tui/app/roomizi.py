"""The app itself: from the first question to the last line that it prints."""

import asyncio
import io
import signal
import sys
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from core.refusal import Refusal
from tui.app import welcome
from tui.app.background import spawn
from tui.app.crash import Crash
from tui.app.keys import Command
from tui.app.launcher import Launcher
from tui.app.lobby.page import LobbyPage
from tui.app.openings import Destination, Join, Laptop, Learn, Lobby, Replay, Review
from tui.settings import Settings
from tui.text import LANGUAGES, _, clean
from tui.text.layout import printed

if TYPE_CHECKING:
    from tui.app.visit import Visit


class Roomizi(Launcher):
    """The lobby lies under every other page. Those load when first opened, for a quick start."""

    def __init__(self, opening: Destination, settings: Settings, laptop: Laptop) -> None:
        super().__init__(settings, laptop)
        self.visit: Visit | None = None
        self.failure: Refusal | None = None
        """What went wrong as the app closed, such as a table that the command could not open."""
        self._opening = opening
        self._crash: Crash | None = None
        self._left_unfinished = False

    def get_default_screen(self) -> LobbyPage:
        return LobbyPage(self)

    @property
    def at_a_table(self) -> bool:
        return self.visit is not None

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)
        self.name_window()
        welcome.greet(self, lambda: self.open(self._opening))

    def open(self, opening: Destination) -> None:
        match opening:
            case Lobby():
                pass
            case Learn(game):
                from tui.app.table.lesson import LessonPage

                self.push_screen(LessonPage(game, self.settings.name))
            case Replay(audit):
                from tui.app.table.replay import ReplayPage

                self.push_screen(ReplayPage.of_record(audit))
            case Review(plan, history):
                from tui.review.page import ReviewPage

                self.push_screen(ReviewPage(plan, history))
            case _ if self.visit is None:
                from tui.app.visit import Visit

                self.visit = Visit(self, self.laptop, opening)
                spawn(self, partial(self._see_through, self.visit))

    async def _see_through(self, visit: "Visit") -> None:
        failure = None
        try:
            await visit.stay()
        except Refusal as refusal:
            failure = refusal
        self.visit = None
        if visit.then_quit:
            self._left_unfinished, self.failure = visit.resumable, failure
            self.exit()
            return
        self.replace_pages(None)
        self.name_window()
        if failure:
            self._answer_for(visit, failure)

    def _answer_for(self, visit: "Visit", failure: Refusal) -> None:
        from net.trouble import Why
        from tui.app.lobby.joining import offer_watching

        if failure.reason is Why.TABLE_FULL and isinstance(visit.entrance, Join):
            self.interrupt(offer_watching(visit.entrance.table, self.open))
        elif visit.entrance is self._opening and visit.session is None:
            self.failure = failure
            self.exit()
        else:
            self.report(failure)

    def commands(self) -> Iterable[Command]:
        from tui.app.preferences import Preferences

        yield Command(
            "",
            _("Settings"),
            lambda: self.push_screen(Preferences(self)),
            _("Your name, the language, the theme and more."),
        )
        for code, name in LANGUAGES.items():
            yield Command(
                "", name, partial(welcome.speak, self, code), _("Switch to this language.")
            )
        other = "dark" if self.settings.theme == "light" else "light"
        yield Command("", _("Switch between light and dark"), lambda: self.adjust(theme=other))
        yield Command("ctrl+q", _("Quit Roomizi"), self.ask_to_quit)

    def ask_to_quit(self) -> None:
        if self.visit:
            self.visit.ask_to_leave(then_quit=True)
        else:
            self.exit()

    async def on_unmount(self) -> None:
        if self.visit:
            self._left_unfinished = self.visit.resumable
            await self.visit.close()

    def fatal(self, error: Exception) -> Crash | None:
        if self._crash is not None:
            return None
        self._crash = Crash(error)
        return self._crash

    def conclude(self) -> int:
        """Say what there is to say once the terminal is back, and return the exit status."""
        if self.failure:
            raise self.failure
        if self._crash:
            _say(_("Roomizi stopped because of a fault of its own. Please report these lines:"))
            for line in self._crash.report.splitlines():
                _say(line)
        if self._crash or self._left_unfinished:
            _say(
                _("Every move is saved. To go on with a game, run: {command}").format(
                    command="roomizi resume"
                )
            )
        return 1 if self._crash else 0


def _say(sentence: str) -> None:
    try:
        shown = printed(sentence) if sys.stderr.isatty() else clean(sentence) + "\n"
        print(shown, end="", file=sys.stderr, flush=True)
    except OSError:
        # The terminal has gone. Python would try the same bytes again as it exits, and fail.
        sys.stderr = io.StringIO()
