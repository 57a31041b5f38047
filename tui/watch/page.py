"""What the television's two pages share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from textual.content import Content
from textual.geometry import Region

from tui.app.art.shapes import centre, centred
from tui.app.keys import Command
from tui.app.look import Depth, colours, depth
from tui.app.widgets.page import Page
from tui.app.widgets.text import Canvas
from tui.text import _
from tui.text.terminal import terminal
from tui.watch.large import Lettering
from tui.watch.qr import qr_rows


@dataclass(slots=True)
class Outlet:
    """Where the picture goes."""

    browser: bool
    """Whether it is drawn for the web, and so has no keys."""
    url: str = ""
    """Of the web page, if there is one."""

    @property
    def headlines(self) -> Lettering:
        return Lettering.MAGNIFIED if self.browser else Lettering.BLOCKS

    @property
    def sentences(self) -> Lettering:
        """For whatever needs its small letters, such as a command."""
        return Lettering.MAGNIFIED if self.browser else Lettering.ORDINARY


class TelevisionPage(Page):
    def commands(self) -> Iterable[Command]:
        yield Command("q", _("Quit"), self.app.exit, pinned=True)

    def panes(self) -> list[Region]:
        """The parts that an upright phone shows one under another."""
        panes = (*self.query("#main"), *self.query(".pane"))
        return [pane.region for pane in panes if pane.region]


class Address(Canvas):
    """The web page's, under its QR code if there is room."""

    def __init__(self, outlet: Outlet, rows: Callable[[], int]) -> None:
        super().__init__()
        self._outlet, self._rows = outlet, rows

    def lines(self, width: int) -> list[Content]:
        url = self._outlet.url
        if not url:
            return []
        caption = centred(Content.styled(_("Watch on your phone"), colours().muted), width)
        address = address_lines(url, width)
        code = qr_code(url, width, self._rows() - len(caption) - len(address))
        return [*caption, *(centre(line, width) for line in code), *address]


def address_lines(url: str, width: int) -> list[Content]:
    """The same in every language, and broken anywhere, since it has no spaces."""
    parts = (url[start : start + width] for start in range(0, len(url), width))
    return [centre(Content.styled(part, "bold"), width) for part in parts]


def qr_code(url: str, most_columns: int, most_rows: int) -> list[Content]:
    """Black on white in any theme. Nothing if there is no room, or no blocks to draw it with."""
    rows = qr_rows(url)
    if terminal().ascii or len(rows[0]) > most_columns or len(rows) > most_rows:
        return []
    style = "#ffffff on #000000" if depth() > Depth.NONE else ""
    return [Content.styled(row, style) for row in rows]
