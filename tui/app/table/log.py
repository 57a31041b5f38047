"""What has happened and what was said, in sentences of the present language."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import islice
from time import monotonic
from typing import Any, Final

from textual import events
from textual.cache import LRUCache
from textual.content import Content

from net.notices import Moment
from tui.app.look import colours
from tui.app.table.playback import Playback
from tui.app.widgets.menu import Item, Menu
from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Canvas, Words, content, lines_of
from tui.text import _, language
from tui.words import table
from tui.words.game import GameWords

_LINES_LISTED: Final = 1000
_CHAT_STAYS_SECONDS: Final = 12


@dataclass(frozen=True, slots=True)
class Line:
    words: Words
    section: str | None = None


class Log(Canvas):
    DEFAULT_CSS = """
    Log { height: 1fr; padding-right: 1; border-left: outer $line; background: $surface; }
    Log.leftward { padding: 0 0 0 1; border-left: none; border-right: outer $line; }
    """

    def __init__(
        self, playback: Playback, words: GameWords[Any], open_rules: Callable[[str | None], None]
    ) -> None:
        super().__init__()
        self._playback = playback
        self._words = words
        self._open_rules = open_rules
        self._asides: defaultdict[int, list[Callable[[], Words]]] = defaultdict(list)
        """By the number of steps that came before."""
        self._latest: tuple[float, Callable[[], Words]] | None = None
        self._sections: list[str | None] = []
        """For each row on the screen."""
        self._lines: LRUCache[Hashable, list[Line]] = LRUCache(_LINES_LISTED)

    def add(self, aside: Callable[[], Words]) -> None:
        """Add a line that is no part of the record."""
        asides = self._asides[len(self._playback.shown)]
        asides.append(aside)
        del asides[:-_LINES_LISTED]
        self._latest = monotonic(), aside
        self.redraw()

    def follow_rewind(self) -> None:
        """What was said during steps that have been given up stays, as the latest lines."""
        steps = len(self._playback.shown)
        for later in sorted(count for count in self._asides if count > steps):
            self._asides[steps] += self._asides.pop(later)
        self.redraw()

    def newest_first(self) -> Iterator[Line]:
        shown = self._playback.shown
        if self._playback.showing:
            yield from self._told(*self._playback.showing)
        for index in reversed(range(len(shown))):
            moment = shown[index]
            for aside in reversed(self._asides.get(index + 1, ())):
                yield Line(aside())
            yield from self._told(moment, len(moment.events))
            if moment.ballot:
                names = table.seat_names(shown[max(0, index - 1)].players)
                yield Line(Content.styled(table.passed(moment.ballot, names), colours().warning))

    def ends_with(self, sentence: str) -> bool:
        last = next(self.newest_first(), None)
        return last is not None and content(last.words).plain == sentence

    def _told(self, moment: Moment, count: int) -> list[Line]:
        """The lines of a step's first events, the last of them first."""
        if not count:
            return []
        key = moment.head, count, language()
        if key not in self._lines:
            names = table.seat_names(moment.players)
            self._lines[key] = [
                Line(sentence, self._words.section(event))
                for event in reversed(moment.events[:count])
                if (sentence := self._words.event(event, names))
            ]
        return self._lines[key]

    def lines(self, width: int) -> list[Content]:
        height = self.size.height
        recent = list(islice(self.newest_first(), height))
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
        lines = list(islice(self.newest_first(), _LINES_LISTED))[::-1]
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
