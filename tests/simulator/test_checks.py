"""The check on card keys, which the check on dice secrets usually gets ahead of."""

import pytest

from net.table.inputs import Choose
from net.table.play.secret_uses import SecretUses
from tests.simulator import checks
from tests.simulator.liars import go_to
from tests.simulator.office import Disk
from tests.simulator.scenes import finish, play_until
from tests.simulator.schemes import pair

ONE_MONTH = {"months": 1}


def lose_the_record_once_dealt(office, laptop):
    play_until(office, lambda: laptop.table.play.cards.view(laptop.tip, 1).secrets)
    laptop.kill()
    laptop.record = Disk()


def test_an_old_entry_that_is_sent_again_is_no_second_history():
    office, _, bob = pair("payday", options=ONE_MONTH)
    bob.kill()
    bob.put_back(bob.copy_of_files())
    lose_the_record_once_dealt(office, bob.resume())
    bob.resume()
    finish(office)


def test_a_card_key_that_serves_a_second_history_is_noticed(monkeypatch):
    monkeypatch.setattr(SecretUses, "_fits", lambda *_: True)
    monkeypatch.setattr(checks._Secrets, "_reveal", lambda *_: None)
    office, eve, bob = pair("payday", options=ONE_MONTH)
    start = eve.tip
    eve.do(Choose("roll"))
    lose_the_record_once_dealt(office, bob)
    office.checks.forged_heads.add(start.head)
    go_to(eve, eve.chain.up_to(start))
    bob.resume()
    assert office.run(10, until=lambda: bob.table and bob.tip.head == start.head)
    eve.do(Choose("roll both"))
    with pytest.raises(checks.Violation, match="card key"):
        finish(office)
