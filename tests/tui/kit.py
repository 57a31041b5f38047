"""Driving the screens as a person does, and reading them as text.

To look at a board in a terminal: `python -m tests.tui.kit GAME [lesson | PLAYERS [SEED]]`.
"""

import asyncio
import sys
from contextlib import asynccontextmanager
from unittest import mock

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from core.catalogue import GAMES
from net.notices import Player
from tui.app.frame import Frame
from tui.app.table.lesson import LessonPage
from tui.app.table.local import LocalTable
from tui.app.table.play import PlayPage
from tui.app.widgets.page import Page
from tui.pandemic.team import bots
from tui.settings import Settings, load

CALM = Settings(name="Sara", language="en", reorder="app", animation=False)


class Person:
    """Someone at an app that is running."""

    def __init__(self, app):
        self.app = app

    @property
    def page(self):
        """The page or dialog on top."""
        return self.app.pages[-1]

    def send(self, key):
        character = " " if key == "space" else key if len(key) == 1 else None
        name = _character_to_key(key) if len(key) == 1 else key
        self.app.post_message(events.Key(name, character))

    async def press(self, *keys):
        """Press keys in a burst, as `a`, `?`, `enter` or `ctrl+p`."""
        for key in keys:
            self.send(key)
        await self.settle()

    async def type(self, text):
        await self.press(*("space" if key == " " else key for key in text))

    async def click_at(self, x, y):
        self.lines()
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()

    async def click(self, text, times=1, which=-1):
        """Click on a place where this text is shown: unless told, the last."""
        found = [(line.rindex(text), y) for y, line in enumerate(self.lines()) if text in line]
        assert found, f"{text!r} is not on the screen:\n{self.text()}"
        for _ in range(times):
            await self.click_at(*found[which])

    async def resize(self, width, height):
        size = Size(width, height)
        self.app.post_message(events.Resize(size, size))
        await self.settle()
        self.app._check_resize()
        await self.settle()

    async def settle(self):
        """Let every message be handled, and the layout be done, without waiting for a frame."""
        calm = 0
        for _ in range(10_000):
            await asyncio.sleep(0)
            if self.app._exception:
                raise self.app._exception
            nodes = [self.app, *self.app._registry]
            busy = any(
                node.message_queue_size or (node.is_running and not node.is_mounted)
                for node in nodes
                if node is not self.app
            )
            calm = 0 if busy or self.app.message_queue_size else calm + 1
            for screen in self.app.screen_stack if calm == 4 else ():
                if screen._layout_required:
                    screen._on_timer_update()
            if calm >= 8 or not self.app.is_running:
                return

    async def until(self, condition, seconds=30):
        """Wait for a function to hold, or for a text to be on the screen."""
        holds = (lambda: condition in self.text()) if isinstance(condition, str) else condition
        for _ in range(seconds * 200):
            await self.settle()
            if holds():
                return
            await asyncio.sleep(0.005)
        raise AssertionError(f"still waiting for {condition!r}:\n{self.text()}")

    def lines(self):
        with self.app._context():
            screen = self.app.screen
            screen._refresh_layout(self.app.size)
            update = screen._compositor.render_update(
                full=True, screen_stack=self.app._background_screens
            )
        return ["".join(strip.text for strip in strips) for strips in update.strips]

    def text(self):
        return "\n".join(line.rstrip() for line in self.lines())


class Seated(Person):
    """Someone at a table on this laptop alone."""

    def __init__(self, app, stage):
        super().__init__(app)
        self.stage = stage
        self.table = stage.table
        self.board = stage.board

    @property
    def state(self):
        return self.table.state

    async def settle(self):
        """And let the bots say what they are after, so that no test depends on how soon they do."""
        await super().settle()
        while thinking := [w for w in self.app.workers if w.group == "aims" and not w.is_finished]:
            await asyncio.gather(*(worker.wait() for worker in thinking), return_exceptions=True)
            await super().settle()


@asynccontextmanager
async def running(app, size=(80, 24)):
    """No key is ever "on its way" here, so the pages' guard against that is off."""
    guard, Page.GUARD_SECONDS = Page.GUARD_SECONDS, 0
    app.settings.apply()
    try:
        async with app.run_test(size=size):
            person = Person(app)
            await person.settle()
            yield person
    finally:
        Page.GUARD_SECONDS = guard
        CALM.apply()


class OnePage(Frame):
    def __init__(self, settings, make_page):
        super().__init__(settings)
        self._make_page = make_page

    def on_mount(self):
        self.push_screen(self._make_page())


def local_page(game, players=2, options=None, scenario=None, seed=1, you=0):
    rules = GAMES[game]
    people = [Player("Sara" if seat == you else "", seat != you, "") for seat in range(players)]
    if scenario:
        scene = rules.stage({"game": game, **scenario})
        local = LocalTable(rules, scene.state, people, you, seed)
        local.stage(scene)
    else:
        state = rules.start(players, rules.settle(players, options or {}))
        local = LocalTable(rules, state, people, you, seed)
    local.run_on()
    page = PlayPage(local)
    local.listener = page.notice
    return page


def table(game, *, size=(80, 24), settings=CALM, **setting):
    """A game against bots, which move at once. With a `scenario`, give its number of `players`."""
    return _seated(OnePage(settings, lambda: local_page(game, **setting)), size)


def lesson(game, *, size=(80, 24), settings=CALM):
    return _seated(OnePage(settings, lambda: LessonPage(game, "Sara")), size)


@asynccontextmanager
async def _seated(app, size):
    with mock.patch.object(bots, "_SETTLING_SECONDS", 0):
        async with running(app, size) as person:
            seated = Seated(app, person.page)
            await seated.settle()
            yield seated


if __name__ == "__main__":
    game, *rest = sys.argv[1:]
    settings = load()
    settings.apply()
    if rest == ["lesson"]:
        OnePage(settings, lambda: LessonPage(game, "Sara")).run()
    else:
        numbers = dict(zip(("players", "seed"), map(int, rest), strict=False))
        OnePage(settings, lambda: local_page(game, **numbers)).run()
