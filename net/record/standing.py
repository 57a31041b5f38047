"""Where a table stands after a step: all that is needed to check the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final

import msgspec

from core.flow import (
    Awaited,
    Chance,
    Deal,
    Decision,
    Over,
    Play,
    Result,
    Seat,
    Shuffle,
    Tell,
    TurnUp,
    Window,
)
from core.game import Event, Game, State
from net import keys
from net.keys import Hash, Key, TableId
from net.notices import ENDED_EARLY, Draw, Moment, Passed, Plan, Player
from net.record import dice
from net.record.decks import Decks
from net.record.formats import Chair, Terms

_sorted_json: Final = msgspec.json.Encoder(order="sorted").encode


@dataclass(frozen=True)
class Company:
    """What only a ballot can change."""

    id: TableId
    table: Hash
    """The hash of the opening proposal, which stands for the table in every signature."""
    terms: Terms
    game: Game[Any]
    branch: Hash
    """The hash of the latest ballot, or else of the proposal."""
    peers: tuple[Key, ...]
    chairs: tuple[Chair, ...]
    veterans: Mapping[Key, Seat]
    """Everyone who plays or has played, with their person's seat."""
    names: Mapping[Key, str]
    """Of the veterans."""
    banned: frozenset[Key] = frozenset()
    ballots: tuple[Passed, ...] = ()
    ended: bool = False
    last_votes: Mapping[Key, int] = field(default_factory=dict)
    """How many ballots had passed when each key last voted in one."""

    @cached_property
    def controllers(self) -> tuple[Key, ...]:
        return tuple(chair.controller for chair in self.chairs)

    @cached_property
    def plan(self) -> Plan:
        return plan_of(self.terms, self.chairs)

    @cached_property
    def players(self) -> tuple[Player, ...]:
        return tuple(map(player_in, self.chairs))

    def seats_of(self, *peers: Key) -> tuple[Seat, ...]:
        return tuple(seat for seat, peer in enumerate(self.controllers) if peer in peers)

    def seat_of(self, peer: Key) -> Seat | None:
        """The seat of a peer's person, while that peer plays."""
        return self.veterans[peer] if peer in self.peers else None


def player_in(chair: Chair) -> Player:
    return Player(chair.name or "", chair.bot, keys.fingerprint(chair.controller))


def plan_of(terms: Terms, chairs: Sequence[Chair], players: int | None = None) -> Plan:
    bots = sum(chair.bot for chair in chairs)
    seats = players or len(chairs)
    options, version = dict(terms.options), terms.rules_version
    return Plan(terms.game, terms.title, seats, bots, options, terms.open, terms.private, version)


@dataclass(frozen=True, slots=True)
class Pledge:
    """A peer's one unopened commitment."""

    commitment: Hash
    anchor: bytes
    """What its owner needs to work the secret out again."""


class Standing(msgspec.Struct, frozen=True, dict=True, eq=False):
    """A struct, since each step copies one a few times, which a dataclass is slow to do."""

    company: Company
    step: int
    head: Hash
    state: State
    draw: int
    """The number of the draw that the pledges are for."""
    pledges: Mapping[Key, Pledge]
    decks: Decks
    events: tuple[Event, ...] = ()
    drawn: Draw | None = None
    plays: tuple[Play, ...] = ()

    @cached_property
    def awaited(self) -> Awaited:
        return Over(ENDED_EARLY) if self.company.ended else self.state.awaiting()

    @cached_property
    def result(self) -> Result | None:
        return self.awaited.result if isinstance(self.awaited, Over) else None

    @property
    def drawing(self) -> bool:
        return isinstance(self.awaited, Chance)

    @property
    def turning_up(self) -> bool:
        """Whether the next step draws a card face up from a secret deck."""
        step = self.awaited
        return isinstance(step, TurnUp) and not self.decks.held.keys() >= set(step.handles)

    @property
    def choosers(self) -> tuple[Seat, ...]:
        """The seats that must choose a move."""
        match self.awaited:
            case Decision(seat):
                return (seat,)
            case Window(seats):
                return seats
            case _:
                return ()

    @cached_property
    def speakers(self) -> tuple[Key, ...]:
        """Whose entries make the next step, in peer order."""
        company, decks = self.company, self.decks
        match self.awaited:
            case Decision() | Window():
                asked = [company.controllers[seat] for seat in self.choosers]
                return tuple(peer for peer in company.peers if peer in asked)
            case Chance():
                return company.peers
            case Over():
                return ()
            case _ if not decks.keepers:
                return company.peers
            case Shuffle():
                return (shuffler,) if (shuffler := decks.next_shuffler()) else ()
            case Deal() | TurnUp() as step:
                return tuple(p for p in company.peers if decks.owed(p, step, company.controllers))
            case Tell(seat):
                return (company.controllers[seat],)

    @cached_property
    def position(self) -> bytes:
        return keys.digest("position", _sorted_json(self.state.position()))[:8]

    @cached_property
    def moment(self) -> Moment:
        ballots = self.company.ballots
        ballot = ballots[-1] if ballots and ballots[-1].step == self.step else None
        players = self.company.players
        return Moment(
            self.step, self.head, self.state, self.events, players, self.drawn, ballot, self.plays
        )

    def opens(self, peer: Key, secret: bytes | None) -> bool:
        """Whether this is the secret that the peer is pledged to."""
        return (
            secret is not None
            and dice.commitment(self.company.id, peer, self.draw, secret)
            == self.pledges[peer].commitment
        )

    def owed_secret(self, signer: keys.Signer) -> bytes:
        return dice.secret(signer, self.company.id, self.draw, self.pledges[signer.key].anchor)
