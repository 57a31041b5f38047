"""Make the README's pictures and its animation in docs/pictures, from the real app.

Everything stays on this machine: the lobby lists tables that this script founds on the loopback
interface, and the games are played by the hints, against bots, from fixed seeds.
"""

import asyncio
import os
import tempfile
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from itertools import count, pairwise
from pathlib import Path
from typing import Any, Final
from unittest.mock import Mock, patch

import svg
from textual.pilot import Pilot

from core.flow import Decision
from core.game import Event, Options
from core.pandemic.events import EpidemicBegan, Outbreak
from core.payday.events import AuctionWon, BidMade, JackpotWon
from net.notices import Moment, Plan, Player, Snapshot
from net.session import Session, Setup
from tui.app.frame import Frame
from tui.app.look import colours
from tui.app.openings import Laptop, Lobby
from tui.app.roomizi import Roomizi
from tui.app.table.local import LocalTable
from tui.app.table.play import PlayPage
from tui.app.terminal.internals import rows_of
from tui.games import GAMES
from tui.settings import Settings
from tui.text.terminal import Reorder

FOLDER: Final = Path(__file__).parent.parent / "docs" / "pictures"
LOOPBACK: Final = "127.0.0.1"
SETTINGS: Final = Settings(
    "Player 1", "en", Reorder.APP, animation=False, bell=False, told_of_sharing=True
)
LARGE: Final = 120, 40
BRIEFEST_SECONDS: Final = 0.25
"""Briefer frames are run together, to keep the animation small."""
CLASSIC: Final = {"rules": "classic"}


def save(name: str, *frames: svg.Frame) -> None:
    path = FOLDER / f"{name}.svg"
    path.write_text(svg.svg(frames, colours().background), encoding="utf-8", newline="\n")
    print(f"{path}: {path.stat().st_size // 1024} KiB")


async def seen(pilot: Pilot[None], seconds: float = 0) -> svg.Frame:
    await pilot.pause()
    await pilot.pause()
    return svg.Frame(rows_of(pilot.app.screen), seconds)


async def lobby(home: Path) -> svg.Frame:
    tables = {
        "Player 2": Plan("pandemic", "Lunch break", players=4, options=CLASSIC),
        "Player 3": Plan("payday", "Third floor", players=3, bots=1),
    }
    async with AsyncExitStack() as stack, asyncio.timeout(30):
        for name, plan in tables.items():
            session = await Session.found(Setup(GAMES, home / name, name, LOOPBACK), plan)
            stack.push_async_callback(session.close)
        app = Roomizi(Lobby(), SETTINGS, Laptop(LOOPBACK))
        pilot = await stack.enter_async_context(app.run_test(size=(90, 30)))
        while True:
            frame = await seen(pilot)
            if all(any(plan.title in row.text for row in frame.rows) for plan in tables.values()):
                return frame


async def played(
    name: str,
    options: Options,
    seed: int,
    until: Callable[[LocalTable], object],
    you: str = SETTINGS.name,
) -> LocalTable:
    """A game with two bots, stopped at a prompt once `until` holds, or else at its end."""
    rules = GAMES[name]
    players = [Player(you, False, ""), *[Player("", True, "")] * 2]
    table = LocalTable(rules, rules.start(3, rules.settle(3, options)), players, 0, seed)
    table.run_on()
    while not until(table) and (advice := await table.hint()):
        table.play(advice.move)
    return table


@asynccontextmanager
async def shown(table: Any, settings: Settings = SETTINGS) -> AsyncIterator[Pilot[None]]:
    settings.apply()
    async with Frame(settings).run_test(size=LARGE) as pilot:
        await pilot.app.push_screen(PlayPage(table))
        yield pilot
    SETTINGS.apply()


async def still(table: LocalTable) -> svg.Frame:
    async with shown(table) as pilot:
        return await seen(pilot)


async def with_a_suggestion(settings: Settings) -> svg.Frame:
    """A turn of Pandemic in mid-game, with what the hints would play drawn as a suggestion."""

    def after(turns: int) -> Callable[[LocalTable], bool]:
        return lambda table: table.moves.count("end") == turns

    table = await played("pandemic", CLASSIC, 7, after(3), settings.name)
    turn = (await played("pandemic", CLASSIC, 7, after(4))).moves
    async with shown(table, settings) as pilot:
        page = pilot.app.screen
        assert isinstance(page, PlayPage)
        table.listener = page.notice
        page.call_later(page.suggest, [(0, move) for move in turn[len(table.moves) : -1]])
        await pilot.pause(1)  # For the bots to say what they are after.
        return await seen(pilot)


async def stretch_with(
    name: str, options: Options, *kinds: type[Event]
) -> tuple[LocalTable, slice]:
    """The first game in which all these happen between one decision and the next, and when."""
    for seed in count():
        table = await played(name, options, seed, lambda table: False)
        history = table.history
        stops = [m.step for m in history if isinstance(m.state.awaiting(), Decision)]
        for start, end in pairwise(stops):
            happened = {type(e) for moment in history[start + 1 : end + 1] for e in moment.events}
            if happened.issuperset(kinds):
                return table, slice(start + 1, end + 1)
    raise AssertionError("unreachable")


async def clip(table: LocalTable, steps: slice) -> list[svg.Frame]:
    """Those steps as a watcher sees them. The board's timers are run by hand, frame by frame."""
    timers: deque[tuple[float, Callable[[], object]]] = deque()

    def set_timer(seconds: float, then: Callable[[], object]) -> Mock:
        timers.append((seconds, then))
        return Mock()

    view = Past(table.game, table.history[: steps.start])
    async with shown(view, replace(SETTINGS, animation=True)) as pilot:
        page = pilot.app.screen
        assert isinstance(page, PlayPage)
        frames = [await seen(pilot, 1.2)]
        with patch.object(page.board, "set_timer", set_timer):
            for moment in table.history[steps]:
                view.history.append(moment)
                page.call_later(page.catch_up)
                await pilot.pause()
                while timers:
                    seconds, then = timers.popleft()
                    if max(seconds, frames[-1].seconds) < BRIEFEST_SECONDS:
                        frames[-1] = svg.Frame(frames[-1].rows, frames[-1].seconds + seconds)
                    else:
                        frames.append(await seen(pilot, seconds))
                    page.call_later(then)
                    await pilot.pause()
        return [*frames, await seen(pilot, 1.2)]


class Past:
    """As much of a table as a watcher's screen reads."""

    def __init__(self, game: str, history: list[Moment]) -> None:
        self.game, self.history = game, history

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(players=self.history[-1].players, moment=self.history[-1])


def under_way(table: LocalTable) -> bool:
    return len(table.moves) > 12


def in_an_auction(table: LocalTable) -> bool:
    bids = (event for moment in table.history[-2:] for event in moment.events)
    return under_way(table) and any(isinstance(event, BidMade) for event in bids)


async def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    SETTINGS.apply()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROOMIZI_HOME"] = home
        save("lobby", await lobby(Path(home)))
        save("pandemic", await with_a_suggestion(SETTINGS))
        persian = replace(SETTINGS, name="بازیکن 1", language="fa")
        save("pandemic.fa", await with_a_suggestion(persian))
        save("payday", await still(await played("payday", {"months": 3}, 3, in_an_auction)))
        save("ending", await still(await played("payday", {}, 3, lambda table: False)))
        save(
            "moments",
            *await clip(*await stretch_with("pandemic", CLASSIC, EpidemicBegan, Outbreak)),
            *await clip(*await stretch_with("payday", {}, JackpotWon)),
            *await clip(*await stretch_with("payday", {}, AuctionWon)),
        )


if __name__ == "__main__":
    asyncio.run(main())
