"""The packets that an idle office costs, and how soon its lobbies see a table come and go."""

import time
from collections.abc import Callable, Iterator
from typing import Any, Final

from benchmarks import sealed
from benchmarks.report import Figure, Row, Run, ms
from benchmarks.sealed import playing, programs

LOBBIES: Final = 25
TABLES: Final = 6
_SETTLING_SECONDS: Final = 30
_COUNTING_SECONDS: Final = 30
_LIMIT: Final = Figure(1, " packets/s")


def measure(run: Run) -> Iterator[Row]:
    if not sealed.is_possible("traffic"):
        return
    with sealed.office(run.memory) as office:
        visitors = office.several(run.samples(LOBBIES))
        tables = {playing.found(host, "pandemic", 2)[1]["id"] for host in office.several(TABLES)}
        lobbies = [playing.open_lobby(visitor) for visitor in visitors]
        _time_until(lobbies, lambda listed: tables <= listed.keys())
        crowd = f"{len(lobbies)} lobbies and {TABLES} tables"
        rate = Figure(max(_packet_rates(visitors)) / TABLES, _LIMIT.unit)
        yield Row.under(_LIMIT, f"{crowd}: an idle lobby, for each table, worst", rate)

        host = office.laptop()
        new = playing.found(host, "pandemic", 2)[1]["id"]
        shown = _time_until(lobbies, lambda listed: new in listed)
        yield Row.under(ms(0.5), f"{crowd}: a new table is in every lobby", ms(shown))
        host.unplug()
        gone = _time_until(lobbies, lambda listed: new not in listed)
        yield Row.under(ms(10), f"{crowd}: a ghost has left every lobby", ms(gone))

    with sealed.office(run.memory) as office:
        stayer, sleeper = playing.start(office.several(2))
        sleeper.laptop.unplug()
        rate = Figure(max(_packet_rates([stayer.laptop])), _LIMIT.unit)
        yield Row.under(_LIMIT, "Waiting for an absent player", rate)


def _time_until(lobbies: list[Any], condition: Callable[[dict[str, object]], bool]) -> float:
    began = time.monotonic()
    programs.until(lambda: all(condition(playing.listed(lobby)) for lobby in lobbies))
    return time.monotonic() - began


def _packet_rates(laptops: list[Any]) -> list[float]:
    """All that each sends and receives, ARP and the others' multicast included."""
    time.sleep(_SETTLING_SECONDS)
    began, before = time.monotonic(), [sum(laptop.packets()) for laptop in laptops]
    time.sleep(_COUNTING_SECONDS)
    seconds, after = time.monotonic() - began, [sum(laptop.packets()) for laptop in laptops]
    return [(late - early) / seconds for early, late in zip(before, after, strict=True)]
