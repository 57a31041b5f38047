"""A table in play: hands each message to the part that it concerns, and then moves things on."""

from dataclasses import replace

from core.flow import Seat, Window
from net import limits
from net.keys import Key
from net.notices import Branched, Refused, Snapshot, Waiting
from net.record.file import Record
from net.record.formats import NOTHING
from net.table import messages as m
from net.table.branches import Branches
from net.table.choices import Choices
from net.table.desk import SILENCE_SECONDS, Desk, Neighbour
from net.table.door import Door
from net.table.ending import Ending
from net.table.evidence import Evidence
from net.table.feed import Feed, trail
from net.table.floor import Floor
from net.table.forks import Forks
from net.table.intake import Intake
from net.table.ledger import Ledger
from net.table.motions import Motions
from net.table.polls import Polls
from net.table.presence import Presence
from net.table.talk import Talk
from net.table.voice import Voice
from net.table.voting import Voting
from net.trouble import Trouble, Why


class Table:
    def __init__(self, desk: Desk, door: Door, record: Record) -> None:
        assert record.chain is not None
        self._desk, self._door = desk, door
        self.ledger = ledger = Ledger(desk, record.chain, record.verdicts)
        self.presence = presence = Presence(desk, ledger)
        self.evidence = evidence = Evidence(desk, ledger, presence)
        self.floor = floor = Floor(desk, ledger, presence, evidence)
        self.voice = Voice(desk)
        self.choices = Choices(desk, ledger, presence, self.voice)
        self.forks = forks = Forks(desk, ledger, presence)
        self.polls = polls = Polls(desk, ledger, presence, evidence, forks)
        self.motions = motions = Motions(desk, ledger, presence, evidence)
        self.voting = Voting(desk, ledger, presence, evidence, floor, forks, polls, motions)
        self.feed = Feed(desk, ledger)
        self.branches = branches = Branches(desk, ledger, presence, evidence, polls)
        self.intake = Intake(desk, ledger, evidence, floor, polls, forks, branches)
        self.ending = Ending(desk, ledger, presence, record.seal)
        self.talk = Talk(desk, ledger)
        self._absent: list[Key] = []
        self._waiting: tuple[Seat, ...] = ()
        self._branched: Branched | None = None
        self._watchers = 0

    def receive(self, source: Neighbour, message: m.Message) -> None:
        company = self.ledger.company
        # Only a player, or whoever a watcher chose to follow, can make this peer do real work.
        trusted = source.key in company.veterans or (source.dialled and not self.ledger.playing)
        match message:
            case m.Have():
                if trusted and not self.ledger.playing:
                    self.presence.learn(message)
                if source.admitted:
                    self._serve(source, message)
            case m.Report(status) if source.admitted or trusted:
                self.presence.hear(source, status)
            case m.Cast(ballot, vote) if source.admitted or trusted:
                self.polls.hear(source, ballot, vote)
            case _ if not trusted:
                pass
            case m.Speak(entry):
                self.floor.hear(source, entry)
            case m.Steps() if self.intake.take(source, message):
                self._desk.send(self.have(), source)
            case m.Accuse(proof):
                self.evidence.accuse(proof)
            case m.Leave(farewell):
                self.evidence.hear_farewell(source, farewell)
            case m.Countersign(mark):
                self.ending.hear(source, mark)
            case m.Tell(remark):
                self.talk.hear(source, remark)

    def review(self) -> None:
        """Bring each part up to date with the chain, and with what has been heard."""
        self.motions.review()
        self.choices.follow()
        self.forks.review()
        self.voting.settle()

    def advance(self) -> bool:
        """Add a step whose votes or entries are in, or make this peer's entry. Whether it could."""
        if self.polls.adopt():
            return True
        if not self.ledger.playing or self.polls.binding():
            return False
        return self.floor.complete() or (self._may_speak() and self._speak())

    def settle(self, *, heartbeat: bool) -> None:
        """Once the table can advance no further, tell everyone where it stands."""
        sealed = self.ending.finished
        self.evidence.show_cheats()
        self.ending.settle()
        self.feed.send_to_watchers()
        self._report(heartbeat)
        self._give_up_if_full()
        self.floor.prepare()
        if self.ending.finished is not sealed:
            self._desk.send(self.have(), *self._desk.neighbours.values())

    def due(self) -> list[float]:
        """The times at which there will be something to do, even if nothing arrives."""
        retry = self.voting.retry_at if self.voting.aim else None
        times = retry, self.feed.due, self.floor.lull_at
        return [at for at in times if at is not None and at > self._desk.now]

    def have(self) -> m.Have:
        tip, presence = self.ledger.tip, self.presence
        sealed = self.ending.finished is not None
        return m.Have(
            tip.step, trail(self.ledger.chain), sealed, presence.whereabouts(), presence.watchers()
        )

    def snapshot(self) -> Snapshot:
        ledger, motions, tip = self.ledger, self.motions, self.ledger.tip
        company, you = tip.company, tip.company.seat_of(self._desk.key)
        players = company.players
        if self._absent:
            away = company.seats_of(*self._absent)
            players = tuple(replace(p, present=s not in away) for s, p in enumerate(players))
        question, wish = motions.question(), motions.wish()
        return Snapshot(
            plan=company.plan,
            players=players,
            you=you,
            knocks=self._door.knocks,
            watchers=self.presence.watchers(),
            connected=ledger.playing or bool(self._desk.linked(company.peers)),
            moment=tip.moment,
            view=None if you is None else self.voice.view(tip, you),
            prompt=None if you is None else self.choices.prompts.get(you),
            waiting=self._waiting,
            motion=motions.motion(question) if question else None,
            supported=None if wish == NOTHING or tip.result else motions.motion(wish),
            cheats=tuple(ledger.verdicts[peer].cheat(company) for peer in ledger.cheats),
            branched=self._branched,
            rematch=self.talk.rematch[0] if self.talk.rematch else None,
            finished=self.ending.finished,
        )

    def _may_speak(self) -> bool:
        me = self._desk.key
        return self.floor.awaits(me) and not (
            self.voting.aim or self.ledger.cheats or me in self.evidence.farewells()
        )

    def _speak(self) -> bool:
        if self.floor.speak_again():
            return True
        if self.ledger.tip.choosers:
            self.choices.ask()
            body = self.choices.body()
        else:
            self.ledger.make_durable()
            body = self.voice.owed(self.ledger.tip)
        if body:
            self.floor.speak(body)
        return body is not None

    def _serve(self, neighbour: Neighbour, have: m.Have) -> None:
        """Give a neighbour whatever it may have missed. Repeating it is how losses are mended."""
        self.feed.acknowledge(neighbour, have)
        if self.presence.is_insider(neighbour):
            self.polls.repeat(neighbour)
        if neighbour.key in self.ledger.company.peers:
            self.feed.send(neighbour)
            self.floor.repeat(neighbour)
        self.evidence.repeat(neighbour)
        self.talk.repeat(neighbour)
        if not have.sealed and have.trail[:1] == (self.ledger.tip.head,):
            self.ending.repeat(neighbour)

    def _report(self, heartbeat: bool) -> None:
        desk, ledger, absent = self._desk, self.ledger, self.presence.absent()
        self.motions.came_back(peer for peer in self._absent if peer not in absent)
        self._absent = absent
        if heartbeat:
            self._watchers = min(self._door.watchers(ledger.company.peers), limits.WATCHERS)
        stance = m.Stance(
            self.choices.hand, self.motions.wish(), self.motions.refuses, self.forks.sides
        )
        self.presence.report(stance, self._watchers, always=heartbeat)
        if (waiting := self._held_up_by()) != self._waiting:
            self._waiting = waiting
            desk.tell(Waiting(waiting))
        if (branched := self.branches.offer()) != self._branched:
            self._branched = branched
            if branched:
                desk.tell(branched)

    def _give_up_if_full(self) -> None:
        tip = self.ledger.tip
        if self.ledger.playing or not self.motions.wants_seat or tip.result:
            return
        heads = (n.have.trail[:1] for n in self._desk.linked(tip.company.peers) if n.have)
        if (tip.head,) in heads and not any(chair.bot for chair in tip.company.chairs):
            self.motions.wants_seat = False
            self._desk.tell(Refused(Trouble(Why.TABLE_FULL)))

    def _held_up_by(self) -> tuple[Seat, ...]:
        tip, me = self.ledger.tip, self._desk.key
        if tip.result:
            return ()
        late = list(self._absent)
        if self.ledger.playing and self.floor.open_seconds > SILENCE_SECONDS:
            routine = not tip.choosers or (
                isinstance(tip.awaited, Window) and not tip.awaited.reaction
            )
            if self.voting.aim or self.polls.binding():
                late += self.voting.holdouts()
            elif routine and not self.ledger.cheats:
                late += self.floor.unheard()
        return tip.company.seats_of(*(peer for peer in late if peer != me)) if late else ()
