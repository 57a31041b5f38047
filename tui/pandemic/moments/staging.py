"""Playing a step's events out, one at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Final

from core.game import Event
from core.pandemic import events
from core.pandemic.events import Source
from core.pandemic.tabletop import SET_UP, Tabletop
from core.pandemic.world import WORLD, City
from tui.app.look import colours
from tui.app.table.pauses import Pause
from tui.app.widgets.text import Words
from tui.pandemic.drawing import marks
from tui.pandemic.drawing.narrator import sentence
from tui.pandemic.map import geometry
from tui.pandemic.map.ground import Glow
from tui.pandemic.map.markings import Markings, Trail
from tui.pandemic.moments import spotlights
from tui.pandemic.moments.effects import advanced
from tui.words.game import Names

_FRAME_SECONDS: Final = 0.1
_RING_PIXELS: Final = 3.5


@dataclass(frozen=True, slots=True)
class Beat:
    """What is on show while the game is dwelt on."""

    markings: Markings
    caption: Words
    alarming: bool = False


class Staging:
    """A player's own actions take no time, cures aside, so no key is spent on skipping them."""

    def __init__(self, board: Tabletop, names: Names, look_at: Callable[[City], object]) -> None:
        self.board = board
        """As far as the step has been played out."""
        self.beat: Beat | None = None
        self._names, self._look_at = names, look_at
        self._caption: Words = ""
        self._chain: list[City] = []
        self._spread: list[tuple[City, City]] = []

    def play(self, event: Event, after: Tabletop) -> Iterator[Pause]:
        setting_up = self.board.phase in SET_UP
        board = self.board = advanced(self.board, event, after)
        self._caption = sentence(event, self._names) or self._caption
        match event:
            case events.InfectionCardDrawn(city, Source.SET_UP):
                yield self._dwell(0.2, city)
            case events.CubePlaced(city) if setting_up:
                yield self._dwell(0.06, city)
            case events.CardDrawn() | events.InfectionSkipped():
                yield self._dwell(0.7)
            case events.EpidemicDrawn(seat):
                self._dwell(0, alarming=True)
                yield spotlights.epidemic(board, seat, self._names)
            case events.EpidemicBegan() | events.InfectionReshuffled():
                yield self._dwell(0.9, alarming=True)
            case events.InfectionCardDrawn(city, source):
                self._chain, self._spread = [], []
                epidemic = source is Source.EPIDEMIC
                self._dwell(0, city, alarming=epidemic)
                yield from self._ripple(city, marks.ink(WORLD[city].colour), 8 if epidemic else 3)
            case events.CubePlaced(city, spread_from=None):
                yield self._dwell(0.35, city)
            case events.CubePlaced(city, spread_from=str(origin)):
                self._spread.append((origin, city))
                yield self._dwell(0.4, city, alarming=True)
            case events.CubePrevented(city):
                yield self._dwell(0.7, city)
            case events.Outbreak(city, spread_from=origin):
                yield from self._outbreak(city, origin)
            case events.DiseaseCured(seat, colour):
                self._dwell(0)
                yield from spotlights.cure(board, seat, colour, self._names).with_confetti()
                yield from self._ripple(board.players[seat].city, colours().good, 6, stride=6)
            case events.DiseaseEradicated(colour):
                self._dwell(0)
                yield from spotlights.eradication(colour).with_confetti()

    def _outbreak(self, city: City, origin: City | None) -> Iterator[Pause]:
        self._chain.append(city)
        self._spread += [(origin, city)] if origin else []
        self._dwell(0, city, alarming=True)
        yield from self._ripple(city, colours().danger, 7)
        if len(self._chain) > 1:
            self._caption = ""
            self._dwell(0, city)
            row = geometry.chart(geometry.WIDTH, geometry.HEIGHT).cities[city].y
            yield spotlights.chain(self.board, self._chain, low=row < geometry.HEIGHT * 3 // 4)
        else:
            yield 0.4

    def _dwell(self, seconds: float, city: City | None = None, *, alarming: bool = False) -> float:
        if city:
            self._look_at(city)
        trails = [Trail(colours().danger, tuple(self._spread))]
        struck = (*self._chain, city) if city else ()
        markings = Markings(self.board, trails=trails if city else (), struck=struck)
        self.beat = Beat(markings, self._caption, alarming)
        return seconds

    def _ripple(self, city: City, colour: str, frames: int, stride: float = 2) -> Iterator[float]:
        """A ring that widens and fades."""
        still = self.beat
        assert still is not None
        for frame in range(frames):
            radius, strength = 3 + stride * frame, 0.6 * (1 - frame / (frames + 2))
            ring = Glow(city, colour, radius + _RING_PIXELS, strength, hole=radius)
            self.beat = replace(still, markings=replace(still.markings, ripple=ring))
            yield _FRAME_SECONDS
        self.beat = still
