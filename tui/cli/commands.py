"""Every command. Each command imports what it needs, so that all start quickly."""

from pathlib import Path
from typing import Any

import click

from core.documents import nearest
from core.values import Option
from tui import __version__
from tui.cli import options, parameters
from tui.cli.call import Call
from tui.cli.help import Explained
from tui.cli.output import WrongCall
from tui.cli.parameters import number
from tui.text import N_, _
from tui.words.trouble import suggesting


class _Command(Explained):
    allow_extra_args = True

    def invoke(self, context: click.Context) -> Any:
        if context.args:
            raise WrongCall(
                _(
                    "“{word}” is one word too many. Put quotation marks around a title with spaces."
                ).format(word=context.args[0])
            )
        context.obj.settle()
        return super().invoke(context)


class _Commands(Explained, click.Group):
    command_class = _Command

    def list_commands(self, context: click.Context) -> list[str]:
        return list(self.commands)

    def get_command(self, context: click.Context, name: str) -> click.Command:
        if name not in self.commands:
            sentence = _("There is no command “{command}”.").format(command=name)
            raise WrongCall(suggesting(sentence, nearest(name, self.commands)))
        return self.commands[name]


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"max_content_width": 100},
    help=N_(
        "Play Pandemic or Pay Day with the laptops around you. With no command, opens the lobby."
    ),
    epilog=options.WHAT_A_TABLE_IS,
)
@options.seated
@options.everywhere
@click.version_option(__version__, message="roomizi %(version)s", help=N_("Show the version."))
@click.pass_context
def roomizi(context: click.Context) -> int:
    if context.invoked_subcommand:
        return 0
    from tui.cli import screen

    context.obj.settle()
    return screen.lobby(context.obj)


@roomizi.command(help=N_("Found a table of pandemic or payday."))
@options.setting_up
@options.option(
    "--bots", "N", options.COUNT, N_("Seats that this laptop fills with bots."), default="0"
)
@options.option(
    "--seats",
    "N",
    number(int, 1, 1000),
    N_("Pandemic: the pawns that this laptop's people play."),
    default="1",
)
@options.option("--title", "TEXT", parameters.name, N_("What others see in their lobby."))
@click.option("--open", is_flag=True, help=N_("Admit players without asking."))
@click.option("--private", is_flag=True, help=N_("Make watchers knock too."))
@options.seated
@options.everywhere
@click.pass_obj
def new(
    call: Call,
    /,
    game: str,
    players: int | None,
    rules_version: int | None,
    bots: int,
    seats: int,
    title: str | None,
    open: bool,
    private: bool,
    **rules: Option | None,
) -> int:
    from tui.cli.tables import entering

    chosen = options.rules_of(game, rules_version)
    plan = entering.plan(
        call,
        chosen,
        options.given(rules),
        players=players,
        seats=seats,
        bots=bots,
        title=title,
        open=open,
        private=private,
    )
    return entering.new(call, plan)


@roomizi.command(
    help=N_("Take a seat: a free one, or in mid-game a bot's."), epilog=options.WHAT_A_TABLE_IS
)
@options.table
@options.wait
@options.seated
@options.everywhere
@click.pass_obj
def join(call: Call, table: str | None, wait: float) -> int:
    from tui.cli.tables import entering

    return entering.join(call, table, wait)


@roomizi.command(help=N_("Follow a table without playing."), epilog=options.WHAT_A_TABLE_IS)
@options.table
@options.wait
@click.option("--tv", is_flag=True, help=N_("For a big screen. Goes on from table to table."))
@click.option("--web", is_flag=True, help=N_("The same, and in any browser on the network."))
@options.option(
    "--web-port", "N", number(int, 0, 65535), N_("The web page's port. Default 7667, or any.")
)
@options.network
@options.everywhere
@click.pass_obj
def watch(
    call: Call, table: str | None, wait: float, tv: bool, web: bool, web_port: int | None
) -> int:
    web = web or web_port is not None
    if tv or web:
        from tui.cli.tables import television

        television.watch(call, table, wait, web=web, port=web_port)
        return 0
    from tui.cli.tables import entering

    return entering.watch(call, table, wait)


@roomizi.command(help=N_("List the tables on the network."))
@options.option(
    "--wait", "SECONDS", options.SECONDS, N_("How long to listen. Default 2."), default="2"
)
@options.network
@options.everywhere
@click.pass_obj
def tables(call: Call, wait: float) -> None:
    from tui.network import surveys

    surveys.tables(call, wait)


@roomizi.command(
    help=N_("Return to an unfinished game, by default the latest."), epilog=options.WHAT_A_TABLE_IS
)
@options.table
@options.seated
@options.everywhere
@click.pass_obj
def resume(call: Call, table: str | None) -> int:
    from tui.cli.tables import entering

    return entering.resume(call, table)


@roomizi.command(help=N_("Check every signature, roll, proof and move, offline."))
@click.argument("record", type=options.FILE)
@options.everywhere
@click.pass_obj
def verify(call: Call, record: Path) -> None:
    from tui.cli.offline import records

    records.verify(call, record)


@roomizi.command(help=N_("Step through a game."))
@click.argument("record", type=options.FILE)
@options.everywhere
@click.pass_obj
def replay(call: Call, record: Path) -> int:
    from tui.cli.offline import records

    return records.replay(call, record)


@roomizi.command(help=N_("Chart the chance of winning through a game, with its turning points."))
@click.argument("record", type=options.FILE)
@click.option("--text", is_flag=True, help=N_("Print it, and open no screen."))
@options.everywhere
@click.pass_obj
def review(call: Call, record: Path, text: bool) -> int:
    from tui.cli.offline import reviews

    return reviews.review(call, record, text=text)


@roomizi.command(help=N_("List your finished games, newest first."))
@click.argument("search", required=False)
@options.everywhere
@click.pass_obj
def history(call: Call, search: str | None) -> None:
    from tui.league import listing

    listing.history(call, search)


@roomizi.command(help=N_("Show the ratings and the team board."))
@options.everywhere
@click.pass_obj
def league(call: Call) -> None:
    from tui.league import listing

    listing.league(call)


@roomizi.command(help=N_("Play scripted moves and draws from a position."))
@click.argument("file", type=options.FILE)
@options.everywhere
@click.pass_obj
def scenario(call: Call, file: Path) -> None:
    from tui.cli.offline import scenarios

    scenarios.scenario(call, file)


@roomizi.command(help=N_("Play bots against the rules alone."))
@options.setting_up
@options.option("--games", "N", number(int, 1, 10**7), N_("How many. Default 100."), default="100")
@options.option(
    "--seed", "N", number(int, 0, 2**63), N_("Game i uses this plus i. Default 0."), default="0"
)
@options.option("--jobs", "N", number(int, 1, 1024), N_("Processes. Default one a core."))
@click.option(
    "--rotate", is_flag=True, help=N_("Move a comma list of levels one seat on each game.")
)
@options.bots
@options.everywhere
@click.pass_obj
def simulate(
    call: Call,
    /,
    game: str,
    players: int | None,
    rules_version: int | None,
    games: int,
    seed: int,
    jobs: int | None,
    rotate: bool,
    **rules: Option | None,
) -> None:
    from tui.cli.offline import simulation

    chosen = options.rules_of(game, rules_version)
    match = simulation.arrange(chosen, players, options.given(rules), call.levels, rotate)
    simulation.simulate(call.output, match, range(seed, seed + games), jobs)


@roomizi.command(help=N_("Find out why laptops do not see each other."))
@click.argument("address", required=False)
@options.network
@options.everywhere
@click.pass_obj
def doctor(call: Call, address: str | None) -> int:
    from tui.network import surveys

    return surveys.doctor(call, address)
