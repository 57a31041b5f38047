"""What the board shows: the map and the panel, of the game, of a moment in it, or of a what-if."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Final

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from core.flow import Seat
from core.game import Event
from core.pandemic import moves
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import WORLD, City
from net.notices import Manner, Moment, Said
from tui.app.art.shapes import filled
from tui.app.board import Board, Figure, Host, SeatMove, Sight, Suggestion, Trophy
from tui.app.look import colours
from tui.app.table.pauses import Pause, Spotlight
from tui.app.widgets.text import Words, content
from tui.pandemic.choosing import travel
from tui.pandemic.choosing.discarding import Discarding
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.choosing.questions import Answer
from tui.pandemic.drawing import marks, tracks
from tui.pandemic.drawing.briefing import Sheet, briefing
from tui.pandemic.drawing.caption import caption, task, with_tips
from tui.pandemic.drawing.narrator import PandemicNarrator
from tui.pandemic.drawing.panel import Readings, TeamPanel
from tui.pandemic.map import geometry
from tui.pandemic.map.markings import Markings, Trail
from tui.pandemic.map.world_map import WorldMap
from tui.pandemic.moments.spotlights import trophies
from tui.pandemic.moments.staging import Beat, Staging
from tui.pandemic.prospects import risks
from tui.pandemic.team.bots import Bots
from tui.pandemic.team.outline import outline
from tui.pandemic.team.planning import Planning
from tui.pandemic.team.suggestions import checked, credited
from tui.pandemic.words.names import city_name
from tui.words.table import short_names

_PING_SECONDS: Final = 5
_SIDE_COLUMNS: Final = 36


class Display(Board[PandemicState]):
    """`PandemicBoard` adds the keys."""

    DEFAULT_CSS = f"""
    Display {{ layout: horizontal; }}
    Display > Sheet {{
        width: {_SIDE_COLUMNS}; height: 1fr; padding: 0 1; background: $surface; display: none;
    }}
    """

    NARRATOR = PandemicNarrator

    def __init__(self, host: Host, sight: Sight[PandemicState]) -> None:
        super().__init__(host, sight)
        self.planning = Planning(host, sight, self._renew, self.follow, self.point)
        self.bots = Bots(self, host, sight, self.planning.suggestions, self._renew)
        self.offer: Offer = self.planning.offer
        self.cursor: City = self.home
        self.discarding: Discarding | None = None
        self._staging: Staging | None = None
        """While a step is played out."""
        self._pings: dict[Seat, tuple[City, object]] = {}
        self._risks: Mapping[City, Fraction] = {}
        self._trails: Sequence[Trail] = ()
        self.map = WorldMap(self._markings, self._hover, self.open)
        self.map.follow(self.cursor)
        self._panel = TeamPanel(self._captions, self.planning.lines, self._readings)
        self._side = Sheet(lambda: briefing(self.offer.board, self.sight.names))
        self._renew()

    def open(self, city: City) -> None:
        """Offer what can be done about a city."""
        raise NotImplementedError

    def follow(self, answer: Answer) -> None:
        raise NotImplementedError

    @property
    def home(self) -> City:
        return self.offer.board.active.city

    def compose(self) -> ComposeResult:
        yield from (self.map, self._side, self._panel)

    def on_mount(self) -> None:
        self.bots.see(self.sight)

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self._side.display = width - _SIDE_COLUMNS >= max(geometry.WIDTH, 3 * height)
        self._panel.board_height = height
        self._panel.redraw()
        self.host.commands_changed()

    def redraw(self) -> None:
        self.map.redraw()
        self._panel.redraw()

    def changed(self, before: Sight[PandemicState]) -> None:
        # The viewer's prompt is taken away in the middle of playing out their own move.
        if len(before.history) != len(self.sight.history) or before.state is not self.sight.state:
            if self._beat:
                self.map.follow(self.cursor)
            self._staging = None
        self._panel.forget(look=before.state is self.sight.state)
        self.planning.see(self.sight)
        if self.is_mounted:
            self.bots.see(self.sight)
        self._renew()

    def play_out(self, event: Event, after: PandemicState) -> Iterator[Pause]:
        """A what-if keeps the map, and is broken into only by the biggest moments."""
        trying = self.offer.imagined
        look_at = (lambda city: None) if trying else self.map.follow
        names = short_names(self.sight.names)
        self._staging = self._staging or Staging(self.sight.state.board, names, look_at)
        board = None
        for pause in self._staging.play(event, after.board):
            if isinstance(pause, Spotlight) or not trying:
                if board is not (board := self._shown):
                    self._panel.forget()
                yield pause

    def task_line(self) -> Words:
        return task(self.offer)

    def what_if_notice(self) -> Words:
        return self.planning.what_if_notice()

    def score(self) -> Sequence[Figure]:
        return tracks.figures(self._shown)

    def trophies(self, history: Sequence[Moment], names: Sequence[str]) -> Sequence[Trophy]:
        return trophies(history, names)

    def suggested(self, suggestion: Suggestion) -> Words:
        if not (lines := checked(suggestion, self.sight)):
            return ""
        self.call_next(self.bots.consider, suggestion.author, lines)
        return credited(suggestion, lines, self.sight.names)

    @staticmethod
    def outline(moves: Sequence[SeatMove]) -> Words:
        return outline(moves)

    def heard(self, said: Said) -> None:
        if said.manner is Manner.ASK:
            self.bots.hear(said)

    def pinged(self, seat: Seat, place: str) -> str:
        if place not in WORLD:
            return ""
        ping = self._pings[seat] = (place, object())

        def fade() -> None:
            if self._pings.get(seat) is ping:
                del self._pings[seat]
                self.map.redraw()

        self.set_timer(_PING_SECONDS, fade)
        self.map.redraw()
        return city_name(place)

    def point(self, city: City) -> None:
        self.map.follow(city)
        self._hover(city)

    def zoom(self) -> None:
        self.map.whole_world = self._panel.brief = not self.map.whole_world
        self.map.follow(self.cursor)
        self.redraw()

    def overview(self) -> None:
        if not self.map.shows_everything:
            self.zoom()

    def show_discard(self) -> None:
        if self.discarding and self.discarding.card in WORLD:
            self.point(self.discarding.card)
        self.redraw()
        self.host.commands_changed()

    def _hover(self, city: City) -> None:
        if city != self.cursor:
            self.cursor = city
            self.redraw()
            self.host.commands_changed()

    def _renew(self) -> None:
        """Take up the latest offer, and keep the cursor with the pawn that is being moved."""
        before, was_home, offer = self.offer, self.home, self.planning.offer
        self.offer = offer
        moving = offer.imagined or offer.board.turn == self.sight.you
        handed_over = before.board.turn != offer.board.turn or before.imagined != offer.imagined
        if (moving and handed_over) or (
            was_home != self.home and (moving or self.cursor == was_home)
        ):
            self.point(self.home)
        if not offer.can(moves.Discard):
            self.discarding = None
        elif self.discarding is None or before.board != offer.board:
            self.discarding = Discarding(offer)
            self.map.whole_world = self._panel.brief = False
        self._risks, self._trails = risks(offer.board), self.planning.trails()
        self._panel.forget()
        self._side.redraw()
        self.map.redraw()

    @property
    def _beat(self) -> Beat | None:
        return self._staging.beat if self._staging and not self.offer.imagined else None

    @property
    def _shown(self) -> Tabletop:
        return self._staging.board if self._staging and self._beat else self.offer.board

    def _markings(self) -> Markings:
        pings = {city: seat for seat, (city, _id) in self._pings.items()}
        if self._beat:
            return replace(self._beat.markings, pings=pings)
        # A seat's colour may be much like the accent.
        offer, accent = self.offer, colours().text if self._trails else colours().accent
        if route := travel.best_route(offer, self.cursor):
            stops = [self.home, *(city for _way, city in travel.legs(route))]
            trails = [*self._trails, Trail(accent, list(pairwise(stops)), thick=not self._trails)]
        else:
            links = [(self.cursor, other) for other in WORLD[self.cursor].links if not self._trails]
            trails = [Trail(accent, links, thick=False), *self._trails]
        trails += [] if offer.imagined else self.bots.flags()
        badges = {move.city: key for key, move in travel.drives(offer).items()}
        return Markings(
            offer.board,
            self.cursor,
            trails,
            badges,
            self._risks,
            pings=pings,
            imagined=offer.imagined,
        )

    def _captions(self, width: int) -> list[Content]:
        line: Words
        if beat := self._beat:
            line = content(beat.caption).stylize("bold")
            if beat.alarming:
                alarm = marks.line_of([" ", line.plain], width)
                return [alarm.stylize(filled(colours().danger))]
        elif self.discarding:
            return self.discarding.lines(width)
        elif self.sight.finished or self.sight.state.board.ending:
            line = ""
        elif self.cursor == self.home and (suggestion := self.planning.caption(width)):
            return [suggestion]
        else:
            aim = self.bots.aims(self._shown)[self.offer.board.turn]
            line = caption(self.offer, self.cursor, aim)
            zoomable = not (self.map.whole_world or self.map.shows_everything)
            if self.sight.has_keys:
                return [with_tips(line, width, zoomable=zoomable)]
        return [marks.line_of([" ", line], width)]

    def _readings(self) -> Readings:
        """Odds are left out while the cards that they are about are being turned over."""
        names = self.sight.names
        aims = [""] * len(names) if self.offer.imagined else self.bots.aims(self._shown)
        return Readings(self._shown, names, {} if self._beat else self._risks, aims)
