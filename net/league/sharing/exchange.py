"""Players comparing the games that they know, and fetching what they lack. No sockets or files.

Each side only ever asks, and has one question open with each partner:

    Compare → Digests    one for each of 256 buckets, so that equal leagues cost one message
    List    → Offers     the games in a bucket that differs
    Fetch   → Piece      a parcel, 16 KiB at a time

Nothing is sent but in `step`, which the caller runs when the table is idle. A question that goes
unanswered is put again, and an answer that fits no question is ignored. So a partner can waste
this meeting's allowance, and do nothing worse.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, Self, TypeAlias

from net import keys, limits
from net.keys import Hash, Key
from net.league.past import DIGEST_BYTES, PastGame
from net.league.sharing.messages import (
    BUCKETS,
    PIECE_BYTES,
    Compare,
    Digests,
    Done,
    Fetch,
    List,
    Message,
    Offer,
    Offers,
    Piece,
    Reply,
    Request,
)
from net.league.store import parcels

MEETING_GAMES: Final = 200
MEETING_BYTES: Final = 32 * 1024 * 1024
RETRY_SECONDS: Final = 2.0
_MOST_ANSWERS: Final = 2 * (MEETING_BYTES // PIECE_BYTES + MEETING_GAMES + BUCKETS)
"""For one partner: twice what an honest one can need."""


def _digest(offers: Iterable[Offer]) -> bytes:
    """Dates are left out, since each player of a game has their own."""
    games = sorted(offer.head + offer.introduced for offer in offers)
    return keys.digest("bucket", b"".join(games))[:DIGEST_BYTES]


_EMPTY: Final = _digest(())


@dataclass(frozen=True, slots=True)
class Holdings:
    """What a laptop has as a meeting begins."""

    buckets: Sequence[tuple[Offer, ...]]
    """The games that it may pass on."""
    digests: tuple[bytes, ...]
    introduced: Mapping[Hash, bytes]
    """For every game that it has, the digest of who was introduced."""
    horizon: int
    """It has no room for games from before this date."""
    room: int
    """In bytes."""

    @classmethod
    def of(cls, games: Sequence[PastGame], horizon: int = 0, room: int = MEETING_BYTES) -> Self:
        """The games come newest first."""
        sorted_out: list[list[Offer]] = [[] for _ in range(BUCKETS)]
        for game in games:
            if game.travels and game.size < parcels.MOST_BYTES:
                head = game.summary.head
                sorted_out[head[0]].append(Offer(head, game.digest, game.date))
        buckets = [tuple(offers[: limits.ARRAY_ITEMS]) for offers in sorted_out]
        introduced = {game.summary.head: game.digest for game in games}
        return cls(buckets, tuple(map(_digest, buckets)), introduced, horizon, room)

    def offers(self, head: Hash) -> bool:
        return any(offer.head == head for offer in self.buckets[head[0]])


@dataclass(frozen=True, slots=True)
class Send:
    to: Key
    message: Message


@dataclass(frozen=True, slots=True)
class Serve:
    """Send the piece that was asked for, of a game that may be passed on."""

    to: Key
    fetch: Fetch


@dataclass(frozen=True, slots=True)
class Keep:
    """A whole parcel, yet to be checked."""

    head: Hash
    parcel: bytes


Effect: TypeAlias = Send | Serve | Keep


@dataclass(slots=True)
class _Partner:
    question: Request | None = field(default_factory=Compare)
    """Ours, until it is answered."""
    asked_at: float | None = None
    buckets: list[int] = field(default_factory=list)
    wanted: list[Offer] = field(default_factory=list)
    parcel: bytearray = field(default_factory=bytearray)
    told_done: bool = False
    request: Request | None = None
    """Theirs. Another before it is answered replaces it."""
    reply: Reply | None = None
    is_done: bool = False


class Exchange:
    def __init__(self) -> None:
        self._partners: dict[Key, _Partner] = {}
        self._answers: Counter[Key] = Counter()
        self._fetched: set[tuple[Hash, bytes]] = set()
        """Each head with its digest of introductions, from the moment that it is asked for."""
        self._games = self._bytes = 0

    def hear(self, key: Key, message: Request | Reply | Done) -> None:
        """It may come before the sender is known to be a partner, and waits until then."""
        partner = self._partners.setdefault(key, _Partner())
        if isinstance(message, Done):
            partner.is_done = True
        elif isinstance(message, Request):
            partner.request = message
        elif _answers(message, partner.question):
            partner.reply = message

    def unlink(self, key: Key) -> None:
        partner = self._partners.pop(key, None)
        if partner and isinstance(partner.question, Fetch):
            self._give_up(partner)

    def step(self, holdings: Holdings, partners: Collection[Key], now: float) -> Iterator[Effect]:
        for key in partners:
            partner = self._partners.setdefault(key, _Partner())
            yield from self._answer(holdings, key, partner)
            yield from self._take_reply(holdings, partner)
            if partner.question is None:
                partner.question, partner.asked_at = self._next_question(holdings, partner), None
            if partner.question is not None:
                if partner.asked_at is None or now >= partner.asked_at + RETRY_SECONDS:
                    partner.asked_at = now
                    yield Send(key, partner.question)
            elif not (partner.wanted or partner.told_done):
                partner.told_done = True
                yield Send(key, Done())

    def has_fetched(self, partners: Collection[Key]) -> bool:
        """Whether this laptop has nothing more to ask."""
        return all(key in self._partners and self._partners[key].told_done for key in partners)

    def is_over(self, partners: Collection[Key]) -> bool:
        return self.has_fetched(partners) and all(self._partners[key].is_done for key in partners)

    def _answer(self, holdings: Holdings, key: Key, partner: _Partner) -> Iterator[Effect]:
        request, partner.request = partner.request, None
        if request is None or self._answers[key] >= _MOST_ANSWERS:
            return
        self._answers[key] += 1
        match request:
            case Compare():
                yield Send(key, Digests(holdings.digests))
            case List(bucket):
                yield Send(key, Offers(bucket, holdings.buckets[bucket]))
            case Fetch(head) if holdings.offers(head):
                yield Serve(key, request)
            case Fetch(head, _, offset):
                yield Send(key, Piece(head, offset, 0, b""))

    def _take_reply(self, holdings: Holdings, partner: _Partner) -> Iterator[Effect]:
        reply, partner.reply = partner.reply, None
        match reply, partner.question:
            case Digests(theirs), _:
                pairs = enumerate(zip(theirs, holdings.digests, strict=True))
                partner.buckets = [n for n, (one, ours) in pairs if one not in (ours, _EMPTY)]
                partner.question = None
            case Offers(_, offers), _:
                partner.wanted = [offer for offer in offers if _lacks(holdings, offer)]
                partner.question = None
            case Piece(head, offset, total, data), Fetch(_, with_record):
                room = min(holdings.room, MEETING_BYTES) - self._bytes
                fits = total <= parcels.MOST_BYTES and total - offset <= room
                if not (fits and 0 < len(data) == min(PIECE_BYTES, total - offset)):
                    self._give_up(partner)
                    return
                self._bytes += len(data)
                partner.parcel += data
                if len(partner.parcel) < total:
                    partner.question = Fetch(head, with_record, len(partner.parcel))
                    partner.asked_at = None
                else:
                    yield Keep(head, bytes(partner.parcel))
                    partner.wanted.pop(0)
                    partner.question, partner.parcel = None, bytearray()

    def _next_question(self, holdings: Holdings, partner: _Partner) -> Request | None:
        if self._games >= MEETING_GAMES:
            partner.buckets, partner.wanted = [], []
        while partner.wanted:
            offer = partner.wanted[0]
            if self._is_under_way(offer.head):
                return None  # That partner may yet fail, or leave.
            if (offer.head, offer.introduced) not in self._fetched:
                self._fetched.add((offer.head, offer.introduced))
                self._games += 1
                return Fetch(offer.head, offer.head not in holdings.introduced, 0)
            partner.wanted.pop(0)
        return List(partner.buckets.pop()) if partner.buckets else None

    def _is_under_way(self, head: Hash) -> bool:
        questions = (partner.question for partner in self._partners.values())
        return any(isinstance(each, Fetch) and each.head == head for each in questions)

    def _give_up(self, partner: _Partner) -> None:
        offer = partner.wanted.pop(0)
        self._fetched.discard((offer.head, offer.introduced))
        partner.question, partner.parcel = None, bytearray()


def _lacks(holdings: Holdings, offer: Offer) -> bool:
    if offer.head in holdings.introduced:
        return offer.introduced != holdings.introduced[offer.head]
    return offer.date >= holdings.horizon


def _answers(reply: Reply, question: Request | None) -> bool:
    match reply, question:
        case Digests(), Compare():
            return True
        case Offers(bucket), List(asked):
            return bucket == asked
        case Piece(head, offset), Fetch(wanted, _, start):
            return (head, offset) == (wanted, start)
    return False
