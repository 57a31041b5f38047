"""Checking a record offline: every signature, roll, proof and move."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from core.flow import Result, Seat
from core.game import Games
from net.notices import Cheat, Moment, Passed, Plan
from net.record.file import read_record
from net.storage import read_file


@dataclass(frozen=True, slots=True)
class Audit:
    id: bytes
    plan: Plan
    history: Sequence[Moment]
    finished: bool
    """Whether the game is over and the record sealed, so that nothing can have been cut off."""
    result: Result | None
    head: bytes
    steps: int
    ballots: tuple[Passed, ...]
    cheats: tuple[Cheat, ...]
    unsigned: tuple[Seat, ...]
    """Who did not countersign the end."""

    @property
    def solo_draws(self) -> int:
        """The rounds of chance that one laptop made alone, and so could have chosen."""
        return sum(moment.draw.solo for moment in self.history if moment.draw)


def audit(path: Path, games: Games) -> Audit:
    """Raises `Trouble` unless every byte of the record is sound."""
    record = read_record(read_file(path), games)
    if record.fault:
        raise record.fault
    assert record.chain is not None
    tip, seal = record.chain.tip, record.seal
    company = tip.company
    signers = [mark.author for mark in seal.countersignatures] if seal else company.peers
    return Audit(
        id=company.id,
        plan=company.plan,
        history=[standing.moment for standing in record.chain.standings],
        finished=seal is not None,
        result=tip.result if seal else None,
        head=tip.head,
        steps=tip.step,
        ballots=company.ballots,
        cheats=tuple(verdict.cheat(company) for verdict in record.verdicts.values()),
        unsigned=tuple(sorted(company.veterans[p] for p in company.peers if p not in signers)),
    )
