"""Seats that the record calls bots, and that a laptop's own people play.

Their laptop says so outside the chain. So the record's format has no need of them, and release
1.0.0 sees bots.
"""

from dataclasses import replace
from typing import TypeVar
from weakref import WeakKeyDictionary

from core.flow import Seat
from net.keys import Key
from net.notices import Moment, Player, Started
from net.record.formats import Signed
from net.record.signing import Attested
from net.table.context import Context
from net.table.links import Neighbour
from net.table.messages import PAWN_NAMES, Named, PawnNames
from net.table.play.ledger import Ledger

_Seated = TypeVar("_Seated", bound=Moment | Started)


class Pawns:
    def __init__(self, context: Context, ledger: Ledger) -> None:
        self._context, self._ledger = context, ledger
        self._named: dict[Key, Attested[PawnNames]] = {}
        self._told: WeakKeyDictionary[Neighbour, int] = WeakKeyDictionary()
        if pawns := context.memory.pawns:
            own = PawnNames(ledger.chain.table, context.key, tuple(pawns.items()))
            self._named[context.key] = PAWN_NAMES.sign(context.signer, own)

    @property
    def any(self) -> bool:
        return bool(self._named)

    @property
    def own_seats(self) -> tuple[Seat, ...]:
        """All that this laptop's people play, its person's own first."""
        company, me = self._ledger.company, self._context.key
        if (own := company.seat_of(me)) is None:
            return ()
        if me not in self._named:
            return (own,)
        return own, *(seat for seat in self.names() if company.controllers[seat] == me)

    def names(self) -> dict[Seat, str]:
        """A pawn whose laptop has left is a bot like any other."""
        chairs = self._ledger.company.chairs
        return {
            seat: name
            for author, named in self._named.items()
            for seat, name in named.value.names
            if seat < len(chairs) and (chairs[seat].controller, chairs[seat].name) == (author, None)
        }

    def as_people(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        if not (names := self._named and self.names()):
            return players
        return tuple(
            replace(player, name=names[seat], bot=False) if seat in names else player
            for seat, player in enumerate(players)
        )

    def with_people(self, notice: _Seated) -> _Seated:
        players = self.as_people(notice.players)
        return notice if players is notice.players else replace(notice, players=players)

    def hear(self, signed: Signed) -> None:
        named = PAWN_NAMES.verify(signed, self._ledger.chain.table)
        if named.value.author in self._ledger.company.peers:
            self._named.setdefault(named.value.author, named)

    def repeat(self, neighbour: Neighbour) -> None:
        for named in list(self._named.values())[self._told.get(neighbour, 0) :]:
            self._context.links.send(Named(named.signed), neighbour)
            self._told[neighbour] = len(self._named)
