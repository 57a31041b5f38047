import asyncio

from tests.tui.app.laptops import office
from tui.app.widgets.dialog import Progress


async def test_the_lobby_loads_even_if_the_first_page_closes_before_it_is_drawn(monkeypatch):
    """As it can with eager tasks. Textual leaves what waits for a frame with the top page."""
    monkeypatch.setattr(Progress, "_invoke_and_clear_callbacks", lambda page: asyncio.sleep(0))
    async with office() as room:
        sara = await room.found(bots=1)
        await sara.until(lambda: sara.table.prompt)
        await sara.press("q", "enter")
        await sara.until("Unfinished games")
