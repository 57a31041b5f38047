"""From a key press to its last frame, in a game against bots."""

from collections.abc import Iterator
from typing import Final

from benchmarks.report import TITLES, Row, Run, ms, percentile
from benchmarks.terminal import Terminal

KEYS: Final = 200
_QUIET_SECONDS: Final = 0.1
_GUARD_SECONDS: Final = 0.6
"""The app takes no move for half a second after a question that could be a surprise."""

UP, DOWN, RIGHT, LEFT, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b"
_LOOKING_AROUND: Final = {
    "pandemic": (RIGHT, DOWN, LEFT, UP, "i", ESCAPE, "l", ESCAPE, ":", "r", DOWN, ESCAPE),
    "payday": (DOWN, UP, "c", RIGHT, DOWN, ESCAPE, "o", ESCAPE, "l", ESCAPE, ":", "r", ESCAPE),
}


def measure(run: Run) -> Iterator[Row]:
    for game, title in TITLES.items():
        times: list[float] = []
        while len(times) < run.samples(KEYS):
            arguments = ("new", game, "--players", "4", "--bots", "3", "--pace", "0")
            with Terminal.roomizi(run.memory, *arguments, animation=False) as app:
                while len(times) < run.samples(KEYS) and _await_turn(app):
                    times += _take_turn(app, game)
        yield Row.under(ms(0.05), f"{title}: a key is drawn, 95th", ms(percentile(times, 95)))


def _await_turn(app: Terminal) -> bool:
    """False once the game is over."""
    for _ in range(1000):
        app.frames(_QUIET_SECONDS)
        *_, footer = app.text.splitlines()
        if "Rematch" in footer or "Hint" in footer:
            return "Hint" in footer
    raise TimeoutError(f"the turn never came:\n{app.text}")


def _take_turn(app: Terminal, game: str) -> Iterator[float]:
    app.frames(_GUARD_SECONDS, most=1)
    if "You may react" not in app.text:
        for key in _LOOKING_AROUND[game]:
            yield from app.press(key, _QUIET_SECONDS)[-1:]
    yield from app.press("h", _QUIET_SECONDS)[-1:]
    app.expect("Hint: ")
    app.frames(_QUIET_SECONDS)
    # The later frames show the others' moves.
    yield from app.press("y", _QUIET_SECONDS)[:1]
