"""Make the README's pictures in docs/pictures, from the real app.

Everything stays on this machine: the lobby lists tables that this script founds on the loopback
interface, and the games are played against bots from fixed seeds.
"""

import asyncio
import html
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Final

from textual.pilot import Pilot

from core.catalogue import GAMES
from core.game import Options
from net.notices import Plan, Player
from net.session import Session, Setup
from tui.app.frame import Frame
from tui.app.openings import Laptop, Lobby
from tui.app.roomizi import Roomizi
from tui.app.table.local import LocalTable
from tui.app.table.play import PlayPage
from tui.settings import Settings
from tui.text.terminal import Reorder

FOLDER: Final = Path(__file__).parent.parent / "docs" / "pictures"
LOOPBACK: Final = "127.0.0.1"
SETTINGS: Final = Settings("Player 1", "en", Reorder.APP, animation=False, bell=False)
BRAILLE_RUN: Final = re.compile(
    r'x="([\d.]+)" (y="[\d.]+") textLength="([\d.]+)"([^>]*)>([^<]*[\u2800-\u28ff][^<]*)'
)


def on_the_grid(run: re.Match[str]) -> str:
    """The map's dots often come from a font of another width, so each gets its own place."""
    left, y, length, rest, text = run.groups()
    cells = len(html.unescape(text))
    places = (f"{float(left) + cell * float(length) / cells:g}" for cell in range(cells))
    return f'x="{" ".join(places)}" {y}{rest}>{text}'


def save(app: Frame, name: str) -> None:
    svg = app.export_screenshot(title="roomizi", simplify=True)
    # Without its web fonts the picture loads nothing, and a terminal font stands in.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code, monospace", "Menlo, 'DejaVu Sans Mono', Consolas, monospace")
    svg = BRAILLE_RUN.sub(on_the_grid, svg)
    (FOLDER / f"{name}.svg").write_text(svg, encoding="utf-8")
    print(FOLDER / f"{name}.svg")


async def until(pilot: Pilot[None], holds: Callable[[], object]) -> None:
    async with asyncio.timeout(30):
        while not holds():
            await pilot.pause(0.1)
    await pilot.pause(0.2)


async def lobby(home: Path) -> None:
    tables = {
        "Player 2": Plan("pandemic", "Lunch break", players=4),
        "Player 3": Plan("payday", "Third floor", players=3, bots=1),
    }
    async with AsyncExitStack() as stack:
        for name, plan in tables.items():
            session = await Session.found(Setup(GAMES, home / name, name, LOOPBACK), plan)
            stack.push_async_callback(session.close)
        app = Roomizi(Lobby(), SETTINGS, Laptop(LOOPBACK))
        async with app.run_test(size=(100, 30)) as pilot:
            await until(pilot, lambda: "Lunch" in (s := app.export_screenshot()) and "Third" in s)
            save(app, "lobby")


async def game(name: str, options: Options, seed: int, moves: int, size: tuple[int, int]) -> None:
    rules = GAMES[name]
    players = [Player(SETTINGS.name, False, ""), *[Player("", True, "")] * 2]
    table = LocalTable(rules, rules.start(3, rules.settle(3, options)), players, 0, seed)
    table.run_on()
    while (prompt := table.snapshot.prompt) and (len(table.moves) < moves or prompt.window):
        advice = await table.hint()
        assert advice is not None
        table.play(advice.move)
    app = Frame(SETTINGS)
    async with app.run_test(size=size) as pilot:
        page = PlayPage(table)
        await app.push_screen(page)
        await pilot.press("h")
        await until(pilot, lambda: page.board.sight.hint)
        save(app, name)


async def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    SETTINGS.apply()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROOMIZI_HOME"] = home
        await lobby(Path(home))
        await game("pandemic", {}, seed=3, moves=17, size=(120, 40))
        await game("payday", {"months": 3}, seed=3, moves=24, size=(120, 30))


if __name__ == "__main__":
    asyncio.run(main())
