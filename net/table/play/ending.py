"""After the last step: countersigning the head, sealing the record, and seeing the others done."""

from collections.abc import Container, Sequence
from typing import Final

from net.keys import Key
from net.notices import Finished, Settled
from net.record.file import END_PURPOSE, countersigns
from net.record.formats import Countersignature, Seal
from net.table.context import Context
from net.table.links import Neighbour
from net.table.messages import Countersign
from net.table.play.ledger import Ledger
from net.table.play.presence import Presence

_PATIENCE_SECONDS: Final = 8
"""How long a laptop that is there, and makes no progress, is waited for."""


class Ending:
    def __init__(
        self, context: Context, ledger: Ledger, presence: Presence, seal: Seal | None
    ) -> None:
        self._context, self._ledger, self._presence = context, ledger, presence
        marks = seal.countersignatures if seal else ()
        self._marks: dict[Key, Countersignature] = {mark.author: mark for mark in marks}
        self._sealed = seal is not None
        self._progress = 0
        self._progress_at: float | None = None
        self.finished: Finished | None = None
        self._settled = False

    def hear(self, source: Neighbour | None, mark: Countersignature) -> None:
        tip = self._ledger.tip
        if tip.result and mark.author not in self._marks and countersigns(tip, mark):
            self._marks[mark.author] = mark
            others = (n for n in self._context.links.admitted() if n is not source)
            self._context.links.send(Countersign(mark), *others)

    def repeat(self, neighbour: Neighbour) -> None:
        for mark in self._marks.values():
            self._context.links.send(Countersign(mark), neighbour)

    def review(self, elsewhere: Container[Neighbour]) -> None:
        """Those who are `elsewhere`, on another branch, are not waited for."""
        context, tip = self._context, self._ledger.tip
        if tip.result is None or self._settled:
            return
        if self._ledger.playing and context.key not in self._marks:
            self.hear(
                None, Countersignature(context.key, context.signer.sign(END_PURPOSE, tip.head))
            )
        followers = [n for n in context.links.admitted() if n not in elsewhere]
        peers, impatient = tip.company.peers, self._is_out_of_patience(followers)
        awaited = (p for p in peers if p not in self._marks and self._is_in_reach(p))
        if self.finished is None and (self._sealed or impatient or not any(awaited)):
            if not self._sealed:
                self._ledger.file(Seal(tuple(self._marks[p] for p in peers if p in self._marks)))
            self.finished = Finished(tip.result, tip.head, tip.step, tip.company.ballots)
            self._progress_at, impatient = context.now, False
            context.tell(self.finished)
        if self.finished and (impatient or all(n.have and n.have.sealed for n in followers)):
            self._settled = True
            context.tell(Settled())

    def _is_in_reach(self, peer: Key) -> bool:
        """One who has just returned may be linked, and playing, before its status has come."""
        if self._context.links.sound([peer], self._context.now):
            return not self._presence.is_elsewhere(peer)
        return peer not in self._presence.absent()

    def _is_out_of_patience(self, followers: Sequence[Neighbour]) -> bool:
        # Each step that a follower catches up buys it time, and there are only so many.
        last = self._ledger.tip.step
        progress = sum(min(n.have.step, last) for n in followers if n.have)
        if self._progress_at is None or progress > self._progress:
            self._progress, self._progress_at = progress, self._context.now
        return self._context.now - self._progress_at > _PATIENCE_SECONDS
