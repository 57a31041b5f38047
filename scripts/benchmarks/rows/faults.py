"""How soon a table shows or mends a fault. Real processes, in the tests' sealed office network."""

import time
from collections.abc import Callable, Iterator
from typing import Any, Final

from benchmarks import sealed
from benchmarks.report import Row, Run, ms
from benchmarks.sealed import playing, programs

ROUNDS: Final = 5
_FIRST_NAP_SECONDS: Final = 5
_NAP_STEP_SECONDS: Final = 1.7
"""Each round's lid is shut for longer, so that it opens at another point between two calls."""


def measure(run: Run) -> Iterator[Row]:
    if not sealed.is_possible("faults"):
        return
    trials: dict[str, tuple[Callable[[Any, int], float], int]] = {
        "A killed laptop is named by the others": (_killed, 5),
        "A closed lid: in step again once the network is back": (_slept, 5),
        "A new address: play goes on": (_moved, 5),
        "A vanished founder's table leaves the lobby": (_vanished, 10),
    }
    for what, (trial, limit) in trials.items():
        times = []
        for number in range(run.samples(ROUNDS)):
            with sealed.office(run.memory) as office:
                times.append(trial(office, number))
        yield Row.under(ms(limit), f"{what}, worst", ms(max(times)))


def _killed(office: Any, number: int) -> float:
    players = playing.start(office.several(3))
    playing.play_on(players, 12)
    victim = players.pop(number % len(players))
    began = time.monotonic()
    victim.kill()
    for player in players:
        player.awaits(victim.seat)
    return time.monotonic() - began


def _slept(office: Any, number: int) -> float:
    players = playing.start(office.several(3))
    mover = playing.prompted(players)
    sleeper, other = (player for player in players if player is not mover)
    sleeper.laptop.unplug()
    playing.play_on([mover, other])
    time.sleep(_FIRST_NAP_SECONDS + number * _NAP_STEP_SECONDS)
    began = time.monotonic()
    sleeper.laptop.plug()
    programs.until(lambda: sleeper.head == mover.head)
    mover.awaits()
    return time.monotonic() - began


def _moved(office: Any, number: int) -> float:
    players = playing.start(office.several(3))
    playing.play_on(players, 12)
    began = time.monotonic()
    players[number % len(players)].laptop.connect(number=99)
    playing.play_on(players, 2)
    return time.monotonic() - began


def _vanished(office: Any, number: int) -> float:
    host, visitor = office.several(2)
    _, table = playing.found(host, "pandemic", 2)
    lobby = playing.open_lobby(visitor)
    programs.until(lambda: table["id"] in playing.listed(lobby))
    time.sleep(number * _NAP_STEP_SECONDS)
    began = time.monotonic()
    host.unplug()
    programs.until(lambda: table["id"] not in playing.listed(lobby))
    return time.monotonic() - began
