import pytest
from msgspec.structs import replace

from net.record.ballots import ballot_hash
from net.record.file import framed
from net.record.formats import Vote
from net.record.signing import VOTE
from net.table.journal import HEADER, Agreed, Identity, Woke, recall
from net.table.messages import Cast
from net.trouble import Trouble
from net.wire import encode
from tests.simulator.scenes import drop, inject, seated
from tests.simulator.schemes import unchecked, yes_of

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


def test_ballots_that_are_put_only_to_be_refused_do_not_fill_the_journal():
    office = seated(4)
    unchecked(office)
    putter, bob, refuser, leaver = office.laptops
    leaver.kill()
    for liar in (putter, refuser):
        liar.table.changes.voter.review = lambda may_vote: None
        liar.table.changes.votes.hear = lambda *_: None
    drop([3], putter, bob, refuser)
    office.run(1)
    tip = bob.tip
    for attempt in range(40):
        ballot = encode(replace(bob.table.changes.voter.expected, attempt=attempt))
        no = Vote(tip.company.table, tip.head, ballot_hash(ballot), refuser.key, None)
        inject(putter, bob, Cast(ballot, yes_of(putter, tip, ballot)))
        office.run(0.1)
        inject(refuser, bob, Cast(ballot, VOTE.sign(refuser.signer, no).signed))
        office.run(0.1)
    yeses = [each for each in bob.context.memory.answers if VOTE.trust(each.vote).value.yes]
    assert 8 < len(yeses) < 16
