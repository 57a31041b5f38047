"""The lobby, the history and the league after years of play, and a move during an exchange."""

import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Final

from benchmarks import past_games
from benchmarks.laptop import Habits, Step
from benchmarks.office import Office
from benchmarks.report import Row, Run, ms
from benchmarks.terminal import Terminal
from core.catalogue import GAMES
from core.flow import Decision
from net.extensions import Extension
from net.league.sharing.meeting import Membership
from net.league.store import checker, inbox
from net.league.store.archive import PEOPLE_SUFFIX, Archive

PAST_GAMES: Final = 10_000
PEOPLE: Final = 30
LAUNCHES: Final = 11
GAMES_TO_SHARE: Final = 40
ROUNDS: Final = 10
MOVES_A_ROUND: Final = 15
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
    """Until the page has its games in it."""
    app.expect("New table")
    app.frames(quiet=2)
    pressed = app.send(key)
    return app.expect(words) - pressed


def _exchanging(run: Run) -> Row:
    """Each of four players starts with half of some real games, and fetches and checks the rest."""
    pool = _archive(run.memory / "pool")
    pool.own.mkdir(parents=True)
    idle: list[float] = []
    busy: list[float] = []
    with Office() as office:
        for _ in range(max(12, run.samples(GAMES_TO_SHARE))):
            habits = Habits(extensions=partial(_member, None))
            with office.table("payday", run.memory, habits, {"months": 1}) as table:
                record = table.play().diaries[0].record
            for path in (record, record.with_suffix(PEOPLE_SUFFIX)):
                shutil.copy(path, pool.own)
        list(checker.catch_up(pool, None, ()))
        for _ in range(run.samples(ROUNDS)):
            for times, games in ((idle, None), (busy, pool.league.parent)):
                habits = Habits(PAUSE_SECONDS, _has_enough, extensions=partial(_member, games))
                with office.table("pandemic", run.memory, habits) as table:
                    played = table.play()
                    archives = [_archive(diary.record.parents[1]) for diary in played.diaries]
                    if games and not (run.trial or any(map(inbox.waiting, archives))):
                        raise RuntimeError("the exchange was over before the moves were")
                times += played.moves()
    what = "A move while results are fetched and checked, median"
    return Row.within(1.5, what, ms(median(busy)), "with none to fetch", ms(median(idle)))


def _archive(folder: Path) -> Archive:
    return Archive(folder / "games", folder / "league", GAMES)


def _member(pool: Path | None, folder: Path) -> Sequence[Extension]:
    archive = _archive(folder)
    if pool:
        shutil.copytree(pool / "league", archive.league)
        archive.own.mkdir()
        records = sorted(pool.glob("games/*.roomizi"))
        for record in Random().sample(records, len(records) // 2):
            for path in (record, record.with_suffix(PEOPLE_SUFFIX)):
                shutil.copy2(path, archive.own)
    return (Membership(archive, folder / "person.key"),)


def _has_enough(steps: list[Step]) -> bool:
    return sum(isinstance(step.awaited, Decision) for step in steps) > MOVES_A_ROUND
