"""Seeded random play of any game, with raised hands and regathered cards thrown in.

Run as a module, it prints a digest of some games, to be compared between processes.
"""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from random import Random

from core.catalogue import GAMES
from core.flow import Decision, GiveWay, Input, Over, Regather, Secrets
from core.game import Event, Level, State
from core.referee import Referee
from core.simulate import next_input

RULESETS = {
    "pandemic-guide": {"rules": "guide"},
    "pandemic-classic": {"rules": "classic", "epidemics": 4},
    "payday-plain": {"months": 1},
    "payday-v1": {"months": 1},
    "payday-repayment": {"months": 2, "minimum_repayment": True},
}
"""Each is named after its game, and then after what sets it apart."""

MOST_STEPS = 20_000


@dataclass(frozen=True)
class Step:
    state: State
    position: str
    """As JSON, taken before any later state was made."""
    secrets: tuple[Secrets, ...]
    given: Input | None
    """None at the end."""
    events: tuple[Event, ...]


def game_of(ruleset):
    name, _, apart = ruleset.partition("-")
    return GAMES[name].versions[1] if apart == "v1" else GAMES[name]


def start(ruleset, seed):
    game = game_of(ruleset)
    players = game.players[seed % len(game.players)]
    return players, game.start(players, game.settle(players, RULESETS[ruleset]))


@cache
def walk(ruleset, seed):
    players, state = start(ruleset, seed)
    referee, random = Referee(state, seed), Random(f"interruptions {seed}")
    bots = [game_of(ruleset).bot(Level.RANDOM, seed * 10 + seat) for seat in range(players)]
    steps = []
    for _ in range(MOST_STEPS):
        state, awaited = referee.state, referee.state.awaiting()
        position = json.dumps(state.position())
        secrets = tuple(dict(referee.view(seat).secrets) for seat in range(players))
        if isinstance(awaited, Over):
            return [*steps, Step(state, position, secrets, None, ())]
        if random.random() < 0.02:
            given = Regather()
        elif isinstance(awaited, Decision) and awaited.interrupters and random.random() < 0.2:
            given = GiveWay(random.choice(awaited.interrupters))
        else:
            given = next_input(referee, bots)
        steps.append(Step(state, position, secrets, given, referee.apply(given)))
    raise AssertionError(f"{ruleset} with seed {seed} does not end")


def digest(ruleset):
    """Of every position, input and event of two games."""
    told = [
        (step.position, repr(step.given), [event.as_json() for event in step.events])
        for seed in range(2)
        for step in walk(ruleset, seed)
    ]
    return hashlib.sha256(json.dumps(told).encode()).hexdigest()


if __name__ == "__main__":
    print(*map(digest, RULESETS))
