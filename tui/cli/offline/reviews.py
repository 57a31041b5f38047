"""`review`: on the screen, as text, or as JSON lines."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from core.game import Json
from core.review import Analysis, Turn
from net.audit import audit
from tui.cli.call import Call
from tui.cli.output import is_terminal
from tui.games import GAMES
from tui.review.words import Commentary, caveat
from tui.text import _, clean

_DECIMALS: Final = 4


def review(call: Call, record: Path, *, text: bool) -> int:
    output = call.output
    try:
        output.progress(_("Checking the record…"))
        checked = audit(record, GAMES)
    finally:
        output.progress("")
    if not (text or call.json) and is_terminal(sys.stdin) and is_terminal(sys.stdout):
        from tui.app.openings import Review
        from tui.cli import screen

        return screen.show(call, Review(checked.plan, checked.history))

    commentary = Commentary(checked.plan, checked.history)
    try:
        while not commentary.analysis.complete:
            output.progress(commentary.progress())
            commentary.analysis.proceed()
    finally:
        output.progress("")
    if call.json:
        for line in _lines(commentary.analysis):
            output.line(line)
        output.line({"type": "reviewed", "finished": checked.finished, "message": clean(caveat())})
    else:
        output.say(*commentary.report())
    return 0


def _lines(analysis: Analysis) -> Iterator[Json]:
    for step, chances in analysis.curve():
        yield {"type": "chances", "step": step, "chances": [round(c, _DECIMALS) for c in chances]}
    yield from map(_turning_point, analysis.turning_points())


def _turning_point(turn: Turn) -> Json:
    swing, better = turn.swing, turn.better
    return {
        "type": "turning_point",
        "step": turn.start,
        "turn": turn.number,
        "seat": swing.seat,
        "change": round(swing.change, _DECIMALS),
        "draw": round(swing.draw, _DECIMALS),
        "choice": round(swing.choice, _DECIMALS),
        "better": better and [move for _seat, move in better.moves],
        "lines": better and [f"{seat}: {move}" for seat, move in better.moves],
        "gain": better and round(better.gain, _DECIMALS),
    }
