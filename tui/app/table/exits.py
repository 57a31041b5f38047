"""The ways out of a table, for the waiting room and the game."""

from typing import Protocol

from tui.app.keys import Command
from tui.text import _


class Exits(Protocol):
    def ask_to_leave(self) -> None: ...

    def rematch(self) -> None: ...


def leave_command(exits: Exits) -> Command:
    return Command("q", _("Leave"), exits.ask_to_leave, _("Go back to the lobby."))
