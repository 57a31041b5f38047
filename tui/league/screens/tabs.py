"""What each tab of the league lists, and which games each of its rows opens."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Final, Generic, TypeVar

from textual.content import Content

from net.league.introductions import Person
from net.league.past import PastGame
from net.league.standings import League, Rank, Team
from tui.app.launcher import Launcher
from tui.app.look import colours, glyph
from tui.games import GAMES
from tui.league import home, words
from tui.league.screens.games import GamesPage
from tui.league.screens.rivals import RivalsPage
from tui.league.screens.rows import Column
from tui.text import _, alphabetical, isolate
from tui.words.game import words_for

T = TypeVar("T")

_BAR: Final = 16


class Tab(ABC, Generic[T]):
    def __init__(self, app: Launcher, league: League, name: str) -> None:
        self._app, self._league, self.name = app, league, name
        self._names = words.names_of(league.people)

    @cached_property
    def items(self) -> Sequence[T]:
        return self._items()

    @abstractmethod
    def _items(self) -> Sequence[T]: ...

    @abstractmethod
    def columns(self, width: int) -> Sequence[Column[T]]: ...

    @abstractmethod
    def open(self, item: T) -> None: ...

    @abstractmethod
    def explain(self, item: T) -> str: ...

    def title(self) -> str:
        return words_for(self.name).title()

    def action(self) -> str:
        return _("Show the games")

    def why_empty(self) -> str:
        return words.no_league()

    def other_person(self, item: T) -> Person | None:
        """Whom the row lets one hide."""
        return None

    def _name(self, person: Person) -> Content:
        is_you = person == self._league.people.you
        return Content.styled(self._names[person], colours().accent if is_you else colours().text)

    def _show_games(self, title: str, games: Sequence[PastGame]) -> None:
        self._app.push_screen(GamesPage(self._app, title, self._league, games))


class Ratings(Tab[Rank]):
    def _items(self) -> Sequence[Rank]:
        return self._league.rankings.get(self.name, ())

    def columns(self, width: int) -> Sequence[Column[Rank]]:
        return (
            Column("", self._place, 5),
            Column(_("Name"), lambda rank: self._name(rank.person), 36 if width > 92 else 0),
            Column(_("Rating"), words.rating, 10),
            Column("", self._bar, _BAR + 2),
            Column(_("Games"), lambda rank: str(len(rank.games)), 10),
            Column(_("Wins"), lambda rank: str(rank.wins), 10),
        )

    def action(self) -> str:
        return _("Head to head")

    def open(self, item: Rank) -> None:
        self._app.push_screen(RivalsPage(self._app, self._league, self.name, item))

    def explain(self, item: Rank) -> str:
        odds = _("Whoever is 200 points ahead wins about three games in four.")
        return f"{odds}\n{words.provisional()}" if item.provisional else odds

    def _place(self, rank: Rank) -> str:
        return str(1 + sum(other.rating > rank.rating for other in self.items))

    def _bar(self, rank: Rank) -> Content:
        best, worst = self.items[0].rating, self.items[-1].rating
        length = 1 + round((_BAR - 1) * (rank.rating - worst) / max(1, best - worst))
        colour = colours().muted if rank.provisional else colours().accent
        return Content.styled(glyph("━", "=") * length, colour)


class Teams(Tab[Team]):
    def _items(self) -> Sequence[Team]:
        return [team for team in self._league.teams if team.game == self.name]

    def columns(self, width: int) -> Sequence[Column[Team]]:
        muted = colours().muted
        return (
            Column(_("Options"), lambda t: Content.styled(words.setup(t.games[0]), muted), 24),
            Column(_("Team"), self._line_up),
            Column(_("Games"), lambda team: str(len(team.games)), 9),
            Column(_("Wins"), lambda team: str(team.wins), 8),
        )

    def open(self, item: Team) -> None:
        self._show_games(words.line_up(item, self._names), item.games)

    def explain(self, item: Team) -> str:
        trust = _("This board is on trust: a team could fix its own dice, or use hints.")
        return f"{words.line_up(item, self._names)}\n{trust}"

    def _line_up(self, team: Team) -> Content:
        colour = colours().accent if self._league.people.you in team.people else colours().text
        return Content.styled(words.line_up(team, self._names), colour)


class Persons(Tab[Person]):
    def _items(self) -> Sequence[Person]:
        return sorted(self._names, key=lambda person: alphabetical(self._names[person]))

    def title(self) -> str:
        return _("People")

    def columns(self, width: int) -> Sequence[Column[Person]]:
        return (
            Column(_("Name"), self._name),
            Column(
                _("Key"), lambda person: Content.styled(words.code(person), colours().muted), 12
            ),
            Column("", self._status),
        )

    def open(self, item: Person) -> None:
        games = [game for game in self._league.games if game.has(item)]
        self._show_games(isolate(self._names[item]), games)

    def explain(self, item: Person) -> str:
        people = self._league.people
        if item == people.you:
            return _("To stay the same person on a new laptop, copy this file: {path}").format(
                path=home.key_file()
            )
        if item in people.hidden:
            return _("Hidden people are left out of your league, and must knock at your tables.")
        if item in people.colleagues:
            return _("You have finished a game together, so they need no code at your tables.")
        return _("They have played with two people who are counted.")

    def other_person(self, item: Person) -> Person | None:
        return None if item == self._league.people.you else item

    def _status(self, person: Person) -> Content:
        people, theme = self._league.people, colours()
        if person == people.you:
            return Content.styled(_("you"), theme.muted)
        if person in people.hidden:
            return Content.styled(_("hidden"), theme.warning)
        if person in people.colleagues:
            return Content.styled("✓ " + _("colleague"), theme.good)
        return Content.styled(_("known through others"), theme.muted)


def tabs(app: Launcher, league: League) -> list[Tab[Any]]:
    rated = [Ratings(app, league, name) for name, game in GAMES.items() if not game.cooperative]
    teams = [Teams(app, league, name) for name, game in GAMES.items() if game.cooperative]
    return [*rated, *teams, Persons(app, league, "people")]
