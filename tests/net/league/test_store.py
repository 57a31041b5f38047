"""The archive, its index, and parcels from other laptops."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from net.league.standings import League
from net.league.store import archive as archive_module
from net.league.store import checker, inbox, parcels
from net.league.store.archive import write_introductions
from net.league.store.parcels import Label
from tests.net.league.kit import archive_in, caught_up, made_up, person, played
from tests.pig import Pig


@pytest.fixture
def archive(tmp_path):
    return archive_in(tmp_path)


def heads(reading):
    return {game.summary.head for game in reading.league.games}


def parcel(game, introductions=None, record=None, date=1000):
    introductions = game.introductions("reza", "nima") if introductions is None else introductions
    return parcels.pack(Label(date, introductions), game.record if record is None else record)


def test_a_record_is_verified_once_and_its_introductions_whenever_they_change(archive, monkeypatch):
    path = played().keep(archive, place=1)
    assert checker.read(archive, None, ()).backlog == 1
    (game,) = caught_up(archive).league.games
    assert (game.own, game.seat, game.people, game.travels) == (True, 1, ((), ()), False)

    monkeypatch.setattr(archive_module, "summarise", None)
    write_introductions(path, played().introductions("reza", "sara"))
    (game,) = caught_up(archive_in(archive.own.parent)).league.games
    assert game.people == ((person("reza"),), (person("sara"),)) and game.travels


def test_a_game_in_play_is_passed_over_and_a_damaged_record_is_named(archive):
    unsealed, damaged = played(1).keep(archive), played(2).keep(archive)
    unsealed.write_bytes(played(1).record[:2000])
    damaged.write_bytes(played(2).record.replace(b"Lunch", b"Lynch"))
    reading = caught_up(archive)
    assert (heads(reading), reading.backlog, reading.unsound) == (set(), 0, [damaged])
    assert damaged.exists()


def test_a_record_of_unknown_rules_is_checked_again_after_an_upgrade(archive):
    played().keep(archive)
    assert caught_up(archive_in(archive.own.parent, {})).unsound
    assert heads(caught_up(archive_in(archive.own.parent, {"pig": Pig()}))) == {played().head}


def flip_a_name(index):
    index.write_bytes(index.read_bytes().replace(b"Lunch", b"Lynch"))


def change_the_columns(index):
    with closing(sqlite3.connect(index)) as database:
        ((table,),) = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        database.execute(f"ALTER TABLE {table} RENAME body TO other")


def make_unusable(index):
    index.unlink()
    index.mkdir()


@pytest.mark.parametrize(
    "damage",
    [
        lambda index: index.unlink(),
        lambda index: index.write_bytes(b"not a database" * 99),
        lambda index: index.write_bytes(index.read_bytes()[:5000]),
        flip_a_name,
        change_the_columns,
        make_unusable,
    ],
)
def test_whatever_becomes_of_the_index_the_games_come_back(archive, damage):
    played().keep(archive, "sara", "reza")
    before = caught_up(archive).league.games
    damage(archive.league / "index.sqlite3")
    assert caught_up(archive_in(archive.own.parent)).league.games == before


def test_an_index_that_has_been_read_sees_what_another_terminal_changes(archive):
    played().keep(archive, "sara", "reza")
    caught_up(archive)
    (name, finding), *_ = archive.index.read().items()
    changed = replace(finding, game=replace(finding.game, date=1))
    archive_in(archive.own.parent).index.put([(name, changed)])
    assert archive.index.read()[name] == changed


def test_several_terminals_build_one_index_at_once(archive):
    for seed in range(3):
        played(seed).keep(archive, "sara", "reza")
    inbox.deliver(archive, played(3).head, parcel(played(3)))
    with ThreadPoolExecutor(3) as terminals:
        list(terminals.map(caught_up, [archive_in(archive.own.parent) for _ in range(3)]))
    assert heads(caught_up(archive)) == {played(seed).head for seed in range(4)}


async def test_another_process_works_through_the_backlog(archive):
    played().keep(archive, "sara", "reza")
    inbox.deliver(archive, played(1).head, parcel(played(1)))
    await checker.catch_up_apart(archive, person("sara"), ())
    reading = checker.read(archive, person("sara"), ())
    assert (heads(reading), reading.backlog) == ({played().head, played(1).head}, 0)


def test_deleting_a_game_takes_all_its_files_and_no_others(archive):
    gone, kept = (played(seed).keep(archive, "sara", "reza") for seed in range(2))
    caught_up(archive)
    archive.delete(gone)
    assert {path.stem for path in archive.own.iterdir()} == {kept.stem}
    assert heads(caught_up(archive)) == {played(1).head} and len(archive.index.read()) == 1


def test_a_parcel_is_kept_with_its_date_and_another_copy_changes_nothing(archive):
    game = played()
    inbox.deliver(archive, game.head, parcel(game))
    (kept,) = caught_up(archive).league.games
    assert (kept.own, kept.you, kept.date, kept.travels) == (False, None, 1000, True)
    inbox.deliver(archive, game.head, parcel(game, date=2**52))
    assert caught_up(archive).league.games == [kept]


def test_introductions_that_come_later_join_the_game(archive):
    game = played(people=3)
    game.keep(archive, "sara", "reza")
    inbox.deliver(archive, game.head, parcel(game, game.introductions("", "reza", "nima"), b""))
    (kept,) = caught_up(archive).league.games
    assert kept.own and kept.people == tuple((person(n),) for n in ("sara", "reza", "nima"))


def test_no_bad_parcel_changes_anything(archive):
    game, other, private = played(), played(1), played(private=True)
    reza, nima = game.introductions("reza", "nima")
    bad = [
        (game, parcel(game)[:-1]),
        (game, parcel(game, record=b"")),
        (game, parcel(game, record=game.record.replace(b"Lunch", b"Lynch"))),
        (game, parcel(game) + bytes(parcels.MOST_BYTES)),
        (game, parcel(other)),
        (game, parcel(game, other.introductions("reza", "nima"))),
        (game, parcel(game, (reza, replace(nima, person=person("mallory"))))),
        (game, parcel(game, game.introductions("reza", "reza"))),
        (game, parcel(game, (reza, game.introduction(1, "nima", shares=False)))),
        (private, parcel(private)),
    ]
    for claimed, data in bad:
        inbox.deliver(archive, claimed.head, data)
    reading = caught_up(archive)
    assert (heads(reading), reading.backlog, reading.unsound) == (set(), 0, [])
    assert not archive.fetched.exists()


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_parcel_with_any_byte_changed_gives_the_true_game_or_none(archive, data):
    shutil.rmtree(archive.league, ignore_errors=True)
    changed = bytearray(parcel(played()))
    place = data.draw(st.integers(0, 700) | st.integers(0, len(changed) - 1))
    changed[place] ^= data.draw(st.integers(1, 255))
    inbox.deliver(archive, played().head, bytes(changed))
    for game in caught_up(archive).league.games:
        assert archive.path(game).read_bytes() == played().record
        assert game.people == ((person("reza"),), (person("nima"),))


def test_room_is_made_from_what_counts_for_nothing_then_the_oldest_and_never_ones_own(archive):
    ours = [made_up(1, "sara", "reza", you="sara"), made_up(2, "sara", "nima")]
    theirs = [made_up(3, "reza", "nima"), made_up(4, "reza", "nima"), made_up(5, "x", "y")]
    for game in ours + theirs:
        archive.path(game).parent.mkdir(parents=True, exist_ok=True)
        archive.path(game).touch()
    league = League(ours + theirs, person("sara"))

    def left(limit):
        inbox.make_room(archive, league, limit)
        return [game.date for game in ours + theirs if archive.path(game).exists()]

    assert [left(limit) for limit in (3000, 2000, 1000, 0)] == [
        [1, 2, 3, 4, 5],
        [1, 2, 3, 4],
        [1, 2, 4],
        [1, 2],
    ]
    assert (inbox.horizon(league, 9000), inbox.horizon(league, 2000)) == (0, 3)
