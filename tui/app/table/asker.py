"""Putting the questions of a table's matters to the person."""

from collections.abc import Hashable, Iterable

from tui.app.keys import Command
from tui.app.table.matters import Matter
from tui.app.widgets.page import Page


class Asker:
    """Puts an urgent question once, never over another page, and withdraws one that lapses."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._asked: set[Hashable] = set()
        self._open: tuple[Hashable, Page] | None = None

    @property
    def is_asking(self) -> bool:
        return self._open is not None and not self._open[1].closed

    def review(self, matters: Iterable[Matter]) -> None:
        standing = {matter.about: matter for matter in matters}
        self._asked &= standing.keys()
        if self._open and self._open[0] not in standing:
            if not self._open[1].closed:
                self._open[1].close()
                self._page.guard()
            self._open = None
        for matter in standing.values():
            if matter.urgent and matter.about not in self._asked and self._page.is_top:
                self._page.window.ring()
                self._put(matter).guard()

    def command(self, matter: Matter) -> Command:
        """For asking again, or about what is not urgent."""
        return Command("!", matter.action, lambda: self._put(matter), matter.sentence)

    def _put(self, matter: Matter) -> Page:
        assert matter.question is not None
        question = matter.question()
        self._asked.add(matter.about)
        self._open = matter.about, question
        self._page.app.push_screen(question)
        return question
