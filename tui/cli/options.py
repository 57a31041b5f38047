"""The options that several commands take."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, TypeVar

import click

from core.documents import slug
from core.values import Option, Options
from tui.cli import parameters
from tui.cli.output import WrongCall
from tui.cli.parameters import number, one_of, reading
from tui.games import GAMES, REGISTER, Flag, Takes
from tui.text import LANGUAGES, N_, _, listed

if TYPE_CHECKING:
    from core.game import Game

CommandT = TypeVar("CommandT", bound=Callable[..., Any])

COUNT = number(int, 0, 1000)
SECONDS = number(float, 0, 86400)
_READERS: Final[Mapping[Takes, Callable[[str], object]]] = {
    Takes.NAME: slug,
    Takes.NAMES: parameters.comma_list,
    Takes.COUNT: COUNT,
    Takes.SEAT: COUNT,
}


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


def _game_option(flag: Flag) -> Any:
    if flag.takes is Takes.NOTHING:
        return click.option(flag.name, is_flag=True, help=flag.help)
    return option(flag.name, flag.metavar, _READERS[flag.takes], flag.help)


setting_up = _together(
    click.argument("game", callback=reading(lambda typed: one_of(typed, REGISTER))),
    option("--players", "N", COUNT, N_("Seats in all, bots included.")),
    option("--rules-version", "N", COUNT, N_("Which version of the rules. Default the newest.")),
    *(_game_option(flag) for game in REGISTER.values() for flag in game.flags),
)
table = click.argument("table", required=False)
WHAT_A_TABLE_IS = N_(
    "A TABLE is a title, the start of an id, or host[:port]. Leave it out when there is just one."
)
wait = option("--wait", "SECONDS", SECONDS, N_("How long to look. Default 10."), default="10")
FILE = click.Path(path_type=Path, readable=False)


def rules_of(game: str, version: int | None) -> "Game[Any]":
    """The game under that version of its rules, or else under the newest."""
    versions = GAMES[game].versions
    if version is not None and version not in versions:
        sentence = _("There is no version {version} of these rules here, only {known}.")
        known = listed([str(each) for each in sorted(versions)])
        raise WrongCall(sentence.format(version=version, known=known))
    return GAMES[game] if version is None else versions[version]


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
