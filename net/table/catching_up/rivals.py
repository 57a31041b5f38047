"""The neighbours' histories that have parted from this peer's, as far as they have been read."""

from net import limits
from net.record.chain import Chain
from net.record.formats import Spoken, Step
from net.record.signing import ENTRY
from net.table.context import Context
from net.table.links import Neighbour
from net.table.play.ledger import Ledger
from net.trouble import Trouble, Why


class Rivals:
    def __init__(self, context: Context, ledger: Ledger) -> None:
        self._context, self._links, self._ledger = context, context.links, ledger
        self._chains: dict[Neighbour, Chain] = {}
        self._whole: set[Neighbour] = set()

    def __contains__(self, neighbour: object) -> bool:
        return neighbour in self._chains

    def __len__(self) -> int:
        return len(self._chains)

    def of(self, neighbour: Neighbour) -> Chain | None:
        return self._chains.get(neighbour)

    def whole(self) -> dict[Neighbour, Chain]:
        """Those that have been read as far as their owners said that they went."""
        return {n: chain for n, chain in self._chains.items() if n in self._whole}

    def going_on_from_here(self, neighbour: Neighbour) -> Chain | None:
        chain = self._chains.get(neighbour)
        return chain if chain and chain.find(self._ledger.tip.head) else None

    def extend(self, neighbour: Neighbour, chain: Chain, step: Step) -> None:
        if chain.size > limits.RECORD_BYTES:
            raise Trouble(Why.RECORD_TOO_BIG, limit=limits.RECORD_BYTES)
        chain.add(step)
        for signed in step.entries if isinstance(step, Spoken) else ():
            self._context.recall_if_own(ENTRY.trust(signed))
        if self._chains.get(neighbour) is not chain:
            self._chains[neighbour] = chain
            self._whole.discard(neighbour)

    def hear_have(self, neighbour: Neighbour) -> None:
        if neighbour.head and self._ledger.chain.find(neighbour.head):
            self._forget(neighbour)

    def review(self) -> None:
        for neighbour, chain in list(self._chains.items()):
            gone = self._links.on(neighbour.link) is None
            if gone or self._is_no_longer_apart(chain):
                self._forget(neighbour)
            elif neighbour.have is None or chain.tip.step >= neighbour.have.step:
                self._whole.add(neighbour)

    def _is_no_longer_apart(self, chain: Chain) -> bool:
        """If this peer has since moved onto it, its further steps must come as ordinary ones."""
        ledger = self._ledger
        if ledger.chain.find(chain.tip.head):
            return True
        if chain.find(ledger.tip.head) is None:
            return False
        stays = self._context.key in chain.standings[ledger.tip.step + 1].company.peers
        return stays or not ledger.playing

    def _forget(self, neighbour: Neighbour) -> None:
        self._chains.pop(neighbour, None)
        self._whole.discard(neighbour)
