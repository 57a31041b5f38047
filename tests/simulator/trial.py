"""One game through one spell of bad luck, all from one seed."""

from dataclasses import dataclass
from functools import lru_cache
from unittest import mock

from net import keys
from net.notices import Plan
from net.record import chain
from net.record.file import read_record
from net.table.inputs import Behaviour, Drop, SayFarewell
from net.table.journal import recall
from net.table.play import open_step
from tests.simulator.checks import Checks, Violation
from tests.simulator.liars import LIARS, Brancher
from tests.simulator.office import GAMES, Disk, Office
from tests.simulator.people import Players, cooperate, meddle, say_yes_to_anything

FAULTY_SECONDS = 30
CALM_SECONDS = 240
RESTLESS_SECONDS = 60
PIG, PAY_DAY = ("pig", {}), ("payday", {"months": 1})
TABLES = (
    *(PIG, ("pandemic", {"rules": "classic"}), PAY_DAY),
    *(PIG, PIG, PAY_DAY),
    *(PIG, ("pandemic", {"rules": "guide"}), PAY_DAY),
)


@dataclass(frozen=True)
class Outcome:
    game: str
    steps: int
    ballots: int
    cheats: int
    faults: int


def run_trial(seed, liar=None):
    """Raises `Violation` if the protocol breaks a promise. Half the games draw a liar."""
    # Each laptop would check the same bytes again, and come to the same answer.
    with (
        mock.patch.object(keys, "verify", lru_cache(4096)(keys.verify)),
        mock.patch.object(chain, "after_entries", _once_a_head(chain.after_entries)),
        mock.patch.object(chain, "check_entry", check_entry := _once_a_head(chain.check_entry)),
        mock.patch.object(open_step, "check_entry", check_entry),
    ):
        return Trial(seed).run(liar)


def _once_a_head(function):
    answers = {}

    def remembered(standing, given, *implied):
        if (key := (standing.head, given)) not in answers:
            answers[key] = function(standing, given, *implied)
        return answers[key]

    return remembered


def _signatures(journal):
    return {entry.signature for entry in recall(journal)[0].spoken.values()}


class Trial:
    def __init__(self, seed):
        self.office = office = Office(seed)
        self.random = random = office.random
        self.checks, self.players = Checks(office), Players(office, thought=0.2)
        self.game, options = TABLES[seed % len(TABLES)]
        people = random.randint(2, 4)
        seats = random.randint(people, 4)
        office.found(Plan(self.game, "Lunch", seats, seats - people, options, open=True))
        for _ in range(people - 1):
            office.visit()
        self.faulty, self.faults = False, 0
        self._copies, self._lull_until, self._liar = {}, 0, None
        self._agreeable = set()
        """The people who say yes to anything."""

    def run(self, liar=None):
        office, random = self.office, self.random
        assert office.run(10, until=lambda: office.laptops[0].table)
        if liar or random.random() < 0.5:
            self._corrupt(random.choice(office.laptops), liar)
        for laptop in office.laptops:
            laptop.behaviour = Behaviour(on_screen=random.random() < 0.5)
            laptop.do(laptop.behaviour)
            if random.random() < 0.3:
                self._agreeable.add(laptop)
        for _ in range(random.randint(0, 2)):
            office.watch()
        self.faulty = True
        office.delay = random.choice([0.002, 0.03, 0.2])
        office.shuffling, office.echoing = random.choice([0, 0.1]), random.choice([0, 0.05])
        office.every(0.3, self._tick)
        office.run(FAULTY_SECONDS)

        self._calm_down()
        if not office.run(CALM_SECONDS, until=self._is_finished):
            raise Violation(f"the game did not finish: {self._describe()}")
        records = [read_record(laptop.record.data, GAMES) for laptop in self._honest_players()]
        if faults := [record.fault for record in records if record.fault or not record.seal]:
            raise Violation(f"a record is unsound or unsealed: {faults}")
        tips = [record.chain.tip for record in records]
        return Outcome(
            self.game,
            steps=max((tip.step for tip in tips), default=0),
            ballots=max((len(tip.company.ballots) for tip in tips), default=0),
            cheats=max((len(record.verdicts) for record in records), default=0),
            faults=self.faults,
        )

    def _corrupt(self, laptop, kind):
        liar = self._liar = (kind or self.random.choice(LIARS))(laptop, self.checks.forged_heads)
        liar.armed = False
        self.checks.liars.add(laptop)
        self.office.after(self.random.uniform(0, 15), lambda: setattr(liar, "armed", True))
        if isinstance(liar, Brancher):
            self.office.after(self.random.uniform(2, 6), self._lose_a_record)

    def _lose_a_record(self):
        honest = [laptop for laptop in self._honest_players() if self._copies.get(laptop)]
        if honest:
            laptop = self.random.choice(honest)
            self._put_back(laptop, *self.random.choice(self._copies[laptop]))

    def _tick(self):
        for laptop in self.office.laptops:
            if laptop.table and self.faulty:
                self._copies.setdefault(laptop, []).append(laptop.copy_of_files())
                (say_yes_to_anything if laptop in self._agreeable else meddle)(laptop)
            elif laptop.table and laptop not in self.checks.liars:
                cooperate(laptop, self._may_drop, stays=self._has_had_enough(laptop))
                self._drop_a_silent_liar(laptop)
        if self.faulty and self.office.now > self._lull_until and self.random.random() < 0.2:
            self.faults += 1
            self._strike(self.random.choice(self.office.laptops))

    def _strike(self, laptop):
        office, random = self.office, self.random
        roll = random.random()
        if laptop.peer is None:
            laptop.resume()
        elif roll < 0.14 and self._copies.get(laptop):
            self._put_back(laptop, *random.choice(self._copies[laptop]))
        elif roll < 0.4:
            laptop.dies_within = random.randrange(12)
            office.after(random.uniform(0.5, 6), lambda: laptop.peer or laptop.resume())
        elif roll < 0.55:
            office.split(*random.sample(office.laptops, random.randint(1, 2)))
        elif roll < 0.7:
            office.cut.add(frozenset(random.sample(office.laptops, 2)))
        elif roll < 0.75:
            laptop.do(SayFarewell())
            office.after(random.uniform(0, 1), laptop.kill)
        else:
            office.heal()

    def _put_back(self, laptop, journal, record):
        """Its record alone, at any time. Its keys too, where the promise for those holds.

        That is when the other players are honest and in reach, on links that keep their order, and
        hold every entry of this laptop's that a watcher does.
        """
        office = self.office
        laptop.kill()
        record_alone = self.checks.liars or office.shuffling or self.random.random() < 0.3
        if record_alone or self._only_watchers_hold_an_entry_of(laptop):
            others_have_it = any(other.record.data for other in self._honest_players())
            laptop.record = Disk(b"" if others_have_it and self.random.random() < 0.3 else record)
            if self._liar:
                self._liar.take_advantage(laptop.record.data)
            office.after(self.random.uniform(0.5, 3), lambda: laptop.peer or laptop.resume())
            return
        forgotten = _signatures(laptop.journal.data) - _signatures(journal)
        laptop.put_back((journal, record))
        copies = self._copies[laptop]
        del copies[copies.index((journal, record)) + 1 :]  # They are of a future that is gone.
        self._discard_copies_that_know_more(forgotten)
        office.heal()
        for other in office.laptops:
            other.dies_within = None
            if other is not laptop and other.peer is None:
                other.resume()
        office.after(5, lambda: laptop.peer or laptop.resume())
        self._lull_until = office.now + 10

    def _discard_copies_that_know_more(self, forgotten):
        """An entry that only someone's backup holds is out of reach, and may be signed again."""
        records = [other.record.data for other in self.office.laptops]
        lost = [signature for signature in forgotten if not any(signature in r for r in records)]
        for copies in self._copies.values():
            copies[:] = [files for files in copies if not any(s in files[1] for s in lost)]

    def _only_watchers_hold_an_entry_of(self, laptop):
        memories = {each: recall(each.journal.data)[0] for each in self.office.laptops}
        for entry in memories.pop(laptop).spoken.values():
            holders = [other for other in memories if entry.signature in other.record.data]
            if holders and not any(memories[other].began for other in holders):
                return True
        return False

    def _calm_down(self):
        office = self.office
        self.faulty, self.players.thought = False, 0.01
        office.delay, office.shuffling, office.echoing = 0.002, 0, 0
        office.heal()
        for laptop in office.laptops:
            laptop.dies_within = None
        office.every(1, lambda: [laptop.peer or laptop.resume() for laptop in office.laptops])

    def _has_had_enough(self, laptop):
        """People who keep crossing over to each other's branches would never meet."""
        return laptop.table.ledger.playing and self.office.now > FAULTY_SECONDS + RESTLESS_SECONDS

    def _drop_a_silent_liar(self, laptop):
        """One that never moves or never answers is, to the table, only thinking."""
        step = laptop.table.play.step
        if laptop.table.ledger.playing and step.open_seconds > RESTLESS_SECONDS:
            for liar in self.checks.liars:
                seats = laptop.tip.company.seats_of(liar.key)
                if step.awaits(liar.key) or set(seats) & set(laptop.peer.snapshot().undecided):
                    laptop.do(Drop(seats))

    def _may_drop(self, laptop, seat):
        """With the network mended, no honest laptop may need dropping, unless it has left."""
        controller = laptop.tip.company.controllers[seat]
        other = next(other for other in self.office.laptops if other.key == controller)
        if other in self.checks.liars or other.table is None:
            return other in self.checks.liars
        elsewhere = laptop.key not in other.tip.company.peers
        if self._has_had_enough(laptop):
            elsewhere |= laptop.tip.company.branch != other.tip.company.branch
            elsewhere |= self._is_kept_apart(laptop, other) or self._is_kept_apart(other, laptop)
        ended_elsewhere = other.tip.result and not laptop.chain.find(other.tip.head)
        return elsewhere or ended_elsewhere or other.key in other.table.play.farewells.in_force()

    def _is_kept_apart(self, laptop, other):
        """By a cheat's fork, since going back to it would undo a card or a third player's move."""
        fork, chain = laptop.chain.fork_with(other.chain), laptop.chain
        if fork.head not in self.checks.forged_heads or fork.head == other.tip.head:
            return False
        ours = {laptop.key, *(liar.key for liar in self.checks.liars)}
        later = map(chain.signers, chain.steps[fork.step + 1 :])
        cards = any(map(chain.draws_a_card, chain.standings[fork.step + 1 :]))
        return cards or not all(map(ours.issuperset, later))

    def _honest_players(self):
        honest = (laptop for laptop in self.office.laptops if laptop not in self.checks.liars)
        return [laptop for laptop in honest if laptop.table and laptop.table.ledger.playing]

    def _is_finished(self):
        if not all(laptop.peer for laptop in self.office.laptops):
            return False
        if players := self._honest_players():
            return all(laptop.finished for laptop in players)
        # With every honest player voted out, the game is the liar's to finish or not.
        return any(liar.table and liar.table.ledger.playing for liar in self.checks.liars)

    def _describe(self):
        return [
            (laptop, laptop.tip.step, laptop.tip.head[:2].hex(), laptop.peer.snapshot().waiting)
            for laptop in self.office.laptops
            if laptop.table
        ]
