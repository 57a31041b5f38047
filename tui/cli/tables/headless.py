"""A table with no screen: notices go out as JSON lines, and orders come in the same way."""

import asyncio
from collections.abc import Awaitable, Callable

from core.refusal import Refusal
from net.notices import Failed, Refused, Settled
from net.session import Session, Setup
from tui.cli.call import Call
from tui.cli.output import Failure, Output
from tui.cli.process import LINE_BYTES, input_lines, on_stop_signal
from tui.cli.tables.orders import Then, obey
from tui.cli.tables.reporting import report_notice, report_table
from tui.games import GAMES
from tui.league.at_table import membership
from tui.loop import run_loop
from tui.settings import games_folder
from tui.text import _
from tui.words import explain


def run(call: Call, begin: Callable[[Setup], Awaitable[Session]], *, watching: bool = False) -> int:
    setup = Setup(
        games=GAMES,
        folder=games_folder(),
        name=call.player_name(),
        interface=call.network(),
        port=call.port,
        autoplay=call.autoplay,
        level=call.level,
        pace=call.pace or 0.0,
        extensions=[membership(lambda: call.settings, headless=True)],
    )

    async def attend() -> None:
        headless = _Headless(await begin(setup), call.output, watching or call.autoplay)
        await headless.run()

    run_loop(attend())
    return 0


class _Headless:
    """One session, from its `table` line until the game is settled or this laptop leaves."""

    def __init__(self, session: Session, output: Output, unattended: bool) -> None:
        self._session = session
        self._output = output
        self._unattended = unattended
        self._leaving = asyncio.Event()
        self._farewell = False

    async def run(self) -> None:
        session = self._session
        telling = asyncio.create_task(self._tell())
        listening = asyncio.create_task(self._listen())
        with on_stop_signal(self._leaving.set):
            try:
                await self._leaving.wait()
            finally:
                listening.cancel()
                await session.close(self._farewell)
            # Closing ends the notices, after any that were still to be told.
            await telling
            await asyncio.wait([listening])
            if not listening.cancelled():
                listening.result()

    async def _tell(self) -> None:
        session = self._session
        try:
            report_table(self._output, session)
            async for notice in session.notices():
                match notice:
                    case Refused(refusal):
                        self._output.error(explain(refusal), refusal.reason)
                    case Failed(refusal):
                        raise refusal
                    case Settled():
                        return
                    case _:
                        report_notice(self._output, session, notice)
        finally:
            self._leaving.set()

    async def _listen(self) -> None:
        try:
            async for line in input_lines():
                if self._obey(line) is Then.LEAVE_FOR_GOOD:
                    self._farewell = True
                    return
            # A program that quits on `over` must not cut the others off from the last step.
            if self._unattended or self._session.snapshot.finished:
                await self._leaving.wait()
        finally:
            self._leaving.set()

    def _obey(self, line: bytes) -> Then:
        try:
            if len(line) > LINE_BYTES:
                sentence = _("A line can have at most {limit} bytes.").format(limit=LINE_BYTES)
                raise Failure(sentence, "line_too_long")
            if line.strip():
                return obey(line, self._session)
        except Refusal as refusal:
            self._output.error(explain(refusal), refusal.reason)
        except Failure as failure:
            self._output.error(failure.sentence, failure.reason)
        return Then.STAY
