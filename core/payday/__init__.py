"""Pay Day: some months of bills and bargains, and the richest wins.

The state is a `Tabletop` with an agenda of steps. Each section of the rulebook is one module of
steps in `rules`, and `state` hands every input to the step at the head of the agenda.
"""

from core.payday.game import PayDay
from core.payday.versions import NEWEST

GAME = PayDay(NEWEST.number)
