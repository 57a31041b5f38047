"""Sending a neighbour the steps that it lacks, no faster than it takes them."""

from dataclasses import dataclass
from typing import Final
from weakref import WeakKeyDictionary

from net.record.chain import Chain, size_of
from net.record.formats import Step
from net.table.context import Context
from net.table.links import Neighbour
from net.table.messages import Have, Opened, Steps
from net.table.play.ledger import Ledger

_BATCH_BYTES: Final = 48 * 1024
_BATCH_STEPS: Final = 128
_RECENT_BALLOTS: Final = 16
_WATCHERS_AT_ONCE: Final = 4
_PAUSE_SECONDS: Final = 0.01


def trail(chain: Chain) -> tuple[bytes, ...]:
    """Heads to compare: the latest, ever sparser ones before it, and those that ballots follow."""
    tip = chain.tip
    sparse = (tip.step - (1 << n) + 1 for n in range((tip.step + 1).bit_length()))
    voted_on = (ballot.step - 1 for ballot in tip.company.ballots[-_RECENT_BALLOTS:])
    return tuple(chain.standings[n].head for n in sorted({0, *sparse, *voted_on}, reverse=True))


@dataclass(slots=True)
class _Progress:
    chain: Chain
    sent: int
    """The last step of that chain that the neighbour has, or that is on its way to it."""
    shared: int | None = None
    """The last step in common, while its head is not in that chain."""
    acknowledged: bool = True


class Feed:
    def __init__(self, context: Context, ledger: Ledger) -> None:
        self._context, self._ledger = context, ledger
        self._progress: WeakKeyDictionary[Neighbour, _Progress] = WeakKeyDictionary()
        self._tip = ledger.tip
        self.due: float | None = None
        """Until then, watchers wait."""

    def acknowledge(self, neighbour: Neighbour, have: Have) -> None:
        chain, progress = self._ledger.chain, self._progress_of(neighbour)
        shared = next(filter(None, map(chain.find, have.trail)), None)
        if not have.trail:
            self._context.links.send(Opened(chain.opening), neighbour)
        elif shared and shared.head == have.trail[0]:
            self._progress[neighbour] = _Progress(chain, shared.step)
        elif progress and shared and progress.shared == shared.step:
            progress.acknowledged = True
        elif shared:
            # It is ahead, or has gone another way. It will tell which from our steps.
            self._progress[neighbour] = _Progress(chain, shared.step, shared.step)

    def owes(self, neighbour: Neighbour) -> bool:
        progress = self._progress_of(neighbour)
        return bool(progress and progress.acknowledged and progress.sent < self._ledger.tip.step)

    def send_to_watchers(self) -> None:
        """A few at a time, and not just after a step, so that no move queues behind them."""
        now, tip = self._context.now, self._ledger.tip
        stepped, self._tip = tip is not self._tip, tip
        if self.due is not None and now < self.due:
            return
        peers = tip.company.peers
        unfed = [n for n in self._context.links if n.key not in peers and self.owes(n)]
        if self.due is not None or not stepped:
            unfed.sort(key=lambda neighbour: self._progress[neighbour].sent)
            for neighbour in unfed[:_WATCHERS_AT_ONCE]:
                self.send(neighbour)
        self.due = now + _PAUSE_SECONDS if unfed else None

    def send(self, neighbour: Neighbour) -> None:
        if not self.owes(neighbour):
            return
        chain, progress = self._ledger.chain, self._progress[neighbour]
        batch: list[Step] = []
        room = _BATCH_BYTES
        for step in chain.steps[progress.sent : progress.sent + _BATCH_STEPS]:
            room -= size_of(step)
            if batch and room < 0:
                break
            batch.append(step)
        self._context.links.send(
            Steps(chain.standings[progress.sent].head, tuple(batch)), neighbour
        )
        progress.sent, progress.acknowledged = progress.sent + len(batch), False

    def _progress_of(self, neighbour: Neighbour) -> _Progress | None:
        """What it had of another chain says nothing of this one."""
        progress = self._progress.get(neighbour)
        return progress if progress and progress.chain is self._ledger.chain else None
