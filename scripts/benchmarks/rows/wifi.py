"""A guest's move and roll with delay between laptops, beside boardgame.io served by one of them."""

import asyncio
import json
import pickle
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any, Final

from benchmarks import boardgame, sealed
from benchmarks.laptop import Habits, play
from benchmarks.office import PLAYERS, Played
from benchmarks.report import TITLES, Row, Run, ms
from core.catalogue import GAMES
from net.link.probe import probe
from net.listing import Address
from net.notices import Plan
from net.session import Session, Setup
from tui.garbage import collect_seldom
from tui.loop import run_loop

DELAY_SECONDS: Final = 0.02
PAUSE_SECONDS: Final = 0.06
"""Longer than a round trip, so that moves do not overlap."""
ROUNDS: Final = 3
PEER_MOVES_A_ROUND: Final = 80
_PORT: Final = 7666


def measure(run: Run) -> Iterator[Row]:
    """In rounds, so that a change in the machine's pace falls on both sides alike."""
    if not sealed.is_possible("wifi", degraded=True):
        return
    their_moves: list[float] = []
    their_rolls: list[float] = []
    games: dict[str, list[Played]] = {game: [] for game in TITLES}
    with sealed.office(run.memory) as office:
        laptops = office.several(PLAYERS)
        for laptop in laptops:
            laptop.degrade(delay=DELAY_SECONDS)
        for _ in range(run.samples(ROUNDS)):
            their_moves += _boardgame_io(laptops, "add")
            their_rolls += _boardgame_io(laptops, "roll")
            for game, played in games.items():
                played.append(_play(laptops, game))
    peer = "boardgame.io"
    for game, title in TITLES.items():
        move = median(time for played in games[game] for time in played.moves(of_guests=True))
        roll = median(time for played in games[game] for time in played.rolls(of_guests=True))
        what = f"{title} on Wi-Fi: a guest's"
        yield Row.within(0.7, f"{what} move, median", ms(move), peer, ms(median(their_moves)))
        yield Row.within(1.2, f"{what} roll, median", ms(roll), peer, ms(median(their_rolls)))


def _boardgame_io(laptops: list[Any], move: str) -> list[float]:
    commands = [laptop.namespace.inside() for laptop in laptops]
    times = boardgame.times(
        PEER_MOVES_A_ROUND, PAUSE_SECONDS, move=move, host=laptops[0].host, laptops=commands
    )
    return [time for number, time in enumerate(times) if number % PLAYERS]


def _play(laptops: list[Any], game: str) -> Played:
    host, *guests = laptops
    players = [host.python(__name__, host.home, game)]
    players[0].expect("seated")
    players += (guest.python(__name__, guest.home, game, host.host) for guest in guests)
    diaries = [Path(player.expect("played")["diary"]).read_bytes() for player in players]
    for player in players:
        player.kill()
    return Played(list(map(pickle.loads, diaries)))


async def _attend(home: str, game: str, founder: str | None = None) -> None:
    """One laptop's player, which stays until it is ended, since the others may still need it."""
    setup = Setup(GAMES, Path(home), Path(home).name, port=_PORT)
    if founder is None:
        options = {"months": 1} if game == "payday" else {}
        plan = Plan(game, "Benchmark", PLAYERS, options=options, open=True)
        session = await Session.found(setup, plan)
    else:
        session = await Session.join(setup, await probe(Address(founder, _PORT), None))
    print(json.dumps({"type": "seated"}), flush=True)
    diary, path = await play(session, Habits(PAUSE_SECONDS)), Path(home, "diary")
    await asyncio.to_thread(path.write_bytes, pickle.dumps(diary))
    print(json.dumps({"type": "played", "diary": str(path)}), flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    collect_seldom()
    run_loop(_attend(*sys.argv[1:]))
