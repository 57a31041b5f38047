from functools import lru_cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from net import keys, limits
from net.audit import audit
from net.notices import Offence
from net.record.file import HEADER, framed, read_record, write_record
from net.record.formats import Accusation, BadEntry, Entry, Move, Moves, Yield
from net.record.signing import ENTRY
from net.table.inputs import Choose, EndEarly
from net.trouble import Trouble, Why
from tests.pig import Pig
from tests.simulator.office import GAMES
from tests.simulator.scenes import ballots, decider, entry_by, inject, seated, vote


@pytest.fixture(scope="module")
def record():
    """Short, but with every kind of item: moves, a draw, a proof, ballots and a seal."""
    office = seated(3)
    honest, other, cheat = office.laptops
    honest.do(Choose("roll"))
    office.run(1)
    office.checks.liars.add(cheat)
    inject(cheat, honest, entry_by(cheat, Moves((Move("win", ()),))))
    assert office.run(5, until=lambda: ballots(honest))
    decider(office).do(EndEarly())
    vote(True, honest if decider(office) is other else other)
    assert office.run(5, until=lambda: honest.finished)
    return honest.record.data


def test_an_audit_tells_the_whole_story(record, tmp_path):
    (tmp_path / "game").write_bytes(record)
    found = audit(tmp_path / "game", GAMES)
    assert (found.finished, found.result.reason, found.steps) == (True, "ended", 4)
    assert [(cheat.seats, cheat.offence) for cheat in found.cheats] == [((2,), Offence.OUT_OF_TURN)]
    assert [ballot.motion.leaving for ballot in found.ballots] == [(2,), ()]
    assert found.unsigned == ()
    assert [moment.step for moment in found.history] == [0, 1, 2, 3, 4]


def test_a_change_to_any_one_byte_is_refused(record, monkeypatch):
    monkeypatch.setattr(keys, "verify", lru_cache(None)(keys.verify))
    assert read_record(record, GAMES).fault is None
    for at in range(len(record)):
        changed = record[:at] + bytes([record[at] ^ (1 << at % 8)]) + record[at + 1 :]
        assert read_record(changed, GAMES).fault, f"byte {at}"


def test_a_cut_record_is_never_finished(record, monkeypatch):
    monkeypatch.setattr(keys, "verify", lru_cache(None)(keys.verify))
    cuts = [read_record(record[:length], GAMES) for length in range(1, len(record))]
    assert not any(cut.seal for cut in cuts)
    assert {cut.fault.reason for cut in cuts if cut.fault} == {Why.RECORD_CUT}
    assert sum(cut.fault is None for cut in cuts) == 6  # between its seven items


def test_nothing_may_follow_the_seal(record):
    assert read_record(record + record[len(HEADER) :], GAMES).fault.reason is Why.RECORD_DAMAGED


@given(st.data())
def test_spliced_bytes_are_refused_or_leave_a_part_of_the_same_game(record, data):
    start, end = sorted(data.draw(st.integers(0, len(record))) for _ in range(2))
    spliced = read_record(record[:start] + data.draw(st.binary(max_size=8)) + record[end:], GAMES)
    whole = read_record(record, GAMES).chain
    assert spliced.fault if spliced.chain is None else whole.find(spliced.chain.tip.head)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", Why.NOT_A_RECORD),
        (b"{}", Why.NOT_A_RECORD),
        (HEADER[:-1] + b"\x02", Why.RECORD_TOO_NEW),
    ],
)
def test_other_files_are_told_apart(data, why):
    assert read_record(data, GAMES).fault.reason is why


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda data: data.replace(b"\n", b"\r\n"), Why.RECORD_LINE_ENDS),
        (lambda data: data.replace(b"\n", b"\r"), Why.RECORD_LINE_ENDS),
        (lambda data: data + b"\n", Why.RECORD_TRAILED),
        (lambda data: data + b"\r\n" * 3, Why.RECORD_TRAILED),
    ],
)
def test_a_record_that_was_taken_for_text_says_what_happened_to_it(record, change, why):
    assert read_record(change(record), GAMES).fault.reason is why


@pytest.mark.parametrize(("version", "why"), [(0, Why.RECORD_TOO_NEW), (2, Why.RECORD_TOO_OLD)])
def test_a_record_of_rules_that_are_lacking_speaks_of_the_record(record, version, why):
    games = {"pig": type("Other", (Pig,), {"version": version})()}
    assert read_record(record, games).fault.reason is why


def test_a_record_is_read_by_the_version_that_it_names(record):
    changed = {"version": 2, "earlier": (Pig(),), "start": None}
    assert read_record(record, {"pig": type("Later", (Pig,), changed)()}).seal


def test_a_strangers_accusation_counts_for_nothing(record):
    whole, stranger = read_record(record, GAMES), keys.Signer(bytes(32))
    base = whole.chain.standings[0]
    entry = Entry(base.company.table, 1, base.head, stranger.key, base.position, Yield(0))
    smear = Accusation(BadEntry(ENTRY.sign(stranger, entry).signed))
    smeared = read_record(write_record(whole.chain) + framed(smear) + framed(whole.seal), GAMES)
    assert smeared.seal and smeared.verdicts.keys() == whole.verdicts.keys()


def test_a_record_of_an_unknown_game_says_so(record):
    assert read_record(record, {}).fault.reason is Why.UNKNOWN_GAME


def test_a_huge_file_is_refused(record, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", len(record) - 1)
    (tmp_path / "game").write_bytes(record)
    with pytest.raises(Trouble) as caught:
        audit(tmp_path / "game", GAMES)
    assert caught.value.reason is Why.RECORD_TOO_BIG
