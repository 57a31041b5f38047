"""Short ways to stage a position and to play whole games."""

from random import Random

import pytest

from core.flow import Answers, Decision, GiveWay, Over, Regather, Window
from core.payday import GAME
from core.random_bot import RandomBot
from core.referee import Referee
from core.refusal import Refusal
from tests.core.payday.invariants import check

FINISHED = {"finished": True, "month": 2, "day": 31}
POSITION = {"turn", "jackpot", "yard_sale", "deal_discard", "event_discard", "mail_discard"}


class Staged:
    """`Staged(players, *moves, **fields)`: fields go to the position or the scenario, as fits."""

    def __init__(self, players, *moves, **fields):
        position = {key: fields.pop(key) for key in POSITION & set(fields)}
        self.scene = GAME.stage(
            {"position": {"players": players, **position}, "moves": list(moves), **fields}
        )
        self.state = self.scene.state
        self.table = self.state.table
        self.players = self.table.players
        check(self.state)

    @property
    def cash(self):
        return [player.cash for player in self.players]

    @property
    def days(self):
        return [player.day for player in self.players]

    @property
    def asked(self):
        """Who must decide, and the name of the step."""
        return self.state.awaiting().seat, type(self.state.step).__name__

    def moves(self, seat):
        return list(self.state.legal_moves(seat, self.scene.secrets))

    def hand(self, seat):
        return self.state.private(seat, self.scene.secrets)["hand"]

    def events(self, kind):
        return [event for event in self.scene.events if isinstance(event, kind)]

    def referee(self):
        """To go on one input at a time."""
        referee = Referee(self.state, 0)
        for seat in range(len(self.players)):
            referee.place(self.scene.secrets, seat)
        return referee


def refused(players, *moves, **fields):
    with pytest.raises(Refusal) as caught:
        Staged(players, *moves, **fields)
    return caught.value.reason


def play(referee, seat, move):
    return referee.apply(referee.view(seat).declare(move))


def answer(referee, moves=None):
    seats = referee.state.awaiting().seats
    plays = (referee.view(seat).declare((moves or {}).get(seat, "pass")) for seat in seats)
    return referee.apply(Answers(tuple(plays)))


def random_game(seed, months=1, regathers=0.0):
    """Yield the referee and the next input at every step, and last the referee and None."""
    random, bot = Random(seed), RandomBot(seed)
    options = {"months": months, "minimum_repayment": seed % 2 == 0}
    referee = Referee(GAME.start(2 + seed % 3, options), seed)

    def choice(seat):
        view = referee.view(seat)
        return view.declare(bot.advise(view).move)

    for _ in range(50_000):
        match referee.state.awaiting():
            case Over():
                yield referee, None
                return
            case _ if random.random() < regathers:
                given = Regather()
            case Decision(_, interrupters) if interrupters and random.random() < 0.1:
                given = GiveWay(random.choice(interrupters))
            case Decision(seat):
                given = choice(seat)
            case Window(seats):
                given = Answers(tuple(map(choice, seats)))
            case _:
                given = referee.automatic()
        yield referee, given
        referee.apply(given)
    raise AssertionError("the game does not end")
