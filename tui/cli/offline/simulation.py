"""`simulate`: many games of bots, on every core."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import Any

from core.game import Game, Json, Level, Options
from core.simulate import Match, Playout, Tally, interval
from tui.cli.options import seats_needed
from tui.cli.output import Output, WrongCall
from tui.text import _, ngettext
from tui.words import table as words


def arrange(
    rules: Game[Any],
    players: int | None,
    options: Options,
    levels: tuple[Level, ...],
    rotate: bool,
) -> Match:
    if players is None:
        players = seats_needed(rules.players, options, len(levels))
    settled = rules.settle(players, options)
    if len(levels) not in (1, players):
        raise WrongCall(_("“--level” takes one level, or one for each seat."))
    return Match(rules, settled, levels * (players // len(levels)), rotate)


def simulate(output: Output, match: Match, seeds: range, jobs: int | None) -> None:
    start = time.perf_counter()
    tally = Tally()
    shown = 0.0
    # Like Ctrl+C, so that the workers are stopped too.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with closing(_playouts(match, seeds, min(jobs or _cores(), len(seeds)))) as playouts:
            for playout in playouts:
                tally.add(playout)
                if (now := time.perf_counter()) - shown > 0.1:
                    shown = now
                    output.progress(
                        _("Played {done} of {games}…").format(done=tally.games, games=len(seeds))
                    )
    finally:
        signal.signal(signal.SIGTERM, usual)
        output.progress("")
    seconds = time.perf_counter() - start
    output.tell(_summary(match, tally, seconds), *_sentences(match, tally, seconds))


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _playouts(match: Match, seeds: range, jobs: int) -> Generator[Playout, None, None]:
    if jobs == 1:
        yield from map(match.play, seeds)
        return
    # Windows cannot wait on more processes than this.
    jobs = min(jobs, 61) if sys.platform == "win32" else jobs
    # Small, because Windows notices Ctrl+C only when a batch comes back.
    batch = max(1, min(len(seeds) // (jobs * 100), 10))
    with multiprocessing.Pool(jobs, _leave_signals_to_parent) as pool:
        yield from pool.imap_unordered(match.play, seeds, batch)


def _leave_signals_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _summary(match: Match, tally: Tally, seconds: float) -> Json:
    seats = range(len(match.levels))

    def rounded(wins: int) -> list[float]:
        return [round(bound, 4) for bound in interval(wins, tally.games)]

    return {
        "type": "summary",
        "games": tally.games,
        "wins": [tally.seat_wins[seat] for seat in seats],
        "intervals": [rounded(tally.seat_wins[seat]) for seat in seats],
        "levels": match.levels,
        "level_wins": [tally.entrant_wins[entrant] for entrant in seats],
        "level_intervals": [rounded(tally.entrant_wins[entrant]) for entrant in seats],
        "reasons": dict(sorted(tally.reasons.items())),
        "steps": tally.steps,
        "seconds": round(seconds, 3),
    }


def _sentences(match: Match, tally: Tally, seconds: float) -> Iterator[str]:
    yield ngettext(
        "Played {count} game in {seconds} s.", "Played {count} games in {seconds} s.", tally.games
    ).format(count=tally.games, seconds=f"{seconds:.1f}")
    for entrant, level in enumerate(match.levels):
        wins = tally.entrant_wins[entrant]
        low, high = interval(wins, tally.games)
        yield _(
            "Bot {seat} ({level}) won {wins}: {rate}, with a 95% interval of {low} to {high}."
        ).format(
            seat=entrant + 1,
            level=words.level(level),
            wins=wins,
            rate=f"{wins / tally.games:.1%}",
            low=f"{low:.1%}",
            high=f"{high:.1%}",
        )
    endings = ", ".join(f"{reason} {count}" for reason, count in sorted(tally.reasons.items()))
    yield _("Endings: {endings}.").format(endings=endings)
