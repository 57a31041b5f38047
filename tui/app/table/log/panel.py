"""The log on the screen."""

from collections.abc import Callable, Iterator
from itertools import islice
from time import monotonic
from typing import Final, cast

from textual import events
from textual.content import Content

from tui.app.look import colours
from tui.app.table.log.lines import MOST_LINES, Line, Lines
from tui.app.table.log.narrator import Narrator
from tui.app.table.staging.playback import Playback
from tui.app.widgets.menu import Item, Menu
from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Canvas, Words, content, lines_of
from tui.app.window import Window
from tui.text import _

_CHAT_STAYS_SECONDS: Final = 12


class Log(Canvas):
    """With the class `asides` it shows only what has been said since the last step."""

    DEFAULT_CSS = """
    Log { height: 1fr; padding-right: 1; border-left: outer $line; background: $surface; }
    Log.leftward { padding: 0 0 0 1; border-left: none; border-right: outer $line; }
    Log.asides, Log.leftward.asides { border: none; padding: 0 1; background: $background; }
    """

    def __init__(
        self, playback: Playback, narrator: Narrator, open_rules: Callable[[str | None], None]
    ) -> None:
        super().__init__()
        self._playback = playback
        self._open_rules = open_rules
        self._lines = Lines(narrator)
        self._latest: tuple[float, Callable[[], Words]] | None = None
        self._sections: list[str | None] = []
        """For each row on the screen."""

    def add(self, aside: Callable[[], Words]) -> None:
        """Add a line that is no part of the record."""
        self._lines.add(aside, len(self._playback.shown))
        self._latest = monotonic(), aside
        self.redraw()

    def follow_rewind(self) -> None:
        self._lines.keep_asides(len(self._playback.shown))
        self.redraw()

    def newest_first(self) -> Iterator[Line]:
        self._lines.follow(self._playback.shown, self._playback.showing)
        return self._lines.newest_first(bots_talk=not cast(Window, self.app).settings.silent_bots)

    def lines(self, width: int) -> list[Content]:
        height = self.size.height
        lines = self.newest_first()
        if self.has_class("asides"):
            lines = self._lines.asides_after(len(self._playback.shown))
        recent = list(islice(lines, height))
        rows: list[tuple[Content, str | None]] = []
        for age, line in enumerate(recent):
            words = content(line.words).stylize_before(colours().muted if age else colours().text)
            rows[:0] = [(drawn, line.section) for drawn in lines_of(words, width)]
        rows = rows[-height:]
        # In a log of three rows, a bot's turn would push a chat line out before anyone read it.
        if self._latest and monotonic() < self._latest[0] + _CHAT_STAYS_SECONDS and height > 1:
            pinned = lines_of(self._latest[1](), width)[0]
            if rows and all(drawn.plain != pinned.plain for drawn, _section in rows):
                rows[0] = pinned, None
        self._sections = [section for _drawn, section in rows]
        return [drawn for drawn, _section in rows]

    def whole(self) -> Menu[int]:
        """A searchable list, in which Enter leads to a line's rule."""
        lines = list(islice(self.newest_first(), MOST_LINES))[::-1]
        menu = Menu(
            _("The game so far"),
            [Item(index, line.words, help=line.words) for index, line in enumerate(lines)],
            lambda index: self._open_rules(lines[index].section),
            note=Content.styled(_("Choose a line to read the rule behind it."), colours().muted),
            search=True,
            at=len(lines) - 1,
        )
        return menu.add_class("wide")

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if heeds_input(self) and event.y < len(self._sections) and self._sections[event.y]:
            self._open_rules(self._sections[event.y])
