"""The people at the laptops."""

from functools import partial

from core.random_bot import RandomBot
from net.notices import Hold, Prompt
from net.table.inputs import Answer, Choose, Drop, EndEarly, Rejoin, TakeSeat


class Players:
    """Everyone answers every prompt with a random legal move, after some thought."""

    def __init__(self, office, thought=0.05):
        self.office, self.thought = office, thought
        self._bot = RandomBot(office.random.getrandbits(32))
        office.observers.append(self.prompted)

    def prompted(self, laptop, effect):
        if isinstance(effect, Prompt):
            thought = self.office.random.uniform(0, 2 * self.thought)
            self.office.after(thought, partial(self._answer, laptop, laptop.peer, effect))

    def _answer(self, laptop, peer, prompt):
        if laptop.peer is peer:
            move = self._bot.advise(prompt.view).move
            seat = prompt.view.seat
            laptop.do(Choose(move, prompt.turn, seat, by_bot=seat not in peer.snapshot().seats))


def say_yes_to_anything(laptop):
    snapshot = laptop.peer.snapshot()
    if snapshot.branched:
        laptop.do(Rejoin(snapshot.branched))
    elif snapshot.motion:
        laptop.do(Answer(True))
    elif snapshot.held is Hold.REWOUND or snapshot.you is None:
        laptop.do(TakeSeat())


def meddle(laptop):
    """Do one thing that the screen offers, wisely or not."""
    random, snapshot = laptop.office.random, laptop.peer.snapshot()
    if snapshot.branched and random.random() < 0.3:
        laptop.do(Rejoin())
    elif snapshot.motion:
        laptop.do(Answer(random.random() < 0.85))
    elif snapshot.waiting and random.random() < 0.5:
        laptop.do(Drop(snapshot.waiting))
    elif snapshot.you is None and random.random() < 0.1:
        laptop.do(TakeSeat())
    elif random.random() < 0.04:
        seat = random.randrange(len(snapshot.players))
        laptop.do(Drop([seat]))
    elif random.random() < 0.002:
        laptop.do(EndEarly())
    elif snapshot.view and not snapshot.prompt and (cards := snapshot.view.legal_moves()):
        laptop.do(Choose(random.choice(cards)))


def cooperate(laptop, stalled, *, stays=False):
    """Do what gets the game finished. Only a table that has long stood still drops anyone."""
    snapshot = laptop.peer.snapshot()
    if snapshot.branched and not stays and laptop.office.random.random() < 0.2:
        laptop.do(Rejoin())
    elif snapshot.motion:
        laptop.do(Answer(True))
    elif snapshot.held is Hold.REWOUND:
        laptop.do(TakeSeat())
    elif stalled and (liars := [seat for seat in snapshot.waiting if stalled(laptop, seat)]):
        laptop.do(Drop(liars))
