"""The big screen, in a terminal."""

from contextlib import asynccontextmanager
from dataclasses import replace
from unittest import mock

import pytest

from net.notices import Manner
from net.session import Session
from tests.tui.kit import CALM, running
from tui.app.board import board_for
from tui.watch.app import Television
from tui.watch.game_page import GamePage
from tui.watch.large import in_blocks
from tui.watch.page import Outlet
from tui.watch.qr import qr_rows
from tui.watch.tour import Patience, Tour

URL = "http://10.0.0.7:7667/"


@asynccontextmanager
async def television(room, size=(160, 45), patience=None, private=None, **settings):
    tour = Tour(room.setup("TV"), private, patience=patience, private=bool(private))
    app = Television(replace(CALM, **settings), tour, Outlet(browser=False, url=URL))
    async with running(app, size) as viewer:
        yield viewer


def shows_large(viewer, words):
    rows = [line.plain.strip() for line in in_blocks(words, "#ffffff", 400, 3)]
    return all(row in viewer.text() for row in rows)


async def test_from_an_empty_office_through_a_game_and_back(room):
    async with television(room, patience=Patience(lone_ending=0)) as viewer:
        await viewer.until("To start a table")
        assert URL in viewer.text() and all(row in viewer.text() for row in qr_rows(URL))

        ada = await room.found("[b]Lunch[/]", gathering=True)
        await viewer.until(f"roomizi join {ada.addresses[0]}")
        assert "Pandemic · Ada · 1 seat free" in viewer.text()

        ada.rearrange(replace(ada.snapshot.plan, players=2))
        drive = await room.drive_for(ada)
        await viewer.until(lambda: shows_large(viewer, "Ada is playing"))
        assert "[b]Lunch[/] · Pandemic" in viewer.text()
        assert "Chance of winning" in viewer.text()
        assert shows_large(viewer, "0/4") and not shows_large(viewer, "Ada begins a turn.")
        assert "Ada begins a turn." in viewer.text() and "Any city" not in viewer.text()
        ada.say(f"{ada.snapshot.you}: {drive}", Manner.SUGGEST)
        await viewer.until("Ada suggests")
        await viewer.press("enter", "h", ":", "?")
        assert isinstance(viewer.page, GamePage)

        ada.end_early()
        await viewer.until(lambda: "To start a table" in viewer.text())
        assert "ended early" in viewer.text()


async def test_a_screen_that_knocks_shows_the_code_that_the_players_are_asked_about(room):
    ada = await room.found("Ours", private=True)
    async with television(room, private=room.tables[0]) as viewer:
        await viewer.until(lambda: ada.snapshot.knocks)
        await viewer.until(f"code is {ada.snapshot.knocks[0].fingerprint}")


@pytest.mark.parametrize("game", ["pandemic", "payday"])
@pytest.mark.parametrize("language", ["en", "fa"])
async def test_the_board_keeps_its_room_at_every_size(room, game, language):
    ada = await room.found("Lunch", game)
    async with television(room, language=language) as viewer:
        await viewer.until(lambda: ada.snapshot.prompt and isinstance(viewer.page, GamePage))
        for size, least in {
            (80, 24): (80, 19),
            (120, 30): (80, 19),
            (160, 42): (120, 34),
            (240, 67): (200, 55),
            (9, 3): (0, 0),
        }.items():
            await viewer.resize(*size)
            text, board = viewer.text(), viewer.page.board.size
            assert board.width >= least[0] and board.height >= least[1], size
            assert URL in text or size == (9, 3)


async def test_what_is_being_played_out_gives_way_to_a_persons_next_move(room, monkeypatch):
    monkeypatch.setattr(board_for("pandemic"), "play_out", lambda *_: iter([3600.0]))
    ada = await room.found("Lunch")
    await room.drive_for(ada)
    async with television(room, animation=True) as viewer:
        await viewer.until(lambda: ada.snapshot.prompt and isinstance(viewer.page, GamePage))
        for _ in range(2):
            prompt, step = ada.snapshot.prompt, ada.snapshot.moment.step
            ada.play(await room.drive_for(ada))
            await viewer.until(lambda: ada.snapshot.prompt not in (None, prompt))  # noqa: B023
        playback = viewer.page.playback
        await viewer.until(lambda: playback.showing and playback.showing[0].step == step + 1)


async def test_a_laptop_that_is_missed_goes_by_its_person_and_not_its_bots(room):
    ada = await room.found("Lunch")
    async with television(room) as viewer:
        await viewer.until(lambda: ada.snapshot.prompt and isinstance(viewer.page, GamePage))
        missed = replace(viewer.page.table.snapshot, waiting=(0, 1))
        with mock.patch.object(Session, "snapshot", missed):
            viewer.page.update_edges()
            await viewer.settle()
            assert shows_large(viewer, "Waiting for Ada.")
