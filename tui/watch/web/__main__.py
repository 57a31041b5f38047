"""The child's side of `process.py`."""

import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import msgspec

from core.refusal import Refusal
from net.link.calling import first_of
from net.link.faults import Fault
from net.link.probe import probe
from net.listing import Address, Nearby
from net.session import Session, Setup
from net.trouble import Trouble
from tui.cli.output import Failure
from tui.cli.process import input_lines
from tui.games import GAMES
from tui.loop import run_loop
from tui.watch.tour import Tour
from tui.watch.web.broadcast import Broadcast
from tui.watch.web.process import News, WebSetup, watcher_name
from tui.words import explain

_NICENESS: Final = 10
_MOST_CALLS: Final = 8


def _tell(news: News) -> None:
    os.write(1, msgspec.json.encode(news) + b"\n")


class _Child(Broadcast):
    def __init__(self, web_setup: WebSetup, folder: Path, orders: AsyncIterator[bytes]) -> None:
        setup = Setup(GAMES, folder, watcher_name(web_setup.name), web_setup.interface, on_web=True)
        tour = Tour(setup, None, roams=False, private=web_setup.private)
        super().__init__(web_setup.settings, tour, web_setup.interface, web_setup.port, self._is_at)
        self._orders, self._interface = orders, web_setup.interface

    def on_mount(self) -> None:
        self.run_alongside(self._obey())

    def _is_at(self, url: str) -> None:
        _tell(News(url))

    def arrived(self, session: Session) -> None:
        super().arrived(session)
        _tell(News(self.outlet.url, code=session.fingerprint))

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        _tell(News(self.outlet.url, explain(refusal), refusal.reason))

    async def _obey(self) -> None:
        async for line in self._orders:
            addresses = msgspec.json.decode(line, type=list[Address])
            try:
                self.tour.send_to(await table_at(addresses, self._interface))
            except Refusal as refusal:
                self.refused(refusal)


async def table_at(addresses: Sequence[Address], interface: str | None) -> Nearby:
    """It calls again, since on a busy laptop this process can be too slow for its own call."""
    calls = 0
    while True:
        try:
            return await first_of(probe(address, interface) for address in addresses)
        except Trouble as trouble:
            calls += 1
            if trouble.reason is not Fault.NO_ANSWER or calls == _MOST_CALLS:
                raise


async def _main(folder: Path) -> None:
    lines = input_lines()
    web_setup = msgspec.json.decode(await anext(lines), type=WebSetup)
    web_setup.settings.apply()
    try:
        await _Child(web_setup, folder, lines).serve()
    except Refusal as refusal:
        _tell(News(problem=explain(refusal), reason=refusal.reason))
    except Failure as failure:
        _tell(News(problem=failure.sentence, reason=failure.reason))


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(_NICENESS)  # The player's own program comes first.
    # Its records go to a folder of its own, so it has no business among the player's keys.
    with TemporaryDirectory(prefix="roomizi-") as scratch, suppress(BrokenPipeError):
        run_loop(_main(Path(scratch)))
