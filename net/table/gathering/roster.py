"""What the founder and the guests have in common while a table gathers."""

from typing import Final

from net.keys import Hash, Key
from net.notices import Snapshot
from net.record import dice
from net.record.opening import FIRST_ANCHOR
from net.record.standing import plan_of, player_in
from net.table.context import Context
from net.table.gathering.door import Door
from net.table.messages import Roster

ABSENCE_SECONDS: Final = 15 * 60
"""How long a waiting room outlasts a lost link: enough to carry a shut laptop anywhere."""


def first_commitment(context: Context) -> Hash:
    return dice.commit(context.signer, context.memory.identity.table, 0, FIRST_ANCHOR)


def snapshot_of(roster: Roster | None, me: Key, door: Door) -> Snapshot:
    chairs = roster.chairs if roster else ()
    people = {chair.controller: seat for seat, chair in enumerate(chairs) if not chair.bot}
    return Snapshot(
        plan=plan_of(roster.terms, chairs, roster.seats) if roster else None,
        players=tuple(map(player_in, chairs)),
        you=people.get(me),
        seats=(people[me],) if me in people else (),
        knocks=door.knocks,
        watchers=door.watchers(people),
    )
