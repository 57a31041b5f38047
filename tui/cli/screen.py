"""Handing over to the app. This is the only module of the command line that reaches Textual."""

import sys

from tui.app import launch
from tui.app.openings import Destination, Laptop, Lobby
from tui.cli.call import Call
from tui.cli.output import WrongCall, is_terminal
from tui.text import _


def require_terminal() -> None:
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        raise WrongCall(_("This needs a terminal. To play from a script, add “--json”."))


def show(call: Call, opening: Destination) -> int:
    require_terminal()
    laptop = Laptop(call.network(), call.port, call.autoplay, call.level, call.pace)
    return launch(opening, call.settings, laptop)


def lobby(call: Call) -> int:
    if call.json:
        raise WrongCall(_("“--json” needs a command: see “--help”."))
    return show(call, Lobby())
