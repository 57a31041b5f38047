"""The league's part in real sessions, over TLS on loopback."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from msgspec.structs import replace

from net.league.introductions import MOST
from net.league.sharing.meeting import Meeting, Membership
from net.league.sharing.messages import EXTRA, Introduce
from net.league.store import inbox
from net.link.probe import probe
from net.notices import Plan
from net.session import Session, Setup
from net.trouble import Why
from net.wire import encode
from tests.net.league.kit import archive_in, become, caught_up, person, played
from tests.simulator.office import GAMES

HERE = "127.0.0.1"


async def until(condition):
    async with asyncio.timeout(90):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class Room:
    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack

    def archive(self, who):
        return archive_in(self._folder / who)

    def has_played(self, who, game, *people):
        game.keep(self.archive(who), *people, place=people.index(who))
        caught_up(self.archive(who), who)

    def knows(self, who):
        return caught_up(self.archive(who), who).league.by_head.keys()

    def setup(self, who, name=None, **how):
        key_file, archive = self._folder / who / "person.key", self.archive(who)
        if not key_file.exists():
            become(who, key_file)
        extensions = (Membership(archive, key_file, linger=60, **how),)
        return Setup(GAMES, archive.own, name or who, HERE, extensions=extensions)

    async def _open(self, opening):
        session = await opening
        self._stack.push_async_callback(session.close)
        return session

    async def found(self, who, players=2, open=True, **how):
        plan = Plan("pig", "Lunch", players, open=open)
        session = await self._open(Session.found(self.setup(who, **how), plan))
        await until(lambda: session.attachments[EXTRA].league)
        return session

    async def join(self, founder, who, enter=Session.join, **how):
        table = await probe(founder.addresses[0], HERE)
        return await self._open(enter(self.setup(who, **how), table))


@pytest.fixture
async def room(tmp_path):
    async with AsyncExitStack() as stack:
        yield Room(tmp_path, stack)


async def play_out(*players):
    await until(lambda: all(each.snapshot.moment for each in players))
    for each in players:
        each.cover(True)
    await until(lambda: all(each.attachments[EXTRA].before for each in players))
    await asyncio.gather(*(each.close() for each in players))
    return players[0].snapshot.finished.head


async def test_players_pool_their_games_and_a_watcher_gets_nothing(room):
    room.has_played("sara", played(1), "sara", "nima")
    room.has_played("sara", played(2, private=True), "sara", "nima")
    room.has_played("reza", played(3), "lale", "reza")
    sara = await room.found("sara")
    tv = await room.join(sara, "tv", Session.watch)
    await until(lambda: tv.snapshot.plan)
    reza = await room.join(sara, "reza")
    await until(lambda: tv.snapshot.moment)
    head = await play_out(sara, reza)

    assert room.knows("reza") == {head, played(1).head, played(3).head}
    assert room.knows("sara") == {*room.knows("reza"), played(2, private=True).head}
    assert room.knows("tv") <= {head} and not list(room.archive("tv").own.glob("*.people"))
    assert person("reza") in sara.attachments[EXTRA].league.people.colleagues


async def test_whoever_turns_sharing_off_gives_and_gets_nothing_and_their_game_stays_put(room):
    room.has_played("sara", played(1), "sara", "nima")
    room.has_played("reza", played(3), "lale", "reza")
    sara = await room.found("sara")
    head = await play_out(sara, await room.join(sara, "reza", shares=lambda: False))
    assert room.knows("sara") == {head, played(1).head}
    assert room.knows("reza") == {head, played(3).head}
    league = sara.attachments[EXTRA].league
    assert league.counts(league.by_head[head]) and not league.by_head[head].travels


@pytest.mark.parametrize(
    "how", [{}, {"admits_colleagues": True, "hidden": lambda: [person("reza")]}]
)
async def test_a_colleague_knocks_at_an_ordinary_door_or_if_hidden(room, how):
    room.has_played("sara", played(1), "sara", "reza")
    sara = await room.found("sara", open=False, **how)
    reza = await room.join(sara, "reza")
    await until(lambda: sara.attachments[EXTRA].person_with(reza.fingerprint))
    await until(lambda: sara.snapshot.knocks)
    assert reza.snapshot.plan is None


async def test_a_door_for_colleagues_admits_them_and_not_a_namesake(room):
    room.has_played("sara", played(1), "sara", "reza")
    sara = await room.found("sara", players=3, open=False, admits_colleagues=True)
    impostor = await room.join(sara, "mallory", name="reza")
    reza = await room.join(sara, "reza")
    await until(lambda: reza.snapshot.plan and sara.snapshot.knocks)
    assert [knock.fingerprint for knock in sara.snapshot.knocks] == [impostor.fingerprint]


async def test_a_forged_record_and_bad_messages_change_nothing_and_accuse_no_one(room, monkeypatch):
    room.has_played("reza", played(1), "reza", "nima")
    room.has_played("reza", played(3), "lale", "reza")
    sound, ports = inbox.parcel_of, {}

    def parcel_of(archive, game, **how):
        parcel = sound(archive, game, **how)
        return parcel.replace(b"Lunch", b"Lynch") if game.summary.head == played(1).head else parcel

    def attach(membership, port):
        ports[port.name] = port
        return Meeting(membership, port)

    monkeypatch.setattr(inbox, "parcel_of", parcel_of)
    monkeypatch.setattr(Membership, "attach", attach)
    sara = await room.found("sara")
    reza = await room.join(sara, "reza")
    await until(lambda: sara.snapshot.moment and reza.snapshot.moment)
    replayed = played(1).introduction(1, "nima")
    forged = replace(replayed, table=ports["reza"].table, key=ports["reza"].key, name="reza")
    whole, oversized = (encode(Introduce((forged, replayed) * n)) for n in (1, MOST))
    for data in (whole, whole[:-1], oversized, b"", b"\xc1" * 32_000):
        ports["reza"].send(ports["sara"].key, data)
    head = await play_out(sara, reza)

    assert room.knows("sara") == {head, played(3).head} and not sara.snapshot.cheats
    league = caught_up(room.archive("sara")).league
    assert league.by_head[head].people == ((person("sara"),), (person("reza"),))
    assert league.counts(league.by_head[head]) and person("nima") not in league.people.names


async def test_a_laptop_with_a_damaged_key_plays_unrated(room, tmp_path):
    (tmp_path / "reza").mkdir()
    (tmp_path / "reza" / "person.key").write_text("spilt tea")
    sara = await room.found("sara")
    reza = await room.join(sara, "reza")
    await play_out(sara, reza)
    assert reza.attachments[EXTRA].trouble.reason is Why.KEYS_DAMAGED
    assert not sara.attachments[EXTRA].league.rankings
    assert (tmp_path / "reza" / "person.key").read_text() == "spilt tea"
