"""What a lobby lists, and what that costs the network."""

import time

from tests.lan.playing import begun, found, join, listed, open_lobby, start
from tests.lan.programs import until
from tui.app.lobby.numbering import Numbering

SETTLING_SECONDS = 22
COUNTING_SECONDS = 12


def test_an_idle_lobby_and_a_wait_for_an_absent_player_cost_a_packet_a_second(sealed_office):
    host, visitor, *couple = sealed_office.several(4)
    for laptop in couple:
        laptop.plug("annex")
    _, table = found(host, "pandemic", 2)
    lobby = open_lobby(visitor)
    stayer, leaver = start(couple)
    leaver.kill()
    until(lambda: table["id"] in listed(lobby), "the table")
    time.sleep(SETTLING_SECONDS)

    counted = visitor, stayer.laptop
    began, before = time.monotonic(), [sum(laptop.packets()) for laptop in counted]
    time.sleep(COUNTING_SECONDS)
    spent = [sum(laptop.packets()) - n for laptop, n in zip(counted, before, strict=True)]
    # In so short a time, one exchange of ARP each way would tip the balance.
    assert 0 < min(spent) <= max(spent) <= time.monotonic() - began + 4

    _, later = found(sealed_office.laptop(), "payday", 2)
    until(lambda: set(listed(lobby)) == {table["id"], later["id"]}, "a new table")


def test_a_number_stays_with_its_table_under_heavy_loss(wifi_office):
    visitor, *hosts = wifi_office.several(4)
    visitor.degrade(loss=0.3)
    first, second = (found(host, "pandemic", 2)[1]["id"] for host in hosts[:2])
    lobby = open_lobby(visitor)
    until(lambda: set(listed(lobby)) == {first, second}, "both tables")
    hosts[0].unplug()
    until(lambda: first not in listed(lobby), "one to drop out of sight")
    third = found(hosts[2], "pandemic", 2)[1]["id"]
    until(lambda: third in listed(lobby), "a third")
    hosts[0].plug()
    until(lambda: first in listed(lobby), "the first to come back")
    assign = Numbering().assign
    shown = [assign(list(line["tables"]), line["at"]) for line in lobby.all("lobby")]
    numbers = {pair for screen in shown for pair in screen.items()}
    assert sorted(number for _, number in numbers) == [1, 2, 3]


def test_forty_tables_are_all_listed_though_they_answer_slowly(wifi_office):
    host, visitor = wifi_office.several(2)
    host.python("tests.lan.props", "hall", 40).expect("open")
    visitor.degrade(delay=0.05)
    survey = visitor.roomizi("tables", "--wait", 1)
    assert survey.exit_status() == 0
    assert len(survey.all("table")) == 40


def test_this_tree_and_a_release_see_each_others_tables(sealed_office, release):
    new, old, guest = sealed_office.several(3)
    old.source = release
    _, ours = found(new, "pandemic", 2)
    founder, theirs = found(old, "pandemic", 2)
    both, lobby = {ours["id"], theirs["id"]}, open_lobby(new)
    until(lambda: set(listed(lobby)) == both, "both tables")
    old_lobby = open_lobby(old)
    until(lambda: set(listed(old_lobby)) == both, "both tables in the old lobby")
    begun(founder, join(guest, theirs))
    until(lambda: lobby.last("lobby")["stages"][theirs["id"]] == "playing", "the news")
