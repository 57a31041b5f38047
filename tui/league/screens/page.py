"""What the pages of the history and the league have in common."""

from collections.abc import Iterable

from tui.app.keys import Command
from tui.app.launcher import Launcher
from tui.app.palette import palette_command
from tui.app.widgets.page import Page
from tui.text import _


class ListPage(Page):
    DEFAULT_CSS = """
    ListPage { align-horizontal: center; }
    ListPage #column { max-width: 120; padding: 1 1 0 1; }
    ListPage .detail { height: 4; margin: 0 2; border-top: solid $line; }
    ListPage .warning { margin: 0 2; }
    """

    def __init__(self, launcher: Launcher) -> None:
        super().__init__()
        self.launcher = launcher

    def commands(self) -> Iterable[Command]:
        yield Command("escape", _("Back"), self.close, pinned=True)
        yield Command("q", _("Back"), self.close, footer=False)
        yield palette_command(self)
