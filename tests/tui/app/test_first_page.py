import asyncio
import subprocess
import sys

from tests.checkout import ROOT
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


def test_the_lobby_is_drawn_before_the_games_or_the_network_are_loaded():
    program = "import sys, tui.cli.screen, tui.app.roomizi; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, check=True)
    loaded = set(ran.stdout.decode().split())
    assert "tui.app.lobby.page" in loaded
    assert not loaded & {"core.game", "net.notices", "msgspec", "nacl", "zeroconf"}
