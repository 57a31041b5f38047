"""Random play against the rules alone, beside python-chess and OpenSpiel."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from statistics import median
from time import process_time
from typing import Final, TypeAlias

from benchmarks import installs
from benchmarks.office import PLAYERS
from benchmarks.report import TITLES, Figure, Row, Run
from core.catalogue import GAMES
from core.game import Level
from core.simulate import Match

ROUNDS: Final = 5
_ROUND_SECONDS: Final = 0.6

Playout: TypeAlias = Callable[[int], int]
"""Plays one whole game from a seed, and counts its steps."""


def measure(run: Run) -> Iterator[Row]:
    playouts = {"chess": _chess(), "dominoes": _dominoes()} | {game: _ours(game) for game in TITLES}
    rounds = [
        {name: _rate(playout, number * 100_000) for name, playout in playouts.items()}
        for number in range(run.samples(ROUNDS))
    ]
    rates = {name: Figure(median(each[name] for each in rounds), " steps/s") for name in playouts}
    chess, dominoes = rates["chess"], rates["dominoes"]
    for game, title in TITLES.items():
        what, ours = f"{title}: random play", rates[game]
        ratio = ours.value / chess.value
        yield Row(
            what, ours, f"python-chess: {chess}", ratio, "> 1×", ratio > 1, more_is_better=True
        )
        yield Row(
            what, ours, f"OpenSpiel: {dominoes}", ours.value / dominoes.value, more_is_better=True
        )


def _rate(playout: Playout, first_seed: int) -> float:
    steps, seeds, began = 0, count(first_seed), process_time()
    while (spent := process_time() - began) < _ROUND_SECONDS:
        steps += playout(next(seeds))
    return steps / spent


def _ours(name: str) -> Playout:
    game = GAMES[name]
    match = Match(game, game.settle(PLAYERS, {}), (Level.RANDOM,) * PLAYERS)
    return lambda seed: match.play(seed).steps


def _chess() -> Playout:
    chess = installs.python_module("chess", "chess==1.11.2")

    def play(seed: int) -> int:
        board, random = chess.Board(), Random(seed)
        while not board.is_game_over():
            board.push(random.choice(list(board.legal_moves)))
        return len(board.move_stack)

    return play


def _dominoes() -> Playout:
    module = installs.python_module("open_spiel.python.games.block_dominoes", "open_spiel==2.0.2")
    game = module.pyspiel.load_game("python_block_dominoes")

    def play(seed: int) -> int:
        state, random, steps = game.new_initial_state(), Random(seed), 0
        while not state.is_terminal():
            if state.is_chance_node():
                action, _ = random.choice(state.chance_outcomes())  # All are equally likely.
            else:
                action = random.choice(state.legal_actions())
            state.apply_action(action)
            steps += 1
        return steps

    return play
