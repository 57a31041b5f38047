"""What every part of a peer works with: its key, its links, the time, and the out-tray."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from core.game import Games
from net.cards import Entropy
from net.keys import Key, Signer
from net.listing import Address
from net.notices import Notice
from net.record.chain import Chain
from net.record.file import framed
from net.table.effects import AppendJournal, Effect, HangUp, LinkId, Send
from net.table.journal import Memory, Note
from net.table.messages import Have, Knocking, Message, Serial
from net.wire import encode

HEARTBEAT_SECONDS: Final = 1.0
SILENCE_SECONDS: Final = 3.5
"""After this, a link counts as lost and a peer as absent."""


class Allowance:
    """So many times in any one second."""

    def __init__(self, per_second: int) -> None:
        self._times: deque[float] = deque([float("-inf")] * per_second, maxlen=per_second)

    def spend(self, now: float) -> bool:
        if now - self._times[0] < 1:
            return False
        self._times.append(now)
        return True


@dataclass(eq=False)
class Neighbour:
    """The other end of one link."""

    link: LinkId
    key: Key
    dialled: bool
    opened_at: float
    heard_at: float
    knock: Knocking | None = None
    admitted: bool = False
    """Whether it may see the table."""
    have: Have | None = None
    fed: int | None = None
    """The last step of this peer's chain that it has, or that is on its way to it."""
    shared: int | None = None
    """The last step in common, while its head is not in this peer's chain."""
    hungry: bool = False
    """Whether it has acknowledged the last steps sent."""
    rival: Chain | None = None
    """Its history, where that has parted from this peer's."""
    allowance: Allowance = field(default_factory=lambda: Allowance(200))


class Desk:
    def __init__(self, memory: Memory, games: Games, entropy: Entropy, now: float) -> None:
        self.memory = memory
        self.games = games
        self.entropy = entropy
        self.now = now
        self.signer = Signer(memory.identity.seed)
        self.key: Key = self.signer.key
        self.addresses: tuple[Address, ...] = ()
        self.neighbours: dict[Key, Neighbour] = {}
        self.effects: list[Effect] = []
        self._serial = 0

    def next_serial(self) -> Serial:
        self._serial += 1
        return self.memory.wakings, self._serial

    def send(self, message: Message, *neighbours: Neighbour) -> None:
        if neighbours:
            frame = encode(message)
            self.effects += (Send(neighbour.link, frame) for neighbour in neighbours)

    def linked(self, keys: Iterable[Key]) -> list[Neighbour]:
        return [self.neighbours[key] for key in keys if key in self.neighbours]

    def hang_up(self, neighbour: Neighbour) -> None:
        if self.neighbours.get(neighbour.key) is neighbour:
            del self.neighbours[neighbour.key]
            self.effects.append(HangUp(neighbour.link))

    def note(self, note: Note, *, durable: bool = True) -> None:
        self.memory.take(note)
        self.effects.append(AppendJournal(framed(note), durable))

    def tell(self, notice: Notice) -> None:
        self.effects.append(notice)

    def empty_tray(self) -> list[Effect]:
        effects, self.effects = self.effects, []
        return effects
