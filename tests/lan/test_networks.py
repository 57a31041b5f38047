"""Office networks as they really are."""

import sys

import pytest

from tests.lan.playing import (
    begun,
    found,
    join,
    listed,
    open_lobby,
    play_on,
    resume,
    start,
    wind_up,
)
from tests.lan.programs import until

PERSIAN = "میز" * 10 + "ما"


def problems(doctor):
    doctor.exit_status()
    return {line["reason"]: line["message"] for line in doctor.all("finding") if not line["ok"]}


def test_isolated_and_firewalled_laptops_play_through_the_one_that_they_reach(sealed_office):
    hub, *spokes = sealed_office.several(3)
    for spoke in spokes:
        spoke.isolate()
    spokes[0].block_inbound()
    founder, table = found(hub, "pandemic", 3)
    players = begun(founder, *(join(spoke, table) for spoke in spokes))
    play_on(players)
    for spoke, other in (spokes, spokes[::-1]):
        assert f"{other.host}:" not in spoke.shell("ss -Htn state established")

    firewalled = hub.roomizi("doctor", spokes[0].host)
    isolated = spokes[0].roomizi("doctor", spokes[1].host)
    assert "firewall" in problems(firewalled)["no_answer"]
    assert "client isolation" in " ".join(problems(isolated).values())
    wind_up(players)


def test_a_founder_whose_firewall_closes_calls_the_other_instead(sealed_office):
    laptops = sealed_office.several(2)
    players = start(laptops)
    play_on(players)
    players[1].quit()
    laptops[0].block_inbound()
    players[1] = resume(laptops[1])
    play_on(players, 3)
    assert f"{laptops[1].host}:7666" in laptops[0].shell("ss -Htn state established")
    wind_up(players)


def test_with_multicast_blocked_or_its_port_held_people_join_by_address(sealed_office):
    held, deaf = sealed_office.several(2)
    held.python("tests.lan.props", "hold_mdns_port").expect("holding")
    _, elsewhere = found(deaf, "pandemic", 2, "--port", 7000)
    lobby = open_lobby(held)
    until(lambda: elsewhere["id"] in listed(lobby), "a table to be found without port 5353")
    for laptop in (held, deaf):
        laptop.block_multicast()
    founder, table = found(held, "pandemic", 2)
    assert table["address"] == f"{held.host}:7666"

    doctors = held.roomizi("doctor"), deaf.roomizi("doctor", held.host)
    assert [list(problems(doctor)) for doctor in doctors] == [["mdns_port_held"], ["no_one_heard"]]
    doctors[1].expect("finding", reason="reached")
    wind_up(begun(founder, deaf.roomizi("join", held.host, "--level", "random")))


def test_odd_adapters_and_a_late_network_hide_no_table(sealed_office):
    host, guest = laptops = [sealed_office.laptop(online=False) for _ in range(2)]
    for laptop in laptops:
        laptop.shell(
            f"{sys.executable} -c 'import socket; socket.sethostname(\"desk\")';"
            f" echo 127.0.1.1 desk > {laptop.home}/hosts;"
            f" mount --bind {laptop.home}/hosts /etc/hosts"
        )
    founder, table = found(host, "pandemic", 2)
    lobby, doctor = open_lobby(guest), guest.roomizi("doctor")
    assert table["address"] == "127.0.0.1:7666"
    assert list(problems(doctor)) == ["no_network"]

    # The guest has a table of its own, on the same port and the same Docker address.
    _, own = found(guest, "pandemic", 2)
    for laptop in laptops:
        laptop.add_adapter("docker0", "172.17.0.1/16")
        laptop.add_adapter("tun0", f"10.8.0.{laptop.number}/24")
        laptop.connect()
    until(lambda: table["id"] in listed(lobby) and own["id"] in listed(lobby), "both tables")
    assert listed(lobby)[table["id"]][1] == f"{host.host}:7666"

    doctor = guest.roomizi("doctor")
    joiner = guest.roomizi("join", table["id"], "--level", "random")
    assert joiner.expect("table")["address"].startswith(f"{guest.host}:")
    assert list(problems(doctor)) == ["vpn"]
    wind_up(begun(founder, joiner))


def test_an_adapter_that_is_down_is_neither_offered_nor_blamed(sealed_office):
    laptop = sealed_office.laptop()
    laptop.add_adapter("eth1", "10.1.0.5/24")
    laptop.add_adapter("tun0", "10.8.0.5/24")
    laptop.shell("ip link set eth1-end down; ip link set tun0 down")
    assert found(laptop, "pandemic", 2)[1]["address"] == f"{laptop.host}:7666"
    usual, confined = laptop.roomizi("doctor"), laptop.roomizi("doctor", "--interface", "10.1.0.5")
    assert list(problems(usual)) == ["no_one_heard"]
    assert list(problems(confined)) == ["adapter_down"]

    laptop.shell("ip link set eth0 down")
    offline = laptop.roomizi("doctor")
    assert {"no_network", "adapter_down"} <= set(problems(offline))
    assert "vpn" not in problems(offline)


def test_an_address_that_is_given_is_not_asked_for(sealed_office):
    silent, guest = sealed_office.several(2)
    found(silent, "pandemic", 2)
    silent.block_inbound()
    unanswered = guest.roomizi("join", silent.host, "--wait", 1)
    by_ipv6 = guest.roomizi("join", "[fd00::7]:7666", "--wait", 1)
    assert silent.host in unanswered.expect("error", reason="no_answer")["message"]
    assert "IPv4" in by_ipv6.expect("error", reason="needs_ipv4")["message"]


def test_on_loopback_programs_meet_and_nothing_leaves_the_laptop(sealed_office):
    private, neighbour = sealed_office.several(2)
    private.shell(
        f"ip route add default via {neighbour.host};"
        f" echo nameserver {neighbour.host} > {private.home}/resolv.conf;"
        f" mount --bind {private.home}/resolv.conf /etc/resolv.conf || true"
    )

    try:
        private.shell(
            "cd /proc/sys/net; echo 0 > ipv4/igmp_link_local_mcast_reports;"
            " if [ -d ipv6 ]; then echo 1 > ipv6/conf/eth0/disable_ipv6; fi"
        )
    except OSError:
        pytest.skip("cannot silence the kernel's own packets")
    # Something else on the laptop listens to the office's mDNS, so its questions do come in.
    private.shell("ip address add 224.0.0.251/32 dev eth0 autojoin")
    before, lobby, only = private.packets()[0], open_lobby(neighbour), ("--interface", "127.0.0.1")
    founder, _ = found(private, "pandemic", 2, *only)
    doctor = private.roomizi("doctor", "desk.example", *only)
    players = begun(founder, private.roomizi("join", "--level", "random", *only))
    assert list(problems(doctor)) == ["off_interface"]
    wind_up(players)
    assert private.packets()[0] == before
    assert not any(line["tables"] for line in lobby.all("lobby"))


def test_every_table_is_found_whatever_its_name_and_a_crashed_one_goes(office):
    titles = ["Jr. & Sr. 🎲", "Jr. & Sr. 🎲", PERSIAN]
    laptops = [office.laptop(PERSIAN) for _ in titles]
    founders = [found(x, "pandemic", 2, "--title", t) for x, t in zip(laptops, titles, strict=True)]
    ids = [table["id"] for _, table in founders]
    visitor = office.laptop(PERSIAN)
    lobby = open_lobby(visitor)
    until(lambda: set(ids) <= set(listed(lobby)), "every table")
    assert [listed(lobby)[id][0] for id in ids] == titles

    unsure = visitor.roomizi("join", titles[0]).expect("error", reason="ambiguous_table")
    assert ids[0][:8] in unsure["message"] and ids[1][:8] in unsure["message"]
    founder, _ = begun(founders[1][0], visitor.roomizi("join", ids[1][:8]))
    seats = founder.last("started")["seats"]
    assert [seat["name"] for seat in seats] == [PERSIAN] * 2
    assert seats[0]["fingerprint"] != seats[1]["fingerprint"]

    founders[0][0].kill()
    founder.kill()
    if office.sealed:
        laptops[0].unplug()
    until(lambda: ids[0] not in listed(lobby), "the ghost to go")
    until(lambda: set(ids[1:]) <= set(listed(lobby)), "a table to outlive its founder")
