"""Add up the pauses that four people sit through in Pay Day, for docs/playing.md.

python scripts/measure_pauses.py [GAMES]

`normal` bots choose for the four. Which prompts are answered unasked, and after how long, is
decided by the screen's own code. The clock is simulated, so the figures hold on any machine.
"""

import sys
from collections import Counter
from random import Random
from statistics import mean
from typing import Any, Final

from core.flow import Decision, Over, Window
from core.game import Game, Level
from core.referee import Referee
from core.simulate import next_input
from tui.app.table.reactions import COUNTDOWN_SECONDS, Autopilot
from tui.games import GAMES
from tui.words.game import words_for

PLAYERS: Final = 4
NAMES: Final = tuple("ABCD")


def pauses(game: Game[Any], seed: int) -> Counter[str]:
    """In milliseconds, and counts. A window waits for the slowest program to pass."""
    words, clock = words_for(game.name), Random(seed)
    referee = Referee(game.start(PLAYERS, game.settle(PLAYERS, {})), seed)
    bots = [game.bot(Level.NORMAL, seed * PLAYERS + seat) for seat in range(PLAYERS)]
    total: Counter[str] = Counter()

    def pause() -> int:
        return round(1000 * clock.uniform(*Autopilot.SECONDS))

    while not isinstance(awaited := referee.state.awaiting(), Over):
        match awaited:
            case Decision(seat) if words.needless(referee.view(seat)):
                total.update(needless=1, paused=pause())
            case Window(seats, reaction=True):
                idle = [s for s in seats if not words.reaction(awaited, referee.view(s), NAMES)]
                total.update(
                    windows=1,
                    empty=len(idle) == len(seats),
                    asked=len(seats) - len(idle),
                    paused=max((pause() for _ in idle), default=0),
                )
        referee.apply(next_input(referee, bots))
    return total


def main(games: int) -> None:
    for version, game in GAMES["payday"].versions.items():
        played = [pauses(game, seed) for seed in range(games)]
        seconds = sorted(each["paused"] / 1000 for each in played)
        windows, empty, asked, needless = (
            mean(each[name] for each in played)
            for name in ("windows", "empty", "asked", "needless")
        )
        print(
            f"Rules version {version}, a game: {windows:.1f} windows, {empty:.1f} of them with "
            f"nothing to play; {asked:.1f} prompts to react; {needless:.1f} needless questions.\n"
            f"  Pauses: {mean(seconds):.1f} s, {seconds[len(seconds) * 9 // 10]:.1f} s at the 90th "
            f"percentile, {seconds[-1]:.1f} s at most.\n"
            f"  With a countdown in each empty window: {empty * COUNTDOWN_SECONDS:.0f} s."
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
