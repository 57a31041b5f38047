"""The form for a table that is yet to open."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, cast

from core.game import Json, Level
from net import limits
from net.notices import Plan
from tui.app.frame import Frame
from tui.app.lobby.founding import memory
from tui.app.lobby.founding.form import PlanForm, numbers
from tui.app.welcome import read_name
from tui.app.widgets.choices import Item
from tui.app.widgets.entry import Entry
from tui.app.widgets.form import Button, Dial
from tui.games import GAMES
from tui.text import _
from tui.words import table
from tui.words.game import words_for


class _Door(NamedTuple):
    open: bool = False
    private: bool = False
    colleagues: bool = False


class NewTable(PlanForm[tuple[Plan, Level]]):
    def __init__(
        self,
        name: str,
        level: Level,
        against_bots: bool,
        then: Callable[[tuple[Plan, Level]], object],
    ) -> None:
        self._against_bots = against_bots
        title = table.default_title(name)
        bots = 2 if against_bots else 0
        self._fresh = Plan(next(iter(GAMES)), title, players=3, bots=bots, private=against_bots)
        self._kind = "against_bots" if against_bots else "with_people"
        plan, last_level = memory.recall(
            self.window.settings.last_table.get(self._kind), self._fresh
        )
        # Any level but the default was asked for by a flag, or in this very run.
        self._level = last_level if level is Level.NORMAL else level
        all_knock = self.window.settings.last_table.get("colleagues") is False
        self.admits_colleagues = not (plan.open or plan.private or all_knock)
        heading = _("Play against bots") if against_bots else _("New table")
        super().__init__(
            heading, replace(plan, bots=plan.players) if against_bots else plan, [name], then
        )

    def change(self, **changes: Any) -> None:
        super().change(**changes)
        if self._against_bots:
            super().change(bots=self.plan.players)

    def rows(self) -> Iterable[Dial | Button]:
        plan = self.plan
        label = _("Start the game") if self._against_bots else _("Open the table")
        yield self.go(label, self._remembered)
        games = [
            Item(name, words_for(name).title(), help=words_for(name).blurb()) for name in GAMES
        ]
        yield Dial(
            "game",
            _("Game"),
            games,
            plan.game,
            lambda game: self.change(game=game, options={}, rules_version=None),
        )
        players, bots = self.seat_dials(people=1 + len(plan.pawns))
        if self._against_bots:
            yield replace(players, help="")
        else:
            yield Button(
                "title",
                _("Title"),
                self._retitle,
                plan.title,
                _("What the others see in their lobbies."),
            )
            yield from (players, bots)
        if GAMES[plan.game].cooperative:
            yield from self._pawns()
        levels = [Item(level, table.level(level)) for level in Level]
        yield Dial("level", _("Bots' skill"), levels, self._level, partial(setattr, self, "_level"))
        yield from self.option_dials()
        if len(GAMES[plan.game].versions) > 1:
            yield self._version()
        if not self._against_bots:
            yield self._door()

    def _remembered(self) -> tuple[Plan, Level]:
        noted: Json = {self._kind: memory.note(self.plan, self._level, self._fresh)}
        if not self._against_bots:
            noted["colleagues"] = self.admits_colleagues
        cast(Frame, self.app).adjust(last_table=self.window.settings.last_table | noted)
        return self.plan, self._level

    def _pawns(self) -> Iterator[Dial | Button]:
        pawns = self.plan.pawns
        yield Dial(
            "pawns",
            _("Pawns played here"),
            numbers(range(1, self.plan.players + 1)),
            1 + len(pawns),
            lambda count: self.change(pawns=(*pawns, *[""] * count)[: count - 1]),
            _("Play several pawns yourself, or share this laptop with someone."),
        )
        for index, name in enumerate(pawns):
            label = _("Pawn {number}").format(number=index + 2)
            help = _("Name whoever plays it.")
            ask = partial(self._name_pawn, index, label)
            yield Button(f"pawn {index}", f"  {label}", ask, name or _("No name"), help)

    def _name_pawn(self, index: int, label: str) -> None:
        def rename(name: str) -> None:
            pawns = self.plan.pawns
            self.change(pawns=(*pawns[:index], name, *pawns[index + 1 :]))

        entry = Entry(
            label,
            lambda typed: typed.strip() and read_name(typed),
            self.applying(rename),
            value=self.plan.pawns[index],
            limit=limits.NAME_CHARACTERS,
        )
        self.app.push_screen(entry)

    def _version(self) -> Dial:
        game, words = GAMES[self.plan.game], words_for(self.plan.game)
        newest = _("{version} (newest)").format(version=game.version)
        versions: list[Item[Any]] = [
            Item(None, newest, help=words.version(game.version)),
            *(Item(v.version, str(v.version), help=words.version(v.version)) for v in game.earlier),
        ]
        return Dial(
            "version",
            _("Rules version"),
            versions,
            self.plan.rules_version,
            lambda version: self.change(rules_version=version),
            _("A laptop with an older Roomizi can play only the older rules."),
        )

    def _door(self) -> Dial:
        def set_door(door: _Door) -> None:
            self.admits_colleagues = door.colleagues
            self.change(open=door.open, private=door.private)

        walk_in = _("People you have played with sit down unasked. Others knock. Anyone may watch.")
        doors = [
            Item(_Door(colleagues=True), _("Colleagues walk in"), help=walk_in),
            Item(_Door(), _("Players knock"), help=_("You let each player in. Anyone may watch.")),
            Item(_Door(open=True), _("Open to all"), help=_("Anyone may take a seat, or watch.")),
            Item(
                _Door(private=True),
                _("Everyone knocks"),
                help=_("You let each player and each watcher in."),
            ),
        ]
        now = _Door(self.plan.open, self.plan.private, self.admits_colleagues)
        return Dial("door", _("Door"), doors, now, set_door)

    def _retitle(self) -> None:
        retitle = self.applying(lambda title: self.change(title=title))
        limit = limits.NAME_CHARACTERS
        self.app.push_screen(
            Entry(_("Title"), read_name, retitle, value=self.plan.title, limit=limit)
        )
