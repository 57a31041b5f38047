"""Every game that this laptop has finished, under its person's own figures."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual import events
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from core.refusal import Refusal
from net.league.past import PastGame
from net.league.standings import League
from tui.app.keys import Command, Key
from tui.app.launcher import Launcher
from tui.app.look import colours
from tui.app.widgets.menu import confirm
from tui.app.widgets.text import Text
from tui.league.figures import Figure, decided, figures
from tui.league.screens.chart import Chart
from tui.league.screens.games import GamesPage
from tui.league.screens.reading import LiveReading
from tui.league.screens.rows import Column, Rows
from tui.text import _, clean, isolate, reading_order


class HistoryPage(GamesPage):
    DEFAULT_CSS = """
    HistoryPage #figures { height: 6; margin-bottom: 1; }
    HistoryPage #figures Rows { width: 42; }
    HistoryPage #figures Chart { width: 1fr; height: 100%; }
    """

    def __init__(self, app: Launcher) -> None:
        super().__init__(app, _("History"), League((), None), ())
        self._reading = LiveReading(self, self._show_own)
        self._figures = Rows(_columns, self._open, headed=False)
        self._figures.active = False
        self._chart = Chart()
        sides = self._figures, self._chart
        self._top = Horizontal(*reading_order(sides), id="figures")
        self._top.display = False

    def above(self) -> Iterable[Widget]:
        return Text(self._reading.warning, classes="warning"), self._top

    async def on_mount(self) -> None:
        await self._reading.begin()

    def on_resize(self, event: events.Resize) -> None:
        self._top.styles.height = 9 if event.size.height >= 36 else 6

    def aside(self) -> str:
        return self._reading.progress() or super().aside()

    def why_empty(self) -> str:
        if any(game.own for game in self.league.games):
            return super().why_empty()
        return self._reading.progress() or _("You have not finished a game yet.")

    def own_commands(self) -> Iterable[Command]:
        if self._figures.active:
            yield Command("enter", _("Show the games"), self._figures.choose)
            yield Command("tab", _("All games"), self._switch)
            return
        yield from super().own_commands()
        if self._figures.items:
            yield Command("tab", _("Figures"), self._switch, _("See the games behind a figure."))
        if game := self.rows.current:
            ask = partial(self._ask_to_delete, game)
            yield Command("x", _("Delete"), ask, _("Delete this game from this laptop."))
            yield Command("delete", _("Delete"), ask, footer=False)

    def press(self, key: Key) -> bool:
        return (self._figures.active and self._figures.press(key)) or super().press(key)

    def _show_own(self, league: League) -> None:
        own = [game for game in league.games if game.own]
        self.show(league, own)
        self._chart.games = played = decided(own)
        self._figures.offer(list(figures(played)), self._figures.index)
        self._top.display = bool(played)

    def _switch(self) -> None:
        self._figures.active, self.rows.active = self.rows.active, self._figures.active
        self.redraw()

    def _open(self, figure: Figure) -> None:
        if figure.games:
            title = f"{figure.label}: {isolate(figure.value)}"
            self.app.push_screen(GamesPage(self.launcher, title, self.league, figure.games))

    def _ask_to_delete(self, game: PastGame) -> None:
        def delete() -> None:
            archive = self._reading.archive
            try:
                archive.delete(archive.path(game))
            except Refusal as refusal:
                self.launcher.report(refusal)
            self._reading.read_again()

        note = _("Its record will be gone from this laptop for good.")
        if game.travels:
            note = _("It leaves your history. Colleagues' laptops can bring it back to the league.")
        title = _("Delete {title}?").format(title=clean(game.summary.terms.title))
        self.app.push_screen(confirm(title, note, _("Delete"), delete))


def _columns(width: int) -> Sequence[Column[Figure]]:
    return (
        Column("", lambda figure: Content.styled(figure.label, colours().muted), 16),
        Column("", lambda figure: figure.value),
    )
