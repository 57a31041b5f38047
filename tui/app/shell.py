"""The app itself: from the first question to the last line that it prints."""

import asyncio
import signal
import sys
import traceback
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from core.refusal import Refusal
from tui.app import welcome
from tui.app.frame import Frame
from tui.app.keys import Command
from tui.app.lobby.page import LobbyPage
from tui.app.openings import Laptop, Learn, Lobby, Opening, Replay
from tui.settings import Settings
from tui.text import LANGUAGES, _, clean
from tui.text.layout import lay_out

if TYPE_CHECKING:
    from tui.app.visit import Visit


class Roomizi(Frame):
    """The lobby lies under every other page. Those load when first opened, for a quick start."""

    def __init__(self, opening: Opening, settings: Settings, laptop: Laptop) -> None:
        super().__init__(settings)
        self.laptop = laptop
        self.visit: Visit | None = None
        self.failure: Refusal | None = None
        self._opening = opening
        self._crash: BaseException | None = None
        self._left_unfinished = False

    def get_default_screen(self) -> LobbyPage:
        self.lobby = LobbyPage(self)
        return self.lobby

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)
        self.name_window("Roomizi")
        welcome.greet(self, lambda: self.open(self._opening, at_launch=True))

    def open(self, opening: Opening, *, at_launch: bool = False) -> None:
        match opening:
            case Lobby():
                pass
            case Learn(game):
                from tui.app.table.lesson import LessonPage

                self.push_screen(LessonPage(game, self.settings.name))
            case Replay(audit):
                from tui.app.table.replay import ReplayPage

                self.push_screen(ReplayPage.of_record(audit))
            case _ if self.visit is None:
                from tui.app.visit import Visit

                self.visit = Visit(self, opening, at_launch=at_launch)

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

    def exit_from_table(self, *, unfinished: bool) -> None:
        self._left_unfinished = unfinished
        self.exit()

    async def on_unmount(self) -> None:
        if self.visit:
            self._left_unfinished |= self.visit.unfinished
            await self.visit.close()

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own report prints local variables, which may be keys or hidden cards."""
        self._crash = self._crash or getattr(error, "error", error)
        self._return_code = 1
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
        self.panic()

    def conclude(self) -> int:
        """Say what there is to say once the terminal is back, and return the exit status."""
        with suppress(OSError):
            self.restore_window_title()
        if self.failure:
            raise self.failure
        if self._crash:
            _say(_("Roomizi stopped because of a fault of its own. Please report these lines:"))
            print(crash_report(self._crash), file=sys.stderr)
        if self._crash or self._left_unfinished:
            _say(
                _("Every move is saved. To go on with a game, run: {command}").format(
                    command="roomizi resume"
                )
            )
        return 1 if self._crash else 0


def crash_report(error: BaseException) -> str:
    """Where it happened, and nothing of any value: even a message may quote a hidden card."""
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    places = [f"  {clean(frame.filename)}:{frame.lineno} {frame.name}" for frame in frames]
    return "\n".join([*places, f"  {type(error).__name__}"])


def _say(sentence: str) -> None:
    # After a hang-up there is no terminal to write to.
    with suppress(OSError):
        print(lay_out(sentence).text, file=sys.stderr)
