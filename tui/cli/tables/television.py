"""`watch --tv` and `watch --web`: settle the first table, and choose where the picture goes."""

import asyncio
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final

from core.refusal import Refusal
from net.link.faults import Fault
from net.listing import Nearby
from net.notices import Notice
from net.record.opening import game_named
from net.session import Session, Setup
from tui.app import terminal_prepared
from tui.cli import screen
from tui.cli.call import Call
from tui.cli.output import Failure, Output, is_terminal
from tui.cli.process import on_stop_signal
from tui.cli.tables import finding
from tui.cli.tables.reporting import report_notice, report_table
from tui.games import GAMES
from tui.loop import run_loop
from tui.settings import games_folder
from tui.text import _
from tui.watch.qr import qr_rows
from tui.watch.tour import Patience, Tour, Viewer
from tui.watch.web.process import WebSetup, watcher_name
from tui.words import explain

_GLANCE_SECONDS: Final = 1.5
_UNSEEN: Final = Patience(before_rematch=0, ending=0)
"""With no screen, there is no ending to look at."""


def watch(call: Call, typed: str | None, wait: float, *, web: bool, port: int | None) -> None:
    if not (web or call.json):
        screen.require_terminal()
    first = _first_table(call, typed, wait)
    setup = Setup(GAMES, games_folder(), call.player_name(), call.network())
    private = first is not None and first.listing.private
    if not call.json and is_terminal(sys.stdin) and is_terminal(sys.stdout):
        web_setup = (
            WebSetup(call.settings, setup.name, setup.interface, port, private) if web else None
        )
        with terminal_prepared():
            from tui.watch.terminal import show

            run_loop(show(call.settings, Tour(setup, first, private=private), web_setup))
    elif web:
        from tui.watch.web.broadcast import Broadcast

        setup = replace(setup, name=watcher_name(setup.name), on_web=True)
        tour = Tour(setup, first, private=private)
        tour.viewers.append(Reporter(call.output))
        announce = partial(_announce, call.output)
        run_loop(Broadcast(call.settings, tour, setup.interface, port, announce).serve())
    else:
        tour = Tour(setup, first, private=private, patience=_UNSEEN)
        tour.viewers.append(Reporter(call.output))
        run_loop(_until_stopped(tour))


def _first_table(call: Call, typed: str | None, wait: float) -> Nearby | None:
    """The one named, or else the only one, which may be private. None leaves it to the tour."""
    if typed is None:
        try:
            return run_loop(finding.find(None, call.network(), min(wait, _GLANCE_SECONDS)))
        except (Failure, Refusal) as failure:
            if failure.reason is Fault.NO_SUCH_INTERFACE:
                raise
            return None
    table = run_loop(finding.find(typed, call.network(), wait))
    game_named(table.listing.game, table.listing.rules_version, GAMES)
    return table


async def _until_stopped(tour: Tour) -> None:
    touring = asyncio.create_task(tour.run())
    with on_stop_signal(touring.cancel), suppress(asyncio.CancelledError):
        await touring


def _announce(output: Output, url: str) -> None:
    sentence = _("Open this in any browser on the network:")
    output.tell({"type": "web", "url": url}, sentence, url, *qr_rows(url))


class Reporter(Viewer):
    """The lines of `watch --json`, for one table after another."""

    def __init__(self, output: Output) -> None:
        self._output = output

    def arrived(self, session: Session) -> None:
        report_table(self._output, session)

    def notice(self, session: Session, notice: Notice) -> None:
        report_notice(self._output, session, notice)

    def refused(self, refusal: Refusal) -> None:
        self._output.error(explain(refusal), refusal.reason)
