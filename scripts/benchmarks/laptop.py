"""One player's process: a real session, played by a bot, that notes when things happen."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from queue import Queue
from threading import Event
from time import perf_counter
from typing import Any, Final, TypeAlias

from core.catalogue import GAMES
from core.flow import Awaited
from core.game import Level
from net.link.probe import probe
from net.listing import Nearby
from net.notices import Failed, Plan, Prompt, Refused, Settled
from net.session import Session, Setup
from net.shelf import SavedGame
from tui.garbage import collect_seldom
from tui.loop import run_loop

LOOPBACK: Final = "127.0.0.1"
PATIENCE_SECONDS: Final = 600
_PULSE_SECONDS: Final = 0.002
_SETTLING_SECONDS: Final = 0.5
"""Before a table's first move, as the players are still linking to each other."""

WayIn: TypeAlias = Plan | Nearby | SavedGame
"""A table to found, to join, or to resume."""


@dataclass(frozen=True, slots=True)
class Step:
    applied: float
    """Times are from `perf_counter`, which all processes share."""
    awaited: Awaited
    drew: bool


@dataclass(slots=True)
class Diary:
    record: Path
    steps: list[Step] = field(default_factory=list)
    chosen: dict[int, float] = field(default_factory=dict)
    """When this player chose a move, by the step that the move follows."""
    longest_stall: float = 0.0


@dataclass(frozen=True, slots=True)
class Habits:
    pause: float = 0.0
    """Seconds before a bot thinks, so that no move's time includes work on another."""
    stop: Callable[[list[Step]], bool] | None = None
    """Whether enough has been played. By default the whole game is."""
    takes_pulse: bool = False
    extensions: Callable[[Path], Sequence[Any]] | None = None
    """Given the player's home folder. Release 1.0.0, also measured, has no `Extension`."""


@dataclass(frozen=True, slots=True)
class Line:
    """To the benchmark's own process. It is not used during play."""

    founded: Queue[Nearby | BaseException]
    diaries: Queue[Diary | BaseException]
    leave: Event


def setup(folder: Path, habits: Habits | None = None) -> Setup:
    name = secrets.token_hex(4)
    setup = Setup(GAMES, folder / name / "games", name, LOOPBACK)
    if habits and habits.extensions:
        return replace(setup, extensions=habits.extensions(folder / name))
    return setup


def attend(table: WayIn, folder: Path, habits: Habits, line: Line) -> None:
    collect_seldom()
    try:
        run_loop(_attend(table, folder, habits, line))
    except Exception as error:
        line.founded.put(error)
        line.diaries.put(error)


async def _attend(table: WayIn, folder: Path, habits: Habits, line: Line) -> None:
    match table:
        case Plan():
            session = await Session.found(setup(folder, habits), table)
        case Nearby():
            session = await Session.join(setup(folder, habits), table)
        case SavedGame():
            session = await Session.resume(setup(folder, habits), table)
    if not isinstance(table, Nearby):
        line.founded.put(await probe(session.addresses[0], LOOPBACK))
    leaving = asyncio.create_task(asyncio.to_thread(line.leave.wait))
    playing = asyncio.create_task(play(session, habits))
    try:
        await asyncio.wait([leaving, playing], return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            line.diaries.put(playing.exception() or playing.result())
            await leaving
    finally:
        await session.close()


async def play(session: Session, habits: Habits) -> Diary:
    diary = Diary(session.record)
    bot = GAMES[session.game].bot(Level.EASY, secrets.randbits(64))

    async def choose(prompt: Prompt) -> None:
        began = diary.steps[0].applied
        await asyncio.sleep(max(habits.pause, began + _SETTLING_SECONDS - perf_counter()))
        move = bot.advise(prompt.view).move
        diary.chosen[len(session.history) - 1] = perf_counter()
        session.play(move, prompt.turn)

    async def take_pulse() -> None:
        while habits.takes_pulse:
            due = perf_counter() + _PULSE_SECONDS
            await asyncio.sleep(_PULSE_SECONDS)
            if session.history:
                diary.longest_stall = max(diary.longest_stall, perf_counter() - due)

    async with asyncio.TaskGroup() as tasks:
        pulse = tasks.create_task(take_pulse())
        async for notice in session.notices():
            now = perf_counter()
            for moment in session.history[len(diary.steps) :]:
                diary.steps.append(Step(now, moment.state.awaiting(), moment.draw is not None))
            if isinstance(notice, Settled) or (habits.stop and habits.stop(diary.steps)):
                break
            if isinstance(notice, Failed | Refused):
                raise RuntimeError(f"a player met {notice}")
            if isinstance(notice, Prompt):
                tasks.create_task(choose(notice))
        pulse.cancel()
    return diary
