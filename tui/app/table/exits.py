"""The ways out of a table, for the waiting room and the game."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from core.game import Options
from net.notices import Snapshot
from tui.app.keys import Command
from tui.text import _
from tui.words.game import GameWords

if TYPE_CHECKING:
    from tui.watch.web.menu import WebSwitch


class Exits(Protocol):
    web: "WebSwitch"

    def ask_to_leave(self) -> None: ...

    def rematch(self, options: Options | None = None) -> None: ...


def leave_command(exits: Exits) -> Command:
    return Command("q", _("Leave"), exits.ask_to_leave, _("Go back to the lobby."))


def rematch_commands(exits: Exits, now: Snapshot, words: GameWords[Any]) -> Iterator[Command]:
    """Whoever asks first sets the next table up, and the others can only follow."""
    yield Command("r", _("Rematch"), exits.rematch, _("Play again, with the same people."))
    if now.plan and not now.rematch:
        for number, each in enumerate(words.variants(now.plan.players, now.plan.options), 1):
            yield Command(str(number), each.label, partial(exits.rematch, each.options), each.help)
