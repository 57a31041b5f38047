"""Finding one table's laptops, for a peer that has lost them."""

from collections.abc import Callable

from net.keys import TableId
from net.link.discovery.advertisements import merged
from net.link.discovery.browser import Browser
from net.listing import Address


class Scout(Browser):
    """Keeps up with where one table's laptops say that they are."""

    def __init__(
        self, interface: str | None, table_id: TableId, news: Callable[[], None] = lambda: None
    ) -> None:
        """`news` is called when one of them comes or goes, and when this laptop wakes or roams."""
        super().__init__(interface, only=table_id)
        self._news = news

    @property
    def addresses(self) -> tuple[Address, ...]:
        """Unchecked hints."""
        return merged(list(self.hints))

    async def _open(self) -> None:
        await super()._open()
        self._news()

    def _noticed(self, table: TableId) -> None:
        self._news()
