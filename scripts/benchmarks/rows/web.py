"""The web page, as a player starts it: its delay, its cost to the players, and its memory."""

import asyncio
import os
import selectors
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from statistics import median
from typing import Final
from urllib.parse import urlsplit

from browser import Browser, chromium

from benchmarks.laptop import LOOPBACK, PATIENCE_SECONDS, Habits, setup
from benchmarks.office import Office
from benchmarks.report import Figure, Row, Run, ms, percentile
from core.game import Level
from net.notices import Plan
from net.session import Session
from tui.settings import Settings
from tui.watch.web.audience import VISITORS
from tui.watch.web.process import WebProcess, WebSetup

SHOWN_MOVES: Final = 20
MOVES: Final = 200
GAMES: Final = 50
_HABITS: Final = Habits(pause=0.1)
_LARGE_WORDS: Final = """
window.large = () => [...document.querySelectorAll('#screen text')]
  .filter(piece => !piece.getAttribute('transform').endsWith('scale(1)'))
  .map(piece => piece.textContent).join(' ');
window.changed = Date.now();
let shown = large();
new MutationObserver(() => {
  if (large() === shown) return;
  shown = large();
  changed = Date.now();
  // The second frame begins once the first has been painted.
  requestAnimationFrame(() => requestAnimationFrame(() => window.painted ??= Date.now()));
}).observe(document.getElementById('screen'), {childList: true, subtree: true});
"""
_STILL_MS: Final = 2500
"""Longer than any staged moment, so that a move does not queue behind the last turn's."""


def measure(run: Run) -> Iterator[Row]:
    if chromium():
        delays = asyncio.run(_delays(run))
        limit = Figure(300, " ms")
        yield Row.under(limit, "Web: a move shows in Chromium, median", ms(median(delays)))
        yield Row.under(limit, "Web: the same, 95th percentile", ms(percentile(delays, 95)))
    else:
        print("With no Chromium, the page's delay is not measured.", file=sys.stderr)
    alone, watched = _moves(run)
    what = f"Pandemic: a move with {VISITORS} visitors, median"
    yield Row.within(1.2, what, ms(median(watched)), "with no page", ms(median(alone)))
    sizes = asyncio.run(_sizes(run))
    early = len(sizes) // 5
    what = f"Web: memory after {len(sizes)} games"
    yield Row.within(1.1, what, sizes[-1], f"after {early}", sizes[early - 1])


@contextmanager
def _page() -> Iterator[WebProcess]:
    page = WebProcess(WebSetup(Settings(language="en"), "Benchmark", LOOPBACK, 0, private=False))
    try:
        yield page
    finally:
        page.stop()


@contextmanager
def _visitors(url: str, count: int) -> Iterator[None]:
    """They read all that they are sent. None may be cut off."""
    address, done = urlsplit(url), threading.Event()
    lost: list[object] = []

    def read() -> None:
        if sys.platform == "linux":  # Real visitors have processors of their own.
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)
        while not (done.is_set() or lost):
            for key, _events in waiting.select(0.1):
                if not key.data.recv(1 << 16):
                    lost.append(key)

    with ExitStack() as stack, selectors.DefaultSelector() as waiting:
        for _ in range(count):
            line = stack.enter_context(socket.create_connection((LOOPBACK, address.port or 0)))
            line.sendall(b"GET /screen HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n")
            waiting.register(line, selectors.EVENT_READ, line)
        reader = threading.Thread(target=read)
        reader.start()
        try:
            yield
        finally:
            done.set()
            reader.join()
    if lost:
        raise RuntimeError("a visitor was cut off")


async def _until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def _watched_table(run: Run, page: WebProcess, game: str, *, autoplay: bool) -> Session:
    """One person and a bot, who begin once the page's watcher is in."""
    laptop = replace(setup(run.memory), autoplay=autoplay, level=Level.EASY, pace=0.01)
    options = {"months": 1} if game == "payday" else {}
    session = await Session.found(laptop, Plan(game, "Benchmark", 3, 1, options))
    page.follow(session.addresses)
    await _until(lambda: session.snapshot.watchers)
    assert session.snapshot.plan
    session.rearrange(replace(session.snapshot.plan, players=2))
    return session


async def _delays(run: Run) -> list[float]:
    """From a player's move until the browser has painted its line in large type."""
    delays: list[float] = []
    with _page() as page, closing(Browser(run.memory / "chromium")) as browser:
        browser.resize(1920, 1080)
        browser.open((await page.news()).url)
        await _until(browser.text)
        browser.evaluate(_LARGE_WORDS)
        while len(delays) < run.samples(SHOWN_MOVES):
            session = await _watched_table(run, page, "pandemic", autoplay=False)
            while len(delays) < run.samples(SHOWN_MOVES) and not session.snapshot.finished:
                delays += await _drive(session, browser)
            await session.close()
    return delays


async def _drive(session: Session, browser: Browser) -> list[float]:
    await _until(lambda: session.snapshot.prompt or session.snapshot.finished)
    if (prompt := session.snapshot.prompt) is None:
        return []
    moves = prompt.view.legal_moves()
    drives = [move for move in moves if move.startswith("drive")]
    if not drives:
        session.play(next((m for m in moves if m in ("pass", "end")), moves[0]), prompt.turn)
        await _until(lambda: session.snapshot.prompt != prompt)
        return []
    await asyncio.sleep(0.5)
    await _until(lambda: browser.evaluate(f"Date.now() - changed > {_STILL_MS}"))
    browser.evaluate("window.painted = null")
    moved = time.time()
    session.play(drives[0], prompt.turn)
    await _until(lambda: browser.evaluate("painted"))
    return [browser.evaluate("painted") / 1000 - moved]


def _moves(run: Run) -> tuple[list[float], list[float]]:
    """Games with and without the page take turns, so that both meet the same machine."""
    alone: list[float] = []
    watched: list[float] = []
    with Office() as office:
        while min(len(alone), len(watched)) < run.samples(MOVES):
            with office.table("pandemic", run.memory, _HABITS) as table:
                alone += table.play().moves()
            with office.table("pandemic", run.memory, _HABITS) as table, _page() as page:
                page.follow(table.nearby.addresses)
                with _visitors(asyncio.run(page.news()).url, VISITORS):
                    watched += table.play().moves()
    return alone, watched


async def _sizes(run: Run) -> list[Figure]:
    """After each game, with a visitor. The two games take turns."""
    sizes = []
    with _page() as page, _visitors((await page.news()).url, 1):
        for number in range(run.samples(GAMES)):
            game = "payday" if number % 2 else "pandemic"
            session = await _watched_table(run, page, game, autoplay=True)
            await _until(lambda: session.snapshot.finished)  # noqa: B023
            await asyncio.sleep(1)
            await session.close()
            sizes.append(_resident(page.pid))
    return sizes


def _resident(pid: int) -> Figure:
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])
    return Figure(int(kibibytes) / 1024, " MiB")
