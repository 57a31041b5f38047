"""The people at the laptops."""

from functools import partial

from core.random_bot import RandomBot
from net.notices import Prompt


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
            laptop.do(lambda peer: peer.play(move, prompt.turn, prompt.view.seat))


def meddle(laptop):
    """Do one thing that the screen offers, wisely or not."""
    random, snapshot = laptop.office.random, laptop.peer.snapshot()
    if snapshot.branched and random.random() < 0.3:
        laptop.do(lambda peer: peer.table.branches.rejoin())
    elif snapshot.motion:
        laptop.do(lambda peer: peer.table.motions.vote(random.random() < 0.85))
    elif snapshot.waiting and random.random() < 0.5:
        laptop.do(lambda peer: peer.own_table.motions.drop(snapshot.waiting))
    elif snapshot.you is None and random.random() < 0.1:
        laptop.do(lambda peer: peer.take_seat())
    elif random.random() < 0.04:
        seat = random.randrange(len(snapshot.players))
        laptop.do(lambda peer: peer.own_table.motions.drop([seat]))
    elif random.random() < 0.002:
        laptop.do(lambda peer: peer.own_table.motions.end_early())
    elif snapshot.view and not snapshot.prompt and (cards := snapshot.view.legal_moves()):
        laptop.do(lambda peer: peer.play(random.choice(cards)))


def cooperate(laptop, stalled):
    """Do what gets the game finished. Only a table that has long stood still drops anyone."""
    snapshot = laptop.peer.snapshot()
    if snapshot.branched and laptop.office.random.random() < 0.2:
        laptop.do(lambda peer: peer.table.branches.rejoin())
    elif snapshot.motion:
        laptop.do(lambda peer: peer.table.motions.vote(True))
    elif stalled and (liars := [seat for seat in snapshot.waiting if stalled(laptop, seat)]):
        laptop.do(lambda peer: peer.own_table.motions.drop(liars))
