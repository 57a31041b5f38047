"""Sending a neighbour the steps that it lacks, no faster than it takes them."""

from typing import Final

from net.record.chain import Chain
from net.record.formats import Spoken, Step
from net.table.desk import Desk, Neighbour
from net.table.ledger import Ledger
from net.table.messages import Have, Opened, Steps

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


def _size(step: Step) -> int:
    if isinstance(step, Spoken):
        return sum(len(entry.payload) + 80 for entry in step.entries)
    return len(step.ballot) + 300 * len(step.votes)


class Feed:
    def __init__(self, desk: Desk, ledger: Ledger) -> None:
        self._desk, self._ledger = desk, ledger
        self._tip = ledger.tip
        self.due: float | None = None
        """Until then, watchers wait."""

    def acknowledge(self, neighbour: Neighbour, have: Have) -> None:
        chain = self._ledger.chain
        neighbour.hungry = True
        if not have.trail:
            self._desk.send(Opened(chain.opening), neighbour)
        elif on_our_chain := chain.find(have.trail[0]):
            neighbour.fed, neighbour.shared, neighbour.rival = on_our_chain.step, None, None
        else:
            # It is ahead, or has gone another way. It will tell which from our steps.
            shared = next(filter(None, map(chain.find, have.trail)), None)
            if shared and neighbour.shared != shared.step:
                neighbour.fed = neighbour.shared = shared.step

    def owes(self, neighbour: Neighbour) -> bool:
        return (
            neighbour.hungry and neighbour.fed is not None and neighbour.fed < self._ledger.tip.step
        )

    def send_to_watchers(self) -> None:
        """A few at a time, and not just after a step, so that no move queues behind them."""
        desk, tip = self._desk, self._ledger.tip
        stepped, self._tip = tip is not self._tip, tip
        if self.due is not None and desk.now < self.due:
            return
        peers = tip.company.peers
        unfed = [n for n in desk.neighbours.values() if n.key not in peers and self.owes(n)]
        if self.due is not None or not stepped:
            for neighbour in sorted(unfed, key=lambda n: n.fed or 0)[:_WATCHERS_AT_ONCE]:
                self.send(neighbour)
        self.due = desk.now + _PAUSE_SECONDS if unfed else None

    def send(self, neighbour: Neighbour) -> None:
        if not self.owes(neighbour):
            return
        assert neighbour.fed is not None
        chain, start = self._ledger.chain, neighbour.fed
        batch: list[Step] = []
        room = _BATCH_BYTES
        for step in chain.steps[start : start + _BATCH_STEPS]:
            room -= _size(step)
            if batch and room < 0:
                break
            batch.append(step)
        self._desk.send(Steps(chain.standings[start].head, tuple(batch)), neighbour)
        neighbour.fed, neighbour.hungry = start + len(batch), False
