"""All that the board is showing, which may be the middle of a step."""

from dataclasses import dataclass, field
from typing import TypeAlias

from msgspec.structs import replace
from textual.content import Content

from core.flow import Seat
from core.game import Event
from core.payday.components import Face
from core.payday.state import PayDayState
from core.payday.tabletop import Tabletop
from tui.app.board import Sight
from tui.payday.drawing.cards import Card
from tui.payday.drawing.marks import badge

PaySight: TypeAlias = Sight[PayDayState]


@dataclass(slots=True)
class Shown:
    sight: PaySight
    table: Tabletop
    """The sight's, with its tokens and counters moved on by the events in `told`."""
    told: list[Event] = field(default_factory=list)
    """Of the step that is being played out."""
    changes: dict[Seat, int] = field(default_factory=dict)
    """What the latest event did to each player's cash."""
    card: Card | None = None
    moment: str = ""
    """What the top line says of the big moment that is being staged."""
    pips: int | None = None
    face: Face | None = None
    reach: tuple[int, ...] = ()
    """Where the highlighted choice could lead."""
    cursor: int | None = None
    """The day that the viewer is reading about."""

    @property
    def in_focus(self) -> Seat:
        """The viewer, or for an onlooker whoever is playing."""
        you = self.sight.you
        return self.table.turn if you is None or self.table.players[you].finished else you

    @property
    def counters(self) -> object:
        """Equal to an earlier one if no one's money or cards have changed since."""
        players = [replace(player, day=0) for player in self.table.players]
        sight = self.sight
        viewer = sight.view and (sight.view.seat, len(sight.view.secrets))
        return players, self.table.turn, self.changes, sight.state, sight.names, viewer

    def badge(self, seat: Seat) -> Content:
        return badge(seat, self.sight.names[seat])

    def latest(self, steps: int) -> list[Event]:
        """The events of so many steps, and those told since, in order."""
        return [*(e for moment in self.sight.history[-steps:] for e in moment.events), *self.told]
