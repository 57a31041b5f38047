"""Two people at a real table of Pandemic."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from core.pandemic import GAME
from net.notices import Plan
from tests.tui.app.laptops import chooser_first, office, whoever_must_choose
from tests.tui.pandemic.sights import staged
from tui.app.openings import New

CALM_DECK = [{"cards": 20, "epidemic": False}]


@asynccontextmanager
async def two_laptops(bots=0):
    """The mover, the other player, and their office. Every pawn starts in Atlanta."""
    roles = ("scientist", "medic", "researcher")[: 2 + bots]
    async with office() as place:
        plan = Plan("pandemic", "Lunch", 2 + bots, bots, {"roles": roles}, open=True)
        sara = await place.open(New(plan))
        await sara.until(lambda: sara.waits)
        reza = await place.join(sara)
        await sara.until(lambda: sara.table and reza.table and whoever_must_choose(sara, reza))
        await sara.until(lambda: sara.table.board.sight.state == reza.table.board.sight.state)
        yield *chooser_first(sara, reza), place


@asynccontextmanager
async def two_laptops_at(*players, **position):
    """Sara, Reza and their office, in a set position. Any further seats are bots on her laptop."""
    state = staged(*players, **{"player_deck": CALM_DECK, **position})
    with patch.object(type(GAME), "start", lambda *terms: state):
        async with office() as place:
            seats = len(players)
            plan = Plan("pandemic", "Lunch", seats, seats - 2, {"rules": "classic"}, open=True)
            sara = await place.open(New(plan))
            await sara.until(lambda: sara.waits)
            reza = await place.join(sara)
            await sara.until(lambda: sara.table and reza.table and whoever_must_choose(sara, reza))
            yield sara, reza, place


def board(person):
    return person.table.board.sight.state.board
