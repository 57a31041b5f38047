from net import limits
from net.notices import Manner, Said
from net.table.inputs import Invite, Say
from net.table.messages import REMARK, Invitation, Line, Remark, Remarked
from net.trouble import Why
from tests.simulator.scenes import finish, inject, refusals, seated


def say(laptop, text):
    laptop.do(Say(text, Manner.CHAT))


def remark(author, signer, number):
    value = Remark(author.tip.company.table, author.key, (9, number), Line("chat", "spam"))
    return Remarked(REMARK.sign(signer.signer, value).signed)


def test_a_line_reaches_every_player_once_even_through_a_third_and_no_watcher():
    office = seated(3)
    first, _, third = office.laptops
    watcher = office.watch()
    office.cut.add(frozenset((first, third)))
    office.run(5)
    say(first, " سلام [b]\ud800 ")
    office.run(2)
    assert [laptop.told(Said) for laptop in office.laptops[:3]] == [
        [Said(0, Manner.CHAT, "سلام [b]?")]
    ] * 3
    assert watcher.told(Said) == []


def test_ones_own_lines_are_refused_at_the_limits():
    first = seated(2).laptops[0]
    say(first, "x" * (limits.CHAT_CHARACTERS + 1))
    for _ in range(limits.CHAT_LINES_PER_SECOND + 1):
        say(first, "x")
    assert refusals(first) == [Why.CHAT_TOO_LONG, Why.CHAT_TOO_FAST]


def test_a_flood_is_cut_to_the_limit_and_a_forgery_is_dropped():
    office = seated(3)
    first, second, third = office.laptops
    for number in range(50):
        inject(second, first, remark(second, second, number))
    inject(second, first, remark(third, second, 1))
    office.run(0.5)
    assert first.told(Said) == [Said(1, Manner.CHAT, "spam")] * limits.CHAT_LINES_PER_SECOND


def test_of_invitations_that_cross_everyone_keeps_the_lowest_seats():
    office = seated(3)
    office.watch()
    finish(office)
    for seat in (2, 1):
        invitation = Invitation(bytes([seat]) * 16, (), 0)
        office.laptops[seat].do(Invite(invitation))
    office.run(0.5)
    assert [laptop.table.play.talk.rematch[1] for laptop in office.laptops] == [invitation] * 4
