"""`scenario`: where some moves and draws lead from a position."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from core.documents import Fields, parse
from core.flow import Over
from core.game import Game, Scene, State
from core.refusal import BadOptions
from net.trouble import Trouble, Why
from tui.cli import lines
from tui.cli.call import Call
from tui.cli.output import Failure, is_terminal
from tui.games import GAMES
from tui.text import _
from tui.words import explain
from tui.words.game import words_for

SCENARIO_BYTES: Final = 1024 * 1024


def scenario(call: Call, file: Path) -> None:
    document = parse(_read(file))
    game = GAMES[Fields(document, document).name("game", GAMES)]
    try:
        scene = game.stage(document | {"game": game.name})
    except BadOptions as refusal:
        # The file is at fault, and not the call.
        raise Failure(explain(refusal), refusal.reason) from None
    if is_terminal(sys.stdout):
        call.output.say(*_story(game, scene))
    awaited = scene.state.awaiting()
    result = awaited.result if isinstance(awaited, Over) else None
    call.output.line(
        {"type": "position", "position": scene.state.position(), "result": lines.result(result)}
    )


def _read(file: Path) -> bytes:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            content = stream.read(SCENARIO_BYTES + 1)
    except OSError as error:
        raise Trouble(Why.CANNOT_READ, path=str(file), error=error.strerror or "") from error
    if len(content) > SCENARIO_BYTES:
        sentence = _("A scenario can have at most {limit} bytes.").format(limit=SCENARIO_BYTES)
        raise Failure(sentence, "scenario_too_big")
    return content


def _story(game: Game[State], scene: Scene[State]) -> Iterator[str]:
    names = [_("Seat {seat}").format(seat=seat) for seat in range(game.players.stop)]
    words = words_for(game.name)
    return filter(None, (words.event(event, names) for event in scene.events))
