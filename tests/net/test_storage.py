from pathlib import Path

import pytest

from net import storage
from net.record.file import framed
from net.storage import Files
from net.table.effects import AppendJournal, AppendRecord, ReplaceRecord
from net.table.journal import Identity, Ran
from net.trouble import Trouble, Why


@pytest.fixture
def files(tmp_path):
    files = Files(tmp_path / "game.roomizi")
    files.carry_out(ReplaceRecord(b"old"))
    yield files
    files.close()


def hold_open(monkeypatch, refusals, change="replace"):
    """As Windows does while another program reads the record."""
    allowed, answers = getattr(Path, change), iter(range(refusals))

    def refusing(*paths, **how):
        if next(answers, None) is not None:
            raise PermissionError
        return allowed(*paths, **how)

    monkeypatch.setattr(Path, change, refusing)


def test_a_record_is_replaced_once_another_program_lets_go(files, monkeypatch):
    hold_open(monkeypatch, 2)
    files.carry_out(ReplaceRecord(b"new"))
    assert files.record.read_bytes() == b"new"


def test_keys_are_forgotten_once_another_program_lets_go(tmp_path, monkeypatch):
    files = Files(tmp_path / "game.roomizi")
    (tmp_path / "game.keys").touch()
    hold_open(monkeypatch, 2, "unlink")
    files.close(forget_keys=True)
    assert list(tmp_path.iterdir()) == []


def test_a_record_that_is_held_for_good_is_left_whole(files, monkeypatch):
    hold_open(monkeypatch, 100)
    with pytest.raises(Trouble) as caught:
        files.carry_out(ReplaceRecord(b"new"))
    assert caught.value.reason is Why.CANNOT_WRITE
    assert files.record.read_bytes() == b"old"


def test_a_record_stops_growing_at_its_limit(files, monkeypatch):
    monkeypatch.setattr(storage.limits, "RECORD_BYTES", 8)
    files.carry_out(AppendRecord(b"12345", durable=False))
    with pytest.raises(Trouble) as caught:
        files.carry_out(AppendRecord(b"6", durable=False))
    assert caught.value.reason is Why.RECORD_TOO_BIG
    assert files.record.read_bytes() == b"old12345"


def test_a_keys_file_that_is_over_the_limit_is_refused_and_not_cut_short(files, monkeypatch):
    files.begin(Identity(bytes(32), bytes(16), "Ada", "Lunch", "pig"))
    files.carry_out(AppendJournal(framed(Ran(1)) * 9, durable=False))
    path = files.record.with_suffix(".keys")
    whole = path.read_bytes()
    monkeypatch.setattr(storage.limits, "RECORD_BYTES", len(whole) - 10)
    with pytest.raises(Trouble) as caught:
        files.recall()
    assert caught.value.reason is Why.RECORD_TOO_BIG and path.read_bytes() == whole
