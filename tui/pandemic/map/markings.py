"""All that the map shows at one instant."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from core.flow import Seat
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import City
from tui.pandemic.map.ground import Glow


@dataclass(frozen=True, slots=True)
class Trail:
    """Lines drawn over the links: a route, a plan, or a disease on the move."""

    ink: str
    legs: Sequence[tuple[City, City]]
    tags: Mapping[City, str] = field(default_factory=dict)
    """What to write beside a city's pieces."""
    thick: bool = True


@dataclass(frozen=True, slots=True)
class Markings:
    board: Tabletop
    cursor: City | None = None
    trails: Sequence[Trail] = ()
    """The one on top comes last."""
    badges: Mapping[City, str] = field(default_factory=dict)
    """The key that drives to each."""
    risks: Mapping[City, Fraction] = field(default_factory=dict)
    """The odds that each breaks out."""
    struck: Sequence[City] = ()
    """Where something is happening."""
    ripple: Glow | None = None
    pings: Mapping[City, Seat] = field(default_factory=dict)
    """The seat that points at each."""
    imagined: bool = False
    """Whether this is a what-if, and not the game."""
