"""Which table has the screen, as games begin, end and are left."""

import asyncio
from dataclasses import replace

import msgspec
import pytest

from net.notices import Finished
from net.trouble import Why
from tui.watch.tour import Patience, Tour, Viewer

FOR_EVER = 3600
PROMPT = Patience(0, 0, 0, 0, FOR_EVER, FOR_EVER, FOR_EVER)


class Diary(Viewer):
    is_behind = False

    def __init__(self):
        self.sessions, self.ended, self.refusals = [], [], []
        self.listed = None

    @property
    def titles(self):
        return [session.title for session in self.sessions]

    @property
    def is_in(self):
        return self.sessions and self.sessions[-1].snapshot.plan is not None

    def arrived(self, session):
        self.sessions.append(session)
        self.listed = None

    def notice(self, session, notice):
        assert session.snapshot.you is None and session.snapshot.view is None
        if isinstance(notice, Finished):
            self.ended.append(session.title)

    def between(self, tables):
        self.listed = [table.listing.title for table in tables]

    def refused(self, refusal):
        self.refusals.append(refusal.reason)


@pytest.fixture
async def touring(room):
    tasks = []

    def start(first=None, patience=PROMPT, **how):
        tour, diary = Tour(room.setup("TV"), first, patience=patience, **how), Diary()
        tour.viewers.append(diary)
        tasks.append(asyncio.create_task(tour.run()))
        return diary

    yield start
    for task in tasks:
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task


async def test_it_waits_prefers_a_game_in_play_and_moves_on_when_that_ends(room, touring):
    await room.found("Secret", private=True)
    diary = touring()
    await room.until(lambda: diary.listed == ["Secret"])
    secret, room.tables = room.tables, ()
    later = await room.found("Later", gathering=True)
    await room.until(lambda: diary.is_in)
    assert (diary.titles, later.snapshot.knocks) == (["Later"], ())

    lunch = await room.found("Lunch")
    room.tables += secret
    second = touring()
    await room.until(lambda: second.is_in)
    lunch.end_early()
    await room.until(lambda: len(second.titles) == 2)
    assert (second.titles, second.ended) == (["Lunch", "Later"], ["Lunch"])
    assert room.sessions[0].snapshot.knocks == ()


async def test_a_screen_that_is_still_playing_out_keeps_its_table(room, touring):
    lunch = await room.found("Lunch")
    behind, level = touring(), touring()
    behind.is_behind = True
    await room.until(lambda: behind.is_in and level.is_in)
    await room.found("Next")
    lunch.end_early()
    await room.until(lambda: behind.ended and level.titles == ["Lunch", "Next"] and level.is_in)
    assert behind.titles == ["Lunch"]
    behind.is_behind = False
    await room.until(lambda: behind.titles == ["Lunch", "Next"])


async def test_a_slow_table_gives_way_to_one_in_play_unless_it_was_named(room, touring):
    await room.found("Slow", gathering=True)
    hasty = replace(PROMPT, gathering=0)
    named, free = touring(room.tables[0], hasty), touring(None, hasty)
    await room.until(lambda: named.is_in and free.is_in)
    lunch = await room.found("Lunch")
    await room.until(lambda: lunch.snapshot.watchers)
    assert (named.titles, free.titles) == (["Slow"], ["Slow", "Lunch"])


async def test_a_private_table_is_knocked_at_and_its_rematch_followed_even_late(room, touring):
    ada = await room.found("Ours", private=True)
    diary = touring(room.tables[0], private=True)
    await room.until(lambda: ada.snapshot.knocks)
    assert not diary.is_in
    ada.admit(ada.snapshot.knocks[0].fingerprint)
    await room.until(lambda: diary.is_in)
    ada.end_early()
    await room.until(lambda: diary.listed is not None)

    room.sessions.append(ada := await ada.rematch())
    await room.until(lambda: ada.snapshot.knocks)
    ada.admit(ada.snapshot.knocks[0].fingerprint, welcome=False)
    await room.until(lambda: diary.refusals)
    assert (diary.sessions[1].id, diary.refusals) == (ada.id, [Why.TURNED_AWAY])


async def test_a_tour_that_anyone_may_see_shows_nothing_of_a_private_table(room, touring):
    ada = await room.found("Ours", private=True)
    diary = touring(room.tables[0])
    await room.until(lambda: ada.snapshot.knocks)
    diary.notice = lambda session, notice: diary.ended.append(session.snapshot.plan)
    ada.admit(ada.snapshot.knocks[0].fingerprint)
    await room.until(lambda: diary.listed)
    assert not any(diary.ended)


async def test_a_game_that_everyone_has_left_gives_up_the_screen(room, touring):
    paused = await room.found("Paused")
    roaming, led = touring(), touring(room.tables[0], roams=False)
    await room.until(lambda: roaming.is_in and led.is_in)
    room.tables = ()
    await paused.close()
    await room.found("Next")
    await room.until(lambda: roaming.titles == ["Paused", "Next"] and led.listed == ["Next"])
    assert led.titles == ["Paused"]


async def test_a_table_with_newer_rules_is_reported_once_and_passed_over(room, touring):
    await room.found("Newer")
    (table,) = room.tables
    listing = msgspec.structs.replace(table.listing, rules_version=99)
    room.tables = (replace(table, listing=listing),)
    diary = touring()
    await room.until(lambda: diary.listed == ["Newer"])
    assert (diary.titles, diary.refusals) == ([], [Why.WE_MUST_UPGRADE])
