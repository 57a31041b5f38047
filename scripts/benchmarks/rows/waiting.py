"""The processor time of an app that waits: for players to come, or for one of four to move."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack
from time import perf_counter
from typing import Final

from benchmarks.office import PLAYERS
from benchmarks.report import TITLES, Figure, Row, Run
from benchmarks.terminal import Terminal

SECONDS: Final = 15
_SETTLING_SECONDS: Final = 3


def measure(run: Run) -> Iterator[Row]:
    with ExitStack() as stack:

        def launch(*arguments: str) -> Terminal:
            return stack.enter_context(Terminal.roomizi(run.memory, *arguments))

        def gather(game: str, guests: int) -> list[Terminal]:
            title = f"Table{secrets.token_hex(3)}"
            founder = launch("new", game, "--players", str(PLAYERS), "--open", "--title", title)
            founder.expect(title)
            return [founder, *(launch("join", title, "--wait", "60") for _ in range(guests))]

        tables = {"A waiting room": gather("pandemic", 1)}
        for game, title in TITLES.items():
            tables[f"{title}: waiting for a move"] = players = gather(game, PLAYERS - 1)
            _await_first_turn(players)
        apps = [app for table in tables.values() for app in table]
        _idle(apps, _SETTLING_SECONDS)
        before = {app: app.processor_seconds for app in apps}
        seconds = _idle(apps, run.samples(SECONDS))
        spent = {app: app.processor_seconds - before[app] for app in apps}
    for what, table in tables.items():
        share = Figure(100 * max(spent[app] for app in table) / seconds, "%")
        yield Row.under(Figure(1, "%"), f"{what}, share of a core", share)


def _await_first_turn(players: list[Terminal]) -> None:
    for _ in range(240):
        _idle(players, 0.5)
        if any(app.drawn("Hint", within=0) for app in players):
            return
    raise TimeoutError(f"play did not begin:\n{players[0].text}")


def _idle(apps: list[Terminal], seconds: float) -> float:
    """Read whatever they draw, as a terminal would, and say for how long."""
    began = perf_counter()
    while (elapsed := perf_counter() - began) < seconds:
        for app in apps:
            app.frames(quiet=0.01, most=1)
    return elapsed
