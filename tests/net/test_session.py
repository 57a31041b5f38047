"""Sessions over real TLS on loopback, playing a game that `net` has never heard of."""

import asyncio
import errno
import os
import stat
import sys
from dataclasses import replace

import pytest

from net import shelf, storage
from net.audit import audit
from net.link.probe import probe
from net.notices import Failed, Knock, Moment, Plan, Prompt, RematchOffered, Settled, Started
from net.session import Session, Setup
from net.trouble import Trouble, Why
from tests.pig import Pig

GAMES = {"pig": Pig()}


@pytest.fixture
async def room(tmp_path):
    """Opens sessions, and closes them afterwards."""
    sessions = []

    class Room:
        @staticmethod
        def setup(name, **more):
            return Setup(GAMES, tmp_path / name, name, "127.0.0.1", **more)

        @staticmethod
        async def open(opening):
            sessions.append(await opening)
            return sessions[-1]

        async def pair(self, **more):
            plan = Plan("pig", "Lunch", 3, bots=1, open=True)
            founder = await self.open(Session.found(self.setup("a", **more), plan))
            table = await probe(founder.addresses[0], "127.0.0.1")
            return founder, await self.open(Session.join(self.setup("b", **more), table)), table

        async def resume(self, name, **more):
            setup = self.setup(name, **more)
            return await self.open(Session.resume(setup, shelf.unfinished(setup.folder)[0]))

    yield Room()
    await asyncio.gather(*(session.close() for session in sessions))


async def next_notice(session, kind):
    async with asyncio.timeout(60):
        async for notice in session.notices():
            if isinstance(notice, kind):
                return notice
    pytest.fail(f"no {kind.__name__}")


async def same_end(*sessions):
    for session in sessions:
        await next_notice(session, Settled)
    audits = [audit(session.record, GAMES) for session in sessions]
    assert all(found.finished and not found.unsigned for found in audits)
    assert {found.head for found in audits} == {sessions[0].snapshot.finished.head}


async def test_a_new_game_plays_over_the_real_protocol_and_leaves_only_its_record(room):
    founder, guest, table = await room.pair(autoplay=True)
    await next_notice(founder, Started)
    watcher = await room.open(Session.watch(room.setup("w"), table))
    await same_end(founder, guest, watcher)
    await guest.close()
    assert list(guest.record.parent.iterdir()) == [guest.record]
    assert shelf.unfinished(guest.record.parent) == []
    assert [game.people for game in shelf.finished(guest.record.parent)] == [("a", "b")]


async def test_a_paused_game_is_locked_while_open_and_goes_on_when_both_return(room):
    founder, guest, _ = await room.pair()
    await next_notice(guest, Started)
    assert shelf.unfinished(guest.record.parent)[0].open_elsewhere
    with pytest.raises(Trouble) as caught:
        await room.resume("b")
    assert caught.value.reason is Why.OPEN_ELSEWHERE
    if sys.platform != "win32":
        assert stat.S_IMODE(guest.record.with_suffix(".keys").stat().st_mode) == 0o600

    await asyncio.gather(founder.close(), guest.close())
    await same_end(await room.resume("b", autoplay=True), await room.resume("a", autoplay=True))


@pytest.mark.parametrize("kept", [0, 0.5, 0.99])
async def test_a_damaged_record_is_fetched_again_from_the_others(room, kept):
    founder, guest, _ = await room.pair()
    await next_notice(founder, Prompt)
    founder.play("roll")
    await next_notice(founder, Moment)
    await next_notice(guest, Started)
    await guest.close()
    os.truncate(guest.record, int(guest.record.stat().st_size * kept))
    founder.cover(True)
    await same_end(founder, await room.resume("b", autoplay=True))


async def test_with_a_full_disk_nothing_is_sent_and_nothing_is_lost(room, monkeypatch):
    def full(file, data, *, durable):
        file.write(data[:9])
        raise OSError(errno.ENOSPC, "No space left on device")

    founder, guest, _ = await room.pair()
    await next_notice(guest, Started)
    await next_notice(founder, Prompt)
    with monkeypatch.context() as patch:
        carry_out = founder._laptop._files.carry_out

        def on_a_full_disk(effect):
            patch.setattr(storage, "_write", full)
            try:
                carry_out(effect)
            finally:
                patch.undo()

        founder._laptop._files.carry_out = on_a_full_disk
        founder.play("roll")
        assert (await next_notice(founder, Failed)).refusal.reason is Why.DISK_FULL
    await founder.close()
    assert guest.snapshot.moment.step == 0
    guest.cover(True)
    await same_end(await room.resume("a", autoplay=True), guest)


async def test_a_rematch_seats_the_same_people_in_the_same_places_with_no_knock(room):
    plan = Plan("pig", "Lunch", 2)
    founder = await room.open(Session.found(room.setup("a", autoplay=True), plan))
    table = await probe(founder.addresses[0], "127.0.0.1")
    watcher = await room.open(Session.watch(room.setup("w"), table))
    guest = await room.open(Session.join(room.setup("b", autoplay=True), table))
    founder.admit((await next_notice(founder, Knock)).fingerprint)
    await same_end(founder, guest, watcher)

    again = [await room.open(guest.rematch())]
    for session in (watcher, founder):
        await next_notice(session, RematchOffered)
        again.append(await room.open(session.rematch()))
    await same_end(*again)
    assert [session.snapshot.you for session in again] == [1, None, 0]
    assert again[0].id != founder.id


async def test_two_who_ask_for_a_rematch_at_once_meet_at_one_table(room):
    founder, guest, _table = await room.pair(autoplay=True)
    await same_end(founder, guest)
    again = await asyncio.gather(room.open(guest.rematch()), room.open(founder.rematch()))
    assert again[0].id == again[1].id
    await same_end(*again)
    assert [session.snapshot.you for session in again] == [1, 0]


async def test_an_unfinished_game_can_be_deleted_but_not_while_it_is_open(room):
    setup = room.setup("a")
    alone = await room.open(Session.found(setup, Plan("pig", "Lunch", 2, bots=1)))
    (saved,) = shelf.unfinished(setup.folder)
    with pytest.raises(Trouble):
        shelf.delete(saved)
    await alone.close()
    shelf.delete(saved)
    assert list(setup.folder.iterdir()) == []


async def test_a_game_with_no_record_is_listed_after_those_with_one(room):
    setup, plan = room.setup("a"), Plan("pig", "Lunch", 2, bots=1)
    older, newer = [await room.open(Session.found(setup, plan)) for _ in range(2)]
    await asyncio.gather(older.close(), newer.close())
    storage.delete_file(newer.record)
    os.utime(newer.record.with_suffix(storage.JOURNAL_SUFFIX), (2**32, 2**32))
    assert [game.id for game in shelf.unfinished(setup.folder)] == [older.id, newer.id]


async def test_a_table_that_never_began_leaves_nothing_behind(room):
    setup, plan = room.setup("a"), Plan("pig", "Lunch", 2)
    await (await Session.found(setup, plan)).close()
    with pytest.raises(Trouble):
        await Session.found(setup, replace(plan, bots=2))
    assert list(setup.folder.iterdir()) == []
