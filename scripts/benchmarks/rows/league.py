"""The lobby, the history and the league after years of play, and a move during an exchange."""

import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter, time
from typing import Final

from benchmarks import past_games
from benchmarks.laptop import Habits, Step
from benchmarks.office import Office, Played
from benchmarks.report import Row, Run, ms
from benchmarks.terminal import Terminal
from core.catalogue import GAMES
from core.flow import Decision
from net.extensions import Extension
from net.league.sharing.meeting import Membership
from net.league.store import checker
from net.league.store.archive import PEOPLE_SUFFIX, Archive

PAST_GAMES: Final = 10_000
PEOPLE: Final = 30
LAUNCHES: Final = 9
GAMES_TO_SHARE: Final = {"payday": 4, "pandemic": 12}
MOVES: Final = 60
MOVES_A_ROUND: Final = 20
PAUSE_SECONDS: Final = 0.4
"""Longer than the exchange waits after a move, so that each move finds it at work."""


def measure(run: Run) -> Iterator[Row]:
    yield from _opening(run)
    yield _exchanging(run)


def _opening(run: Run) -> Iterator[Row]:
    empty, full = run.disk / "no-games", run.disk / "many-games"
    for home in (empty, full):
        home.mkdir()
        (home / "settings.json").write_text(json.dumps({"name": "Sara", "language": "en"}))
    past_games.fill(full, PAST_GAMES, ["Sara", *(f"Person {n}" for n in range(1, PEOPLE))])
    bare, lobby, history, league = [], [], [], []
    # The first launch of each fills the caches, and is left out.
    for _ in range(1 + run.samples(LAUNCHES)):
        with _launch(empty) as app:
            bare.append(app.expect("New table") - app.started)
        with _launch(full) as app:
            lobby.append(app.expect("New table") - app.started)
            history.append(_seconds_to_open(app, "r", "Longest streak"))
        with _launch(full) as app:
            league.append(_seconds_to_open(app, "g", "Person 1"))
    games = f"with {PAST_GAMES:,} games"
    ours, without = ms(median(lobby[1:])), ms(median(bare[1:]))
    yield Row.within(1.05, f"From the command to the lobby, {games}", ours, "with none", without)
    yield Row.under(ms(0.3), f"From a key to the history, {games}", ms(median(history[1:])))
    yield Row.under(ms(0.3), f"From a key to the league, {games}", ms(median(league[1:])))


def _launch(home: Path) -> Terminal:
    return Terminal(str(Path(sys.executable).with_name("roomizi")), home=str(home))


def _seconds_to_open(app: Terminal, key: str, words: str) -> float:
    """From a lobby that has been still for a moment, until the page has its games in it."""
    app.expect("New table")
    app.frames(quiet=1.5)
    pressed = app.send(key)
    return app.expect(words) - pressed


def _exchanging(run: Run) -> Row:
    """The founder has some real games, which the other three fetch and check as they play."""
    pool, stock = _archive(run.memory / "pool"), run.memory / "stock"
    pool.own.mkdir(parents=True)
    member = partial(_member, stock)
    idle: list[float] = []
    busy: list[float] = []
    with Office() as office:
        for game, count in GAMES_TO_SHARE.items():
            options = {"months": 1} if game == "payday" else {}
            for _ in range(run.samples(count)):
                with office.table(game, run.memory, Habits(extensions=member), options) as table:
                    record = table.play().diaries[0].record
                for path in (record, record.with_suffix(PEOPLE_SUFFIX)):
                    shutil.copy(path, pool.own)
        shared = len(list(checker.catch_up(pool, None, ())))
        habits = Habits(PAUSE_SECONDS, _has_enough, extensions=member)
        while len(busy) < run.samples(MOVES):
            with office.table("pandemic", run.memory, habits) as table:
                idle += table.play().moves()
            shutil.copytree(pool.own.parent, stock)
            with office.table("pandemic", run.memory, habits) as table:
                busy += _moves_before_anyone_has(shared, table.play())
    what = "A move while results are fetched and checked, median"
    return Row.within(1.5, what, ms(median(busy)), "with none to fetch", ms(median(idle)))


def _archive(folder: Path) -> Archive:
    return Archive(folder / "games", folder / "league", GAMES)


def _member(stock: Path, folder: Path) -> Sequence[Extension]:
    """The first to come takes the stock, if there is one."""
    if stock.exists():
        stock.rename(folder)
    return (Membership(_archive(folder), folder / "person.key"),)


def _moves_before_anyone_has(games: int, played: Played) -> list[float]:
    archives = (_archive(diary.record.parents[1]) for diary in played.diaries)
    fetched = [[path.stat().st_ctime for path in a.fetched.glob("*.roomizi")] for a in archives]
    done = min((max(times) for times in fetched if len(times) == games), default=time())
    done += perf_counter() - time()
    steps = played.diaries[0].steps
    early = [step for step, chosen in played.choices().items() if chosen < done]
    return played.moves()[: sum(isinstance(steps[step].awaited, Decision) for step in early)]


def _has_enough(steps: list[Step]) -> bool:
    return sum(isinstance(step.awaited, Decision) for step in steps) > MOVES_A_ROUND
