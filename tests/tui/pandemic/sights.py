"""Positions for the tests of the board, and what a seat sees of them."""

from random import Random

from core.flow import Answers, Decision, Over, Play, Window
from core.game import View
from core.pandemic import GAME
from core.referee import Referee
from net.notices import Player, Prompt
from tests.tui.kit import CALM, table
from tui.app.board import Sight

NAMES = ("Sara", "Reza", "Mina", "Omid")


def scenario(*players, rules="classic", **position):
    """Each player is a role, a city and then their cards."""
    seats = [{"role": role, "city": city, "hand": hand} for role, city, *hand in players]
    return {"game": "pandemic", "rules": rules, "position": {"players": seats, **position}}


def staged(*players, **position):
    return GAME.stage(scenario(*players, **position)).state


def at(*players, size=(80, 24), settings=CALM, **position):
    """The real screen of seat 0, whose teammates are bots."""
    start = scenario(*players, **position)
    return table("pandemic", size=size, settings=settings, players=len(players), scenario=start)


def choosers(state):
    match state.awaiting():
        case Decision(seat):
            return (seat,)
        case Window(seats):
            return seats
    return ()


def sight(state, seat=0):
    names = NAMES[: len(state.board.players)]
    view = None if seat is None else View(state, seat, {})
    prompt = Prompt(view, 0, None) if seat in choosers(state) else None
    players = tuple(Player(name, False, "") for name in names)
    return Sight(state, players, names, view=view, prompt=prompt)


def random_steps(rules, players, seed):
    """Each step of a game of random moves: the state before, the events and the state after."""
    random = Random(seed)
    referee = Referee(GAME.start(players, GAME.settle(players, {"rules": rules})), seed)

    def pick(seat):
        legal = referee.view(seat).legal_moves()
        verb = random.choice(sorted({move.split()[0] for move in legal}))
        return Play(seat, random.choice([move for move in legal if move.split()[0] == verb]))

    for _ in range(5000):
        before = referee.state
        match before.awaiting():
            case Over():
                return
            case Decision(seat):
                given = pick(seat)
            case Window(seats):
                given = Answers(tuple(map(pick, seats)))
            case _:
                given = referee.automatic()
        events = referee.apply(given)
        yield before, events, referee.state
    raise AssertionError("the game did not end")
