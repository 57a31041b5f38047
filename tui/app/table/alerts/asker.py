"""Putting the questions of a table's alerts to the person."""

from collections.abc import Hashable, Iterable

from tui.app.keys import Command
from tui.app.table.alerts.alert import Alert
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

    def review(self, alerts: Iterable[Alert]) -> None:
        standing = {alert.about: alert for alert in alerts}
        self._asked &= standing.keys()
        if self._open and self._open[0] not in standing:
            if not self._open[1].closed:
                self._open[1].close()
                self._page.guard()
            self._open = None
        for alert in standing.values():
            if alert.urgent and alert.about not in self._asked and self._page.is_top:
                self._page.window.ring()
                self._put(alert).guard()

    def command(self, alert: Alert) -> Command:
        """For asking again, or about what is not urgent."""
        return Command("!", alert.action, lambda: self._put(alert), alert.sentence)

    def _put(self, alert: Alert) -> Page:
        assert alert.question is not None
        question = alert.question()
        self._asked.add(alert.about)
        self._open = alert.about, question
        self._page.app.push_screen(question)
        return question
