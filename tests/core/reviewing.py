"""Games to review whose verdicts no model could dispute."""

from core.catalogue import GAMES
from core.flow import PASS, Answers, Decision, Over, Play, Window
from core.pandemic.events import TurnBegan
from core.referee import Referee
from net.notices import Moment, Plan, Player
from tests.core.pandemic.staging import BLUE_FIVE, state

PLAYERS = Player("Sara", False, "0a"), Player("Reza", False, "0b")
PLAN = Plan("pandemic", "Lunch", 2, options=GAMES["pandemic"].settle(2, {"rules": "classic"}))


def history(referee, opening, moves):
    """The moves in order, with windows passed, and on to the next decision or the end."""
    moments, moves = [], list(moves)

    def note(events, plays=()):
        step = len(moments)
        moments.append(Moment(step, bytes([step]), referee.state, events, PLAYERS, plays=plays))

    note((opening,))
    while True:
        match referee.state.awaiting():
            case Decision(seat) if moves:
                play = referee.view(seat).declare(moves.pop(0))
                note(referee.apply(play), (play,))
            case Decision() | Over():
                return moments
            case Window(seats):
                plays = tuple(Play(seat, PASS) for seat in seats)
                note(referee.apply(Answers(plays)), plays)
            case _:
                note(referee.apply(referee.automatic()))


def last_chance(*moves, also=""):
    """Sara is one drive from the last cure, and there is no card left to draw."""
    start = state(
        f"medic washington {BLUE_FIVE} {also}",
        cured=["yellow", "black", "red"],
        player_deck=[],
        player_discard=_all_but(f"{BLUE_FIVE} {also}".split()),
    )
    return history(Referee(start, 0), TurnBegan(0), moves)


def _all_but(held):
    pool = state("medic atlanta").board.pool
    return [card for card in pool if card not in held]
