"""The ending on the screen, where it takes the board's place."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from textual.content import Content
from textual.widget import Widget

from tui.app.clipboard import copied_remark, copy
from tui.app.keys import Command, Key
from tui.app.table.ending.account import Account
from tui.app.table.ending.layout import lay_out
from tui.app.widgets.reader import Reader
from tui.text import _
from tui.words.table import short_names

if TYPE_CHECKING:
    from tui.app.table.page import BoardPage


class EndingPanel(Reader):
    DEFAULT_CSS = "EndingPanel { width: 1fr; height: 1fr; }"

    def __init__(self, lines: Callable[[int, int], list[Content]]) -> None:
        super().__init__()
        self._laid_out = lines

    def all_lines(self, width: int) -> list[Content]:
        return self._laid_out(width, self.size.height)

    def on_resize(self) -> None:
        self.redraw()


class Ending:
    """Nothing is mounted until a game has ended."""

    def __init__(self, page: "BoardPage") -> None:
        self.account: Account | None = None
        self.is_open = False
        self._page, self._board = page, page.board
        self._panel = EndingPanel(self._lines)

    def tell(self, account: Account | None) -> None:
        """Open with this account, or with None give the board back."""
        self.account = account
        self._open(account is not None)

    def redraw(self) -> None:
        if self.is_open:
            self._panel.redraw()

    def commands(self) -> Iterator[Command]:
        if self.account is None:
            return
        if self.is_open:
            yield Command("c", _("Copy"), self._copy, _("Copy a few lines for the office chat."))
            yield Command("tab", _("Board"), lambda: self._open(False), _("See the final board."))
        else:
            yield Command("tab", _("Story"), lambda: self._open(True), _("See how the game went."))

    def press(self, key: Key) -> bool:
        return self._panel.press(key)

    def _open(self, opened: bool) -> None:
        if (
            opened
            and self._panel.parent is None
            and isinstance(stage := self._board.parent, Widget)
        ):
            stage.mount(self._panel, after=self._board)
        self.is_open = self._panel.display = opened
        self._board.display = not opened
        self.redraw()
        self._page.update_edges()

    def _lines(self, width: int, height: int) -> list[Content]:
        if (account := self.account) is None:
            return []
        trophies = self._board.trophies(account.history, short_names(account.names))
        return lay_out(account, self._page.ending_lines(), width, height, trophies)

    def _copy(self) -> None:
        if self.account:
            copy(self._page, self.account.for_the_chat(), lambda: self._page.tell(copied_remark))
