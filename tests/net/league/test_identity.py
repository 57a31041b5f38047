"""The personal key, and the introductions that tie it to a table."""

import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from net.league import introductions
from net.league.introductions import merged
from net.league.store.key_file import own_key, read_key
from net.trouble import Trouble, Why
from tests.net.league.kit import digest, person, played


def test_terminals_that_start_together_make_one_private_key(tmp_path):
    path = tmp_path / "new" / "person.key"
    assert read_key(path) is None
    with ThreadPoolExecutor(4) as terminals:
        assert len({made.key for made in terminals.map(own_key, [path] * 4)}) == 1
    if sys.platform != "win32":
        assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_copy_that_an_editor_has_saved_is_the_same_person(tmp_path, encoding):
    made, copy = own_key(tmp_path / "person.key"), tmp_path / "copy.key"
    copy.write_text((tmp_path / "person.key").read_text() + " \n", encoding, newline="\r\n")
    assert own_key(copy).key == made.key


def test_a_damaged_key_is_reported_and_left_as_it_is(tmp_path):
    path = tmp_path / "person.key"
    own_key(path)
    sound = path.read_bytes()
    other_digit = sound[:20] + (b"1" if sound[20:21] == b"0" else b"0") + sound[21:]
    for damaged in (b"", sound[:40], sound[:-3], other_digit, b"\xff\x00" * 50, sound * 2):
        path.write_bytes(damaged)
        with pytest.raises(Trouble) as caught:
            own_key(path)
        assert caught.value.reason is Why.KEYS_DAMAGED
        assert path.read_bytes() == damaged


def test_an_introduction_needs_both_signatures_over_every_field():
    sara, reza = played().introductions("sara", "reza")
    claim = played().introduction(1, "mallory")
    assert sara.holds() and claim.holds()
    forgeries = [
        replace(sara, table=digest("another")[:16]),
        replace(sara, name="Reza"),
        replace(sara, shares=False),
        replace(sara, key=reza.key),
        replace(sara, person=claim.person, by_person=claim.by_person),
        replace(reza, by_table_key=claim.by_table_key),
        replace(sara, by_person=sara.by_table_key, by_table_key=sara.by_person),
        replace(sara, person=b"\x01" + bytes(31), by_person=b"\x01" + bytes(63)),
    ]
    assert not any(each.holds() for each in forgeries)


def test_no_flood_of_made_up_people_keeps_the_true_one_from_a_key():
    game = played()
    flood = [game.introduction(1, f"puppet {n}") for n in range(40)]
    kept = merged((), flood, {person("reza")})
    assert len(kept) == 1
    kept = merged(kept, [*flood, game.introduction(1, "reza")], {person("reza")})
    assert len(kept) == 2 and person("reza") in {each.person for each in kept}


def test_a_wish_to_keep_a_game_private_cannot_be_taken_back_by_replaying_an_older_one():
    willing, declining = (played().introduction(0, "sara", shares) for shares in (True, False))
    assert merged((willing,), [declining], ()) == merged((declining,), [willing], ())
    assert merged((willing,), [declining], ()) == (declining,)


@given(st.data())
def test_a_damaged_file_of_introductions_gives_no_false_one(data):
    true = played().introductions("sara", "reza")
    content = bytearray(introductions.to_file(true))
    assert introductions.from_file(bytes(content)) == true
    content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    cut = data.draw(st.integers(0, len(content)) | st.none())
    assert set(introductions.from_file(bytes(content[:cut]))) < set(true)
