"""Pandemic's board: a cursor on the map, and the keys and clicks that lead from it to a move."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Final

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from core.flow import Seat
from core.game import Event
from core.pandemic import notation
from core.pandemic.components import EVENT_CARDS
from core.pandemic.events import Way
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import WORLD, City
from tui.app.board import Board, Host, Sight
from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Words
from tui.pandemic.choosing import actions, travel
from tui.pandemic.choosing.journey import Journey
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.choosing.options import Option, at_home, options, pressing
from tui.pandemic.choosing.question_menu import QuestionMenu
from tui.pandemic.choosing.questions import Answer, Ask, Deny, Do, Explain, Ping, Question, do
from tui.pandemic.drawing import glossary, marks
from tui.pandemic.drawing.briefing import Briefing, Sheet, holdings, outlook
from tui.pandemic.drawing.caption import caption, task
from tui.pandemic.drawing.gauges import OUTLOOK
from tui.pandemic.drawing.panel import Panel, Readings
from tui.pandemic.lesson import LESSON
from tui.pandemic.map import geometry
from tui.pandemic.map.painting import Picture
from tui.pandemic.map.world_map import WorldMap
from tui.pandemic.moments.staging import Beat, advanced, beat
from tui.pandemic.words.names import city_name
from tui.pandemic.words.narration import narrate
from tui.pandemic.words.proposals import propose
from tui.text import _

__all__ = ["BOARD", "LESSON"]

_PING_SECONDS: Final = 5
_SIDE_COLUMNS: Final = 36


class PandemicBoard(Board[PandemicState]):
    DEFAULT_CSS = f"""
    PandemicBoard {{ layout: horizontal; }}
    PandemicBoard > Sheet {{
        width: {_SIDE_COLUMNS}; height: 1fr; padding: 0 1; background: $surface; display: none;
    }}
    """

    def __init__(self, host: Host, sight: Sight[PandemicState]) -> None:
        super().__init__(host, sight)
        self.offer = Offer(sight)
        self.cursor: City = self._home
        self._shown: Tabletop = self.offer.board
        """Runs ahead of `sight` while a step is played out."""
        self._beat: Beat | None = None
        self._narration = ""
        self._pings: dict[Seat, tuple[City, object]] = {}
        self._journey: Journey | None = None
        self.map = WorldMap(self._picture, self._hover, self._open)
        self.map.follow(self.cursor)
        self._panel = Panel(self._readings)
        self._side = Sheet(lambda: outlook(self._shown, self.sight.names))

    def compose(self) -> ComposeResult:
        yield from (self.map, self._side, self._panel)

    def on_resize(self, event: events.Resize) -> None:
        self._side.display = event.size.width >= geometry.WIDTH + _SIDE_COLUMNS
        self._panel.board_height = event.size.height
        self._panel.redraw()

    def redraw(self) -> None:
        self.map.redraw()
        self._panel.redraw()
        self._side.redraw()

    def changed(self, before: Sight[PandemicState]) -> None:
        was_home, was_turn, was_playing = self._home, self.offer.board.turn, self._beat
        self.offer = Offer(self.sight)
        self._shown, self._beat = self.offer.board, None
        own_turn_begins = was_turn != self.offer.board.turn == self.sight.you
        travelled = was_home != self._home and self.offer.board.turn == self.sight.you
        if own_turn_begins or travelled or self.cursor == was_home != self._home:
            self._point(self._home)
        elif was_playing:
            self.map.follow(self.cursor)
        if self.sight.hint and self.sight.hint != before.hint:
            self._journey = None
            self._point(getattr(notation.parse(self.sight.hint.move), "city", self._home))
        if self._journey and self.sight.prompt:
            self.call_next(self._travel_on)

    def play_out(self, event: Event, after: PandemicState) -> Iterator[float]:
        self._shown = advanced(self._shown, event)
        now = beat(event, self.sight.state.board)
        self._narration = narrate(event, self.sight.names) or self._narration
        if now.seconds:
            self._beat = now
            if now.city:
                self.map.follow(now.city)
            yield now.seconds

    def task_line(self) -> Words:
        return task(self.offer)

    def pinged(self, seat: Seat, place: str) -> str:
        if place not in WORLD:
            return ""
        ping = self._pings[seat] = (place, object())

        def fade() -> None:
            if self._pings.get(seat) is ping:
                del self._pings[seat]
                self.map.follow(self.cursor)

        self.set_timer(_PING_SECONDS, fade)
        self.map.follow(place)
        return city_name(place)

    def commands(self) -> Iterable[Command]:
        offer = self.offer
        if urgent := pressing(offer):
            yield Command("enter", urgent.label, self._enter, urgent.help)
        else:
            here = self.cursor == offer.player.city and self._seated
            label = _("Actions") if here else _("Go there") if offer.acting else _("City")
            yield Command("enter", label, self._enter, _("See what can be done about this city."))
        for option in self._options():
            if option.legal:
                listed = option.key != (urgent and urgent.key)
                yield Command(option.key, option.label, self._start(option), option.help, listed)
        for key, move in travel.drives(offer).items():
            drive = partial(self._follow, do(move))
            yield Command(key, propose(move, offer.names), drive, footer=False)
        if not offer.acting:
            yield Command("g", _("Find"), self._search, _("Find a city by its name."))
        yield Command("i", _("Outlook"), self._outlook, _("See cures, threats, odds and discards."))
        yield Command("x", _("Explain"), self._index, _("Look up a city, a card or a role."))
        if self._seated:
            ping = partial(self._follow, Ping(self.cursor))
            yield Command("p", _("Ping"), ping, _("Mark this city on everyone's map."))

    def press(self, key: Key) -> bool:
        if key.name in geometry.DIRECTIONS:
            self._point(geometry.beside(self.cursor, key.name))
        elif key.name == "escape" and self.cursor != self._home:
            self._point(self._home)
        elif key.name == "/":
            self._search()
        elif option := next((each for each in self._options() if each.key == key.name), None):
            self._start(option)()
        else:
            return False
        return True

    def on_click(self, event: events.Click) -> None:
        subject = event.style.meta.get("subject")
        if not subject or not heeds_input(self):
            return
        own = subject in (*self.offer.player.hand, self.offer.player.stored)
        if subject == OUTLOOK:
            self._outlook()
        elif own and (urgent := pressing(self.offer)):
            self._start(urgent)()
        elif subject in WORLD:
            self._open(subject)
        elif subject in EVENT_CARDS and own and actions.playable_events(self.offer):
            self._follow(actions.event(self.offer))
        else:
            self._follow(Explain(subject))

    @property
    def _seated(self) -> bool:
        over = self.sight.finished or self.offer.board.ending
        return self.sight.you is not None and not over

    @property
    def _home(self) -> City:
        return self.offer.board.active.city

    def _options(self) -> Iterable[Option]:
        return options(self.offer) if self._seated else ()

    def _start(self, option: Option) -> partial[None]:
        return partial(self._follow, Ask(lambda: option.answer(self.offer)))

    def _point(self, city: City) -> None:
        self.map.follow(city)
        self._hover(city)

    def _hover(self, city: City) -> None:
        if city != self.cursor:
            self.cursor = city
            self.redraw()
            self.host.commands_changed()

    def _enter(self) -> None:
        if urgent := pressing(self.offer):
            self._start(urgent)()
        else:
            self._open(self.cursor)

    def _open(self, city: City) -> None:
        self._point(city)
        if not self._seated:
            self._follow(Explain(city))
        elif city == self.offer.player.city:
            self._follow(at_home(self.offer, city))
        else:
            self._follow(travel.visit(self.offer, True, city, self.offer.seat))

    def _search(self) -> None:
        self._follow(travel.search(self.offer, self._seated, self.offer.seat))

    def _index(self) -> None:
        self._follow(glossary.index(self.offer.board, self.cursor))

    def _outlook(self) -> None:
        board, names = self.offer.board, self.sight.names
        self.host.ask(Briefing(lambda: (*outlook(board, names), *holdings(board, names))))

    def _follow(self, answer: Answer) -> None:
        match answer:
            case Ask(then):
                self._follow(then())
            case Question():
                self.host.ask(QuestionMenu(answer, self._follow, self._point))
            case Do(()):
                pass
            case Do((move,)):
                self._journey = None
                self.host.play(move)
            case Do(moves):
                self._journey = Journey(self.sight.state, self.offer.seat, moves)
                self._travel_on(planned=False)
            case Ping(city):
                self.host.ping(city)
            case Explain(subject):
                self.host.explain(*glossary.entry(subject, self.offer.board, self.sight.names))
            case Deny(why, section):
                self.host.refuse(why, section)

    def _travel_on(self, planned: bool = True) -> None:
        journey = self._journey if self.sight.prompt else None
        if journey and (move := journey.next_move(self.sight.state)):
            self.host.play(move, planned=planned)

    def _picture(self) -> Picture:
        picture = Picture(self._shown, pings={c: seat for seat, (c, _id) in self._pings.items()})
        if self._beat:
            return replace(picture, struck=self._beat.city, spreading=self._beat.spreading)
        here = self.offer.player.city
        if route := travel.best_route(self.offer, self.cursor):
            legs = [(None, here), *travel.legs(route)]
            links = [{a, b} for (_way, a), (way, b) in pairwise(legs) if way is Way.DRIVE]
        else:
            links = [{self.cursor, other} for other in WORLD[self.cursor].links]
        badges = {move.city: key for key, move in travel.drives(self.offer).items()}
        lit = frozenset(map(frozenset, links))
        return replace(picture, cursor=self.cursor, route=lit, badges=badges)

    def _readings(self, width: int) -> Readings:
        if self.sight.finished and not self.offer.board.ending:
            line = Content()
        elif self._beat is None:
            line = caption(self.offer, self.cursor, width)
        elif self._beat.alarming:
            line = Content.styled(f" {self._narration} ", marks.inverse(colours().danger))
        else:
            line = Content.styled(self._narration, "bold")
        return Readings(self._shown, self.sight.names, self.offer.seat, line)


BOARD: Final = PandemicBoard
