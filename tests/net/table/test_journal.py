import pytest

from net.record.file import framed
from net.table.journal import HEADER, Agreed, Identity, Woke, recall
from net.trouble import Trouble

START = HEADER + framed(Identity(bytes(32), bytes(16), "A", "Lunch", "pig")) + framed(Woke())
LAST = framed(Agreed(b"\x01" * 32))


def test_a_note_torn_at_any_byte_is_cut_off():
    for length in range(len(LAST)):
        memory, sound = recall(START + LAST[:length])
        assert (memory.run, memory.agreed, sound) == (1, None, len(START))


def test_zeros_left_by_a_power_cut_are_cut_off():
    assert recall(START + bytes(100))[1] == len(START)


def test_damage_before_the_end_is_not_mistaken_for_a_torn_note():
    with pytest.raises(Trouble):
        recall(START + LAST[:4] + b"\xc1" + LAST[5:] + LAST)
