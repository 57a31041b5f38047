"""Laptops, and the network between them. Nothing here goes wrong unless it is told to."""

import heapq
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, count
from random import Random

from core.catalogue import GAMES as REAL_GAMES
from net import keys
from net.record.file import Record, framed, read_record
from net.table import journal
from net.table.effects import AppendJournal, AppendRecord, HangUp, ReplaceRecord, Send
from net.table.inputs import (
    Behaviour,
    Connected,
    Disconnected,
    Found,
    Join,
    Received,
    Resume,
    Tick,
    Watch,
)
from net.table.messages import EXTRAS
from net.table.peer import ANYONE, Peer
from net.table.play.hidden_cards import card_secret
from tests.pig import Pig

GAMES = {**REAL_GAMES, "pig": Pig()}


class PutBack:
    """Told to the observers of inputs when a laptop's files are replaced by older ones."""


class Disk:
    """One file. What was not made durable may be lost, from any byte on."""

    def __init__(self, data=b""):
        self.data, self.safe = data, len(data)

    def append(self, data, durable):
        self.data += data
        self.safe = len(self.data) if durable else self.safe

    def lose_power(self, random):
        self.data = self.data[: random.randint(self.safe, len(self.data))]


@dataclass(eq=False)
class End:
    """One laptop's end of a connection."""

    laptop: "Laptop"
    number: int
    other: "End" = field(init=False)
    broken: bool = False
    clear_at: float = 0


class Laptop:
    """It looks inside its peer, as the checks must and as a modified program could."""

    def __init__(self, office, name, table=None):
        self.office, self.name = office, name
        seed = office.random.randbytes(32)
        self.signer = keys.Signer(seed)
        self.key = self.signer.key
        identity = journal.Identity(
            seed, table or keys.table_id(self.key), name, "Lunch", office.game
        )
        self.journal, self.record = Disk(journal.HEADER + framed(identity)), Disk()
        self.peer, self.ends, self.notices = None, {}, []
        self.behaviour, self.extras = Behaviour(), EXTRAS
        self.tamper = lambda send: [send]
        self.dies_within = None
        """A number of effects, after which the program is killed."""
        self._alarm = None

    def __repr__(self):
        return self.name

    @property
    def table(self):
        return self.peer._table if self.peer else None

    @property
    def context(self):
        return self.peer._context

    @property
    def links(self):
        return self.context.links

    @property
    def chain(self):
        return self.table.ledger.chain

    @property
    def tip(self):
        return self.table.ledger.tip

    @property
    def finished(self):
        return self.table.play.ending.finished

    def card_secret(self, epoch):
        return card_secret(self.context, epoch)

    def told(self, kind):
        return [notice for notice in self.notices if isinstance(notice, kind)]

    def start(self, beginning):
        memory, sound = journal.recall(self.journal.data)
        self.journal = Disk(self.journal.data[:sound])
        now, entropy = self.office.now, self.office.random.randbytes
        self.peer = Peer(memory, GAMES, entropy, now, beginning, run=int(now * 1000))
        self._alarm = None
        self.do(self.behaviour)
        return self

    def resume(self):
        record = read_record(self.record.data, GAMES) if self.record.data else Record()
        return self.start(Resume(record))

    def copy_of_files(self):
        return self.journal.data, self.record.data

    def put_back(self, files):
        self.journal, self.record = map(Disk, files)
        for observer in self.office.input_observers:
            observer(self, PutBack())

    def kill(self):
        self.peer, self.dies_within = None, None
        for end in list(self.ends.values()):
            self.office.close(end)

    def lose_power(self):
        for end in self.ends.values():
            end.broken = True
        self.kill()
        self.journal.lose_power(self.office.random)
        self.record.lose_power(self.office.random)

    def do(self, given):
        """Give the peer one input, as the real shell does."""
        if self.peer is None:
            return
        for observer in self.office.input_observers:
            observer(self, given)
        for effect in chain.from_iterable(self.peer.handle(given, self.office.now)):
            if self.dies_within is not None and (dies_within := self.dies_within - 1) < 0:
                self.office.random.choice([self.kill, self.lose_power])()
                return
            if self.dies_within is not None:
                self.dies_within = dies_within
            self._carry_out(effect)
        if self._alarm is None or self.peer.wake_at() < self._alarm:
            self._alarm = self.peer.wake_at()
            self.office.at(self._alarm, partial(self._ring, self.peer, self._alarm))

    def reach_in(self, act):
        """Do something to the table that no input can."""
        self.context.now = self.office.now
        act(self.table)
        self.do(Tick())

    def _ring(self, peer, alarm):
        if (self.peer, self._alarm) == (peer, alarm):
            self._alarm = None
            self.do(Tick())

    def _carry_out(self, effect):
        match effect:
            case Send():
                for send in self.tamper(effect):
                    if end := self.ends.get(send.link):
                        self.office.send(end, send.frame)
            case HangUp(link):
                if end := self.ends.get(link):
                    self.office.close(end)
            case AppendJournal(data, durable):
                self.journal.append(data, durable)
            case AppendRecord(data, durable):
                self.record.append(data, durable)
            case ReplaceRecord(data):
                self.record = Disk(data)
            case _:
                self.notices.append(effect)
        for observer in self.office.observers:
            observer(self, effect)


class Office:
    def __init__(self, seed):
        self.random = Random(seed)
        self.now = 0.0
        self.laptops = []
        self.game = None
        self.observers, self.input_observers = [], []
        self.cut = set()
        """Pairs of laptops, as frozensets, between which nothing passes."""
        self.delay, self.shuffling, self.echoing = 0.002, 0, 0
        self._agenda, self._order = [], count()
        self.every(0.5, self._dial)

    def found(self, plan, name="0"):
        self.game = plan.game
        self.laptops.append(Laptop(self, name))
        return self.laptops[-1].start(Found(plan))

    def visit(self, beginning=None, name=None):
        table = keys.table_id(self.laptops[0].key)
        self.laptops.append(Laptop(self, name or str(len(self.laptops)), table))
        return self.laptops[-1].start(beginning or Join())

    def watch(self):
        return self.visit(Watch())

    def at(self, time, action):
        heapq.heappush(self._agenda, (time, next(self._order), action))

    def after(self, seconds, action):
        self.at(self.now + seconds, action)

    def every(self, seconds, action):
        def again():
            action()
            self.after(seconds, again)

        self.after(seconds, again)

    def run(self, seconds, until=lambda: False):
        """Whether the condition came true in time."""
        deadline = self.now + seconds
        while not until():
            if self._agenda[0][0] > deadline:
                self.now = deadline
                return False
            time, _, action = heapq.heappop(self._agenda)
            self.now = max(self.now, time)
            action()
        return True

    def split(self, *half):
        self.cut |= {frozenset((a, b)) for a in half for b in self.laptops if b not in half}

    def heal(self):
        self.cut.clear()

    def connect(self, caller, callee):
        near, far = End(caller, next(self._order)), End(callee, next(self._order))
        near.other, far.other = far, near
        caller.ends[near.number], callee.ends[far.number] = near, far
        extras = caller.extras & callee.extras
        caller.do(Connected(near.number, callee.key, True, extras))
        callee.do(Connected(far.number, caller.key, False, extras))
        return near

    def send(self, end, frame):
        self._carry(end, Received(end.other.number, frame))
        if self.random.random() < self.echoing:
            self._carry(end, Received(end.other.number, frame))

    def close(self, end):
        end.laptop.ends.pop(end.number, None)
        self._carry(end, Disconnected(end.other.number))

    def _carry(self, end, given):
        far = end.other
        end.broken |= frozenset((end.laptop, far.laptop)) in self.cut
        if end.broken:
            return
        arrival = self.now + self.random.expovariate(1 / self.delay)
        if self.random.random() >= self.shuffling:
            arrival = end.clear_at = max(arrival, end.clear_at)
        self.at(arrival, partial(self._deliver, far, given))

    def _deliver(self, end, given):
        if end.number in end.laptop.ends:
            if isinstance(given, Disconnected):
                del end.laptop.ends[end.number]
            end.laptop.do(given)

    def _dial(self):
        for caller in self.random.sample(self.laptops, len(self.laptops)):
            for callee in self.random.sample(self.laptops, len(self.laptops)):
                if self._calls(caller, callee):
                    self.connect(caller, callee)

    def _calls(self, caller, callee):
        if caller.key == callee.key or not (caller.peer and callee.peer):
            return False
        if frozenset((caller, callee)) in self.cut or callee.key in caller.links:
            return False
        sought = caller.peer.sought()
        advertised = callee.table.ledger.playing if callee.table else callee is self.laptops[0]
        remembered = caller.table and callee.key in caller.tip.company.peers
        return callee.key in sought or (ANYONE in sought and (advertised or remembered))
