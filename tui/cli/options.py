"""The options that several commands take."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from core.documents import slug
from core.game import Option, Options
from tui.cli import parameters
from tui.cli.parameters import number, one_of, reading
from tui.text import LANGUAGES, N_

CommandT = TypeVar("CommandT", bound=Callable[..., Any])

COUNT = number(int, 0, 1000)
SECONDS = number(float, 0, 86400)


def option(
    name: str, metavar: str, read: Callable[[str], object], help: str, **more: Any
) -> Callable[[CommandT], CommandT]:
    return click.option(name, metavar=metavar, callback=reading(read), help=help, **more)


def _shared(
    name: str, help: str, metavar: str = "", read: Callable[[str], object] = str, field: str = ""
) -> Any:
    """An option that lands in the `Call`, from before the command or after it."""

    def keep(context: click.Context, parameter: click.Parameter, typed: Any) -> None:
        if typed is not None and typed is not False:
            value = reading(read)(context, parameter, typed) if metavar else True
            setattr(context.obj, field or name.removeprefix("--"), value)

    kind: dict[str, Any] = {"metavar": metavar} if metavar else {"is_flag": True}
    return click.option(name, callback=keep, expose_value=False, help=help, **kind)


def _together(*options: Any) -> Callable[[CommandT], CommandT]:
    def decorate(command: CommandT) -> CommandT:
        for decorator in reversed(options):
            command = decorator(command)
        return command

    return decorate


everywhere = _together(
    _shared("--name", N_("Your name. It is remembered."), "TEXT", parameters.name),
    _shared(
        "--lang", N_("Your language. It is remembered."), "en|fa|ar", lambda t: one_of(t, LANGUAGES)
    ),
    _shared("--json", N_("No screen: one JSON object a line.")),
    click.help_option("-h", "--help", help=N_("Show this help.")),
)
network = _together(
    _shared(
        "--interface", N_("Use only this interface. 127.0.0.1 stays on this machine."), "ADDRESS"
    ),
    _shared("--port", N_("Listen on this TCP port."), "N", number(int, 0, 65535)),
)
bots = _together(
    _shared(
        "--level",
        N_("random, easy, normal (default) or hard."),
        "LEVEL",
        parameters.levels,
        "levels",
    ),
    _shared("--pace", N_("Pause before a bot's move. 0 with --json."), "SECONDS", SECONDS),
)
seated = _together(_shared("--autoplay", N_("A bot plays your seat.")), bots, network)
setting_up = _together(
    click.argument("game", callback=reading(parameters.game)),
    option("--players", "N", COUNT, N_("Seats in all, bots included.")),
    option("--rules", "guide|classic", slug, N_("Pandemic: the ruleset.")),
    option("--epidemics", "N", COUNT, N_("Pandemic: epidemic cards in the deck.")),
    option("--roles", "A,B", parameters.comma_list, N_("Pandemic: one role a seat.")),
    option("--months", "N", COUNT, N_("Pay Day: 1 to 12 months, default 2.")),
    click.option("--minimum-repayment", is_flag=True, help=N_("Pay Day: loans must be paid down.")),
)
table = click.argument("table", required=False)
WHAT_A_TABLE_IS = N_(
    "A TABLE is a title, the start of an id, or host[:port]. Leave it out when there is just one."
)
wait = option("--wait", "SECONDS", SECONDS, N_("How long to look. Default 10."), default="10")
FILE = click.Path(path_type=Path, readable=False)


def seats_needed(players: range, options: Options, at_least: int) -> int:
    """The smallest table, with room too for any option that has a value for each seat."""
    per_seat = (len(value) for value in options.values() if isinstance(value, tuple))
    return max(players.start, at_least, *per_seat)


def given(options: dict[str, Option | None]) -> Options:
    """Only the game's options that were typed, in a fixed order: the game has the defaults."""
    return {
        key: value
        for key, value in sorted(options.items())
        if value is not None and value is not False
    }
