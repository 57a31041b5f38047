"""A player's way to the web page: one entry in the table's menu."""

from collections.abc import Iterable
from functools import partial
from typing import Final

from textual.content import Content
from textual.widget import Widget
from textual.worker import Worker

from net.session import Session
from tui.app.art.shapes import beside
from tui.app.background import spawn
from tui.app.frame import Frame
from tui.app.keys import Command
from tui.app.look import colours
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.text import Canvas, lines_of
from tui.text import _, verbatim
from tui.watch.page import address_lines, qr_code
from tui.watch.web.process import WebProcess, WebSetup, watcher_name

_LEAST_WORDS_COLUMNS: Final = 24


class WebSwitch:
    """Off until it is asked for. Its owner must `stop` it on leaving the table."""

    def __init__(self, app: Frame, interface: str | None) -> None:
        self.url = self.code = ""
        self._app, self._interface = app, interface
        self._running: tuple[WebProcess, Worker[None]] | None = None
        self._dialog: _AddressDialog | None = None

    def commands(self, session: Session) -> Iterable[Command]:
        help = _("Let anyone on the network watch in a browser.")
        yield Command("", _("Show on a TV or phone"), partial(self._show, session), help)
        if self._running:
            yield Command("", _("Stop the web page"), self.stop)

    def stop(self) -> None:
        if self._running:
            (process, listening), self._running = self._running, None
            self.url = self.code = ""
            listening.cancel()
            process.stop()
        if self._dialog and not self._dialog.closed:
            self._dialog.close()

    def _show(self, session: Session) -> None:
        plan, settings = session.snapshot.plan, self._app.settings
        private = plan is None or plan.private
        if self._running is None:
            process = WebProcess(WebSetup(settings, settings.name, self._interface, None, private))
            process.follow(session.addresses)
            self._running = process, spawn(self._app, partial(self._listen, process))
        self._dialog = _AddressDialog(self, watcher_name(settings.name) if private else "")
        self._app.push_screen(self._dialog)

    async def _listen(self, process: WebProcess) -> None:
        while not (news := await process.news()).problem:
            self.url, self.code = news.url, news.code or self.code
            if self._dialog and not self._dialog.closed:
                self._dialog.redraw()
        self.stop()
        self._app.report(news.problem)


class _AddressDialog(Dialog[None]):
    def __init__(self, switch: WebSwitch, knocker: str) -> None:
        """`knocker` is the name under which the page's watcher knocks, if it must."""
        super().__init__(lambda: _("Show on a TV or phone"))
        self._switch = switch
        self._address = _Address(switch, knocker)
        self.add_class("wide")

    def body(self) -> Iterable[Widget]:
        return [self._address]

    def commands(self) -> Iterable[Command]:
        yield Command("x", _("Stop the web page"), self._switch.stop)
        yield from super().commands()


class _Address(Canvas):
    def __init__(self, switch: WebSwitch, knocker: str) -> None:
        super().__init__()
        self._switch, self._knocker = switch, knocker

    def lines(self, width: int) -> list[Content]:
        url = self._switch.url
        if not url or (self._knocker and not self._switch.code):
            return lines_of(_("Starting the web page…"), width)
        knocks = _(
            "This table is private. Close this and let “{name}” in: its code is {fingerprint}. "
            "Give the address only to friends."
        ).format(name=self._knocker, fingerprint=verbatim(self._switch.code))
        words = Content("\n\n").join(
            [
                Content(_("Scan the code, or type the address into any browser on the network.")),
                *([Content(knocks)] if self._knocker else []),
                Content.styled(
                    _("Visitors see no hidden card and can only watch. The page is not encrypted."),
                    colours().muted,
                ),
            ]
        )
        code = qr_code(url, width - _LEAST_WORDS_COLUMNS, self.app.size.height - 5)
        margin = code[0].cell_length + 2 if code else 0
        text = lines_of(words, width - margin)
        columns = [(text, width - margin), ([], 2), (code, margin - 2)] if code else [(text, width)]
        return [*beside(columns), *address_lines(url, width)]
