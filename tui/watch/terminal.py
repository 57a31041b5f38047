"""The television in a terminal.

Its web page comes from a second watcher, which it leads from table to table. A terminal's size,
colours and ways with right-to-left text are its own, and would not do for a browser.
"""

from net.session import Session
from tui.cli.output import Failure
from tui.settings import Settings
from tui.watch.app import Television
from tui.watch.page import Outlet
from tui.watch.tour import Tour
from tui.watch.web.process import WebProcess, WebSetup


class _Leader(Television):
    def __init__(self, settings: Settings, tour: Tour, page: WebProcess, url: str) -> None:
        super().__init__(settings, tour, Outlet(browser=False, url=url))
        self._web = page

    def on_mount(self) -> None:
        self.run_alongside(self._follow_the_address())

    def arrived(self, session: Session) -> None:
        super().arrived(session)
        if not session.is_rematch:
            self._web.follow(session.addresses)

    async def _follow_the_address(self) -> None:
        while True:
            self.set_url(await _address(self._web))


async def _address(page: WebProcess) -> str:
    news = await page.news()
    if not news.url:
        raise Failure(news.problem, news.reason)
    return news.url


async def show(settings: Settings, tour: Tour, web: WebSetup | None) -> None:
    """Until the person quits."""
    if web is None:
        await Television(settings, tour, Outlet(browser=False)).show()
        return
    page = WebProcess(web)
    try:
        await _Leader(settings, tour, page, await _address(page)).show()
    finally:
        page.stop()
