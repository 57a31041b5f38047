"""What a record is of, at a glance. Nothing here checks a signature."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from net import keys
from net.record import file
from net.record.ballots import read_ballot
from net.record.formats import Opening, Proposal, Seal, Spoken, Voted
from net.record.opening import read_proposal
from net.storage import read_file
from net.trouble import Trouble

_SEAL_BYTES: Final = 1024
"""More than the longest takes."""
_SEAL_START: Final = file.framed(Seal(()))[4:6]


@dataclass(frozen=True, slots=True)
class Skimmed:
    proposal: Proposal
    steps: int
    sealed: bool
    modified: float
    fingerprints: frozenset[str]
    """Of everyone who has had a seat."""

    @property
    def id(self) -> keys.TableId:
        return keys.table_id(self.proposal.peers[0][0])


def skim(record: Path) -> Skimmed | None:
    proposal, steps, sealed, modified, seated = None, 0, False, 0.0, []
    with suppress(Trouble, file.Cut, OSError):
        modified = record.stat().st_mtime
        for item in map(file.read_item, file.frames(read_file(record), len(file.HEADER))):
            if isinstance(item, Opening):
                proposal = read_proposal(item.proposal)
                seated += [key for key, _ in proposal.peers]
            elif isinstance(item, Voted) and (newcomer := read_ballot(item.ballot).change.newcomer):
                seated.append(newcomer.key)
            steps += isinstance(item, Spoken | Voted)
            sealed = isinstance(item, Seal)
    if proposal is None:
        return None
    return Skimmed(proposal, steps, sealed, modified, frozenset(map(keys.fingerprint, seated)))


def ends_in_a_seal(record: Path) -> bool:
    """From its last bytes alone, so that thousands of finished games can be passed over."""
    try:
        with record.open("rb") as opened:
            opened.seek(max(0, os.fstat(opened.fileno()).st_size - _SEAL_BYTES))
            tail = opened.read(_SEAL_BYTES)
    except OSError:
        return False
    at = len(tail)
    while (at := tail.rfind(_SEAL_START, 4, at)) != -1:
        if int.from_bytes(tail[at - 4 : at]) == len(tail) - at:
            return True
    return False
