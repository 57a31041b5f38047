"""What one finished record says: who played, who won, and whom it fairly compares."""

from collections.abc import Iterator
from itertools import combinations
from typing import Final, NamedTuple

from core.flow import Result, Seat
from core.game import Games
from net.keys import Hash, Key, TableId
from net.record.ballots import read_ballot
from net.record.chain import Chain
from net.record.file import read_record
from net.record.formats import OptionPairs, Terms, Voted
from net.record.signing import FAREWELL
from net.trouble import Trouble, Why
from net.wire import Packed

WIN: Final = 2
TIE: Final = 1
LOSS: Final = 0
"""Points. The two sides of a comparison share `WIN` of them."""


class Entrant(Packed, frozen=True, gc=False):
    """A laptop that had a seat at some time."""

    key: Key
    name: str
    seat: Seat
    opened: bool
    """Whether it had that seat from the opening."""
    stayed: bool
    """Whether it had a seat at the end."""


class Pair(Packed, frozen=True, gc=False):
    """Two entrants, by their places in the summary, and how the first did against the second."""

    first: int
    second: int
    points: int


class Summary(Packed, frozen=True, gc=False):
    id: TableId
    table: Hash
    """Of the opening. A founder can open any number of tables under one id."""
    head: Hash
    terms: Terms
    names: tuple[str, ...]
    """By seat, as at the opening. A bot's is empty."""
    entrants: tuple[Entrant, ...]
    winners: tuple[Seat, ...]
    reason: str
    scores: tuple[int, ...]
    cooperative: bool
    difficulty: OptionPairs
    ended_early: bool
    redrawn: bool
    intact: bool
    """Whether all the opening's laptops made every draw, and stayed to the end."""
    pairs: tuple[Pair, ...]

    @property
    def result(self) -> Result:
        return Result(self.winners, self.reason)


def summarise(data: bytes, games: Games) -> Summary:
    """Raises `Trouble` unless the bytes are a sealed record, sound from first to last."""
    record = read_record(data, games)
    if record.fault:
        raise record.fault
    assert record.chain is not None
    chain, end = record.chain, record.chain.tip
    if record.seal is None or end.result is None:
        raise Trouble(Why.RECORD_CUT, step=end.step + 1)
    opening, company, game = chain.standings[0].company, end.company, end.company.game
    entrants = tuple(
        Entrant(
            key,
            company.names[key],
            opening.veterans.get(key, seat),
            opened=key in opening.peers,
            stayed=key in company.peers,
        )
        for key, seat in company.veterans.items()
    )
    attendance = _attendance(chain)
    scores = () if company.ended else tuple(game.scores(end.state))
    ranks = scores or tuple(seat in end.result.winners for seat in range(len(company.chairs)))
    redrawn = any(ballot.redrawn for ballot in company.ballots)
    compares = not (game.cooperative or company.ended or redrawn)
    return Summary(
        id=company.id,
        table=company.table,
        head=end.head,
        terms=company.terms,
        names=tuple(chair.name or "" for chair in opening.chairs),
        entrants=entrants,
        winners=end.result.winners,
        reason=end.result.reason,
        scores=scores,
        cooperative=game.cooperative,
        difficulty=tuple(pair for pair in company.terms.options if pair[0] in game.difficulty),
        ended_early=company.ended,
        redrawn=redrawn,
        intact=attendance.throughout == set(opening.peers),
        pairs=tuple(_pairs(entrants, attendance, ranks)) if compares else (),
    )


class _Attendance(NamedTuple):
    throughout: set[Key]
    """Who made every draw, and had their first seat at the end."""
    forfeits: dict[Key, set[Key]]
    """Who left by a farewell, in order, each with those who stayed and had missed no draw."""


def _attendance(chain: Chain) -> _Attendance:
    opening = chain.standings[0].company
    present = set(opening.peers)
    forfeits: dict[Key, set[Key]] = {}
    for step, before, after in zip(chain.steps, chain.standings, chain.standings[1:], strict=False):
        if after.drawn:
            present.intersection_update(before.company.peers)
        if isinstance(step, Voted):
            for signed in read_ballot(step.ballot).farewells:
                leaver = FAREWELL.trust(signed).value.author
                forfeits.setdefault(leaver, present.intersection(after.company.peers))
    # After the last draw, whoever votes a player out could throw that player's game away.
    end = chain.tip.company
    seated = {key for key in present if end.seat_of(key) == opening.veterans[key]}
    return _Attendance(seated - forfeits.keys(), forfeits)


def _pairs(
    entrants: tuple[Entrant, ...], attendance: _Attendance, ranks: tuple[int, ...]
) -> Iterator[Pair]:
    openers = {each.key: place for place, each in enumerate(entrants) if each.opened}
    gone: set[Key] = set()
    for leaver, others in attendance.forfeits.items():
        gone.add(leaver)
        if leaver in openers:
            yield from (Pair(openers[leaver], openers[key], LOSS) for key in sorted(others - gone))
    for first, second in combinations(sorted(openers[key] for key in attendance.throughout), 2):
        ours, theirs = ranks[entrants[first].seat], ranks[entrants[second].seat]
        yield Pair(first, second, TIE if ours == theirs else WIN if ours > theirs else LOSS)
