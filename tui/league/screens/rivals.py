"""One person's record against each of the others."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical

from net.league.standings import HeadToHead, League, Rank
from tui.app.keys import Command, Key
from tui.app.launcher import Launcher
from tui.app.widgets.banner import Banner
from tui.league import words
from tui.league.screens.games import GamesPage
from tui.league.screens.page import ListPage
from tui.league.screens.rows import Column, Rows
from tui.text import _, isolate, parts
from tui.words.game import words_for


class Rival(NamedTuple):
    name: str
    record: HeadToHead


class RivalsPage(ListPage):
    def __init__(self, app: Launcher, league: League, game: str, rank: Rank) -> None:
        super().__init__(app)
        self._league, self._game, self._rank = league, game, rank
        names = words.names_of(league.people)
        self._called = names[rank.person]
        records = league.head_to_head(game, rank.person)
        rivals = [Rival(names[person], record) for person, record in records.items()]
        rivals.sort(key=lambda rival: (-len(rival.record.games), rival.name))
        everyone = HeadToHead(
            sum(record.wins for record in records.values()),
            sum(record.ties for record in records.values()),
            sum(record.losses for record in records.values()),
            list(rank.games),
        )
        self.rows = Rows(_columns, self._open)
        self.rows.offer([Rival(_("Everyone"), everyone), *rivals])

    def compose(self) -> ComposeResult:
        rank = self._rank
        yield Banner(
            lambda: parts(self._called, words_for(self._game).title()),
            lambda room: parts(words.rating(rank), words.won_of(rank.wins, len(rank.games))),
        )
        yield Vertical(self.rows, id="column")
        yield self.footer

    def commands(self) -> Iterable[Command]:
        yield Command("enter", _("Show the games"), self.rows.choose)
        yield from super().commands()

    def press(self, key: Key) -> bool:
        return super().press(key) or self.rows.press(key)

    def _open(self, rival: Rival) -> None:
        title = isolate(self._called)
        if self.rows.index:
            title = _("{name} against {other}").format(name=title, other=isolate(rival.name))
        self.app.push_screen(GamesPage(self.launcher, title, self._league, rival.record.games))


def _columns(width: int) -> Sequence[Column[Rival]]:
    return (
        Column(_("Against"), lambda rival: rival.name, 34),
        Column(_("Games"), lambda rival: str(len(rival.record.games)), 10),
        Column(_("Ahead"), lambda rival: str(rival.record.wins), 10),
        Column(_("Level"), lambda rival: str(rival.record.ties), 10),
        Column(_("Behind"), lambda rival: str(rival.record.losses), 10),
    )
