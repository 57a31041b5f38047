"""Short ways to write a scenario and to look at where it leads."""

from contextlib import contextmanager
from random import Random

import pytest

from core.flow import Answers, Decision, GiveWay, Over, Play, Window
from core.pandemic import GAME
from core.random_bot import RandomBot
from core.referee import Referee
from core.refusal import Refusal

BLUE_FIVE = "chicago essen london milan paris"
SEVEN = "bogota lagos lima miami osaka taipei tokyo"
SIX_STATIONS = ["atlanta", "cairo", "delhi", "lima", "paris", "tokyo"]
EPIDEMIC_NEXT = [{"cards": 0, "epidemic": True}, {"cards": 10}]
TWO_EPIDEMICS = [{"cards": 0, "epidemic": True}, *EPIDEMIC_NEXT]


def player(text):
    """`"medic paris lima cairo"` is a Medic in Paris who holds Lima and Cairo."""
    role, city, *hand = text.split()
    return {"role": role, "city": city, "hand": hand}


def scenario(*players, rules="classic", moves="", draws="seoul riyadh", infect="", **position):
    """Moves are split at commas, and are seat 0's unless they say otherwise."""
    seats = [player(each) if isinstance(each, str) else each for each in players]
    taken = [seat["role"] for seat in seats]
    spare = [role for role in ("scientist", "researcher", "medic") if role not in taken]
    seats += [player(f"{role} atlanta") for role in spare[: max(2 - len(seats), 0)]]
    return {
        "game": "pandemic",
        "rules": rules,
        "position": {"players": seats, **position},
        "moves": [move if ":" in move else f"0: {move}" for move in moves.split(", ") if move],
        "player_draws": draws.split(),
        "infection_draws": infect.split(),
    }


def scene(*players, **fields):
    return GAME.stage(scenario(*players, **fields))


def state(*players, **fields):
    return scene(*players, **fields).state


def after(*players, **fields):
    return state(*players, **fields).position()


def hands(position):
    return [" ".join(each["hand"]) for each in position["players"]]


def cities(position):
    return [each["city"] for each in position["players"]]


@contextmanager
def refused(reason, **details):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason is reason
    assert details.items() <= caught.value.details.items()


def random_states(players, options, seed):
    return random_states_from(GAME.start(players, options), seed)


def random_states_from(start, seed):
    """Every state of a game in which anything may be played, and hands are raised."""
    referee, bot, random = Referee(start, seed), RandomBot(seed), Random(seed)

    def choice(seat):
        return Play(seat, bot.advise(referee.view(seat)).move)

    for _ in range(5000):
        yield referee.state
        match referee.state.awaiting():
            case Over():
                return
            case Decision(_, others) if others and random.random() < 0.1:
                referee.apply(GiveWay(random.choice(others)))
            case Decision(seat):
                referee.apply(choice(seat))
            case Window(seats):
                referee.apply(Answers(tuple(map(choice, seats))))
            case _:
                referee.apply(referee.automatic())
    raise AssertionError("the game did not end")
