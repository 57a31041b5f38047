"""The top line of a page."""

from collections.abc import Callable

from textual.content import Content

from tui.app.widgets.text import Canvas, Words, content, row


class Banner(Canvas):
    """A headline, and at the far end as much of an aside as there is room for."""

    DEFAULT_CSS = """
    Banner { dock: top; height: 1; padding: 0 1; background: $panel; }
    Banner.calling { background: $accent; color: $background; }
    Banner.what-if { background: $warning; color: $background; }
    """

    def __init__(self, headline: Callable[[], Words], aside: Callable[[int], Words]) -> None:
        super().__init__()
        self._headline = headline
        self._aside = aside

    def lines(self, width: int) -> list[Content]:
        headline = content(self._headline()).stylize_before("bold")
        room = width - headline.cell_length - 2
        aside = content(self._aside(room))
        far = aside.cell_length if aside.cell_length <= room else 0
        return [row([(headline, width - far), (aside, far)])]
