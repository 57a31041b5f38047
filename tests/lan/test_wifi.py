"""Wi-Fi that goes away for a while, loses packets, or cannot carry large ones."""

import time

from tests.lan.playing import begun, found, join, play_on, play_until, start, wind_up
from tests.lan.programs import until

WALK_SECONDS = 13
"""Out of reach, on the way to the meeting room."""


def has_link(laptop):
    return bool(laptop.shell("ss -Htn state established"))


def test_a_waiting_room_outlasts_a_shut_laptop(sealed_office):
    host, walker, last = sealed_office.several(3)
    founder, table = found(host, "pandemic", 3)
    guest = join(walker, table)
    until(lambda: has_link(walker) and guest.last("table"), "the guest to be let in")
    walker.unplug()
    until(lambda: not has_link(walker), "the guest to give up its link")
    time.sleep(WALK_SECONDS)
    walker.connect(number=99)
    walker.plug()
    wind_up(begun(founder, guest, join(last, table)))


def test_a_rematch_gathers_everyone_after_a_spell_without_wifi(sealed_office):
    first, second, television = sealed_office.several(3)
    founder = first.python("tests.lan.props", "regular", "founder")
    old = founder.expect("table")
    guest = second.python("tests.lan.props", "regular", "guest", old["address"])
    watcher = television.python("tests.lan.props", "regular", "watcher", old["address"])
    everyone = founder, guest, watcher
    begun(founder, guest)
    watcher.expect("started")
    for player in founder, guest:
        player.send(next="end")
    for program in everyone:
        program.expect("over")

    for laptop in second, television:
        laptop.unplug()
    until(lambda: not any(map(has_link, sealed_office.laptops)), "every link to be given up")
    for laptop in second, television:
        laptop.plug()
    for player in founder, guest:
        player.send(next="rematch")
    (new,) = {program.expect("started")["id"] for program in everyone}
    assert new != old["id"]


def test_a_shuffle_on_lossy_wifi_names_no_one_as_missing(wifi_office):
    laptops = wifi_office.several(4)
    for laptop in laptops:
        laptop.degrade(delay=0.04, loss=0.1)
    players = start(laptops, "payday")
    play_until(players, lambda: any(player.prompt for player in players))
    assert [line for player in players for line in player.all("waiting")] == []


def test_pay_day_is_played_where_large_packets_vanish(wifi_office):
    laptops = wifi_office.several(2)
    for laptop in laptops:
        laptop.degrade(largest=1280)
    players = start(laptops, "payday")
    play_until(players, lambda: any(player.prompt for player in players))
    play_on(players)
