from ipaddress import IPv4Interface

import ifaddr
import pytest
from hypothesis import given
from hypothesis import strategies as st

from net import limits
from net.link import adapters
from net.link.adapters import Adapter
from net.link.addresses import DEFAULT_PORT, is_ipv6, own_addresses, parse_address
from net.link.discovery.advertisements import (
    PATIENCE,
    Advertisement,
    Hint,
    Hints,
    merged,
    worth_dialling,
)
from net.listing import Address
from net.wire import Decoder, encode

read_address = Decoder(Address)


@pytest.mark.parametrize(
    ("text", "host", "port"),
    [
        ("192.168.1.20", "192.168.1.20", DEFAULT_PORT),
        ("  192.168. 1.20 : 80\n", "192.168.1.20", 80),
        ("http://10.0.0.2:9000/", "10.0.0.2", 9000),
        ("۱۹۲.۱۶۸.۱.۲۰:۷۰۰۰", "192.168.1.20", 7000),
        ("\u200e١٠٫٠٫٠٫٢\u200f", "10.0.0.2", DEFAULT_PORT),
        ("192.168.001.010", "192.168.1.10", DEFAULT_PORT),
        ("Desk-3.local.", "desk-3.local", DEFAULT_PORT),
        ("localhost:1", "localhost", 1),
    ],
)
def test_an_address_is_read_as_people_type_it(text, host, port):
    assert parse_address(text) == Address(host, port)


@pytest.mark.parametrize(
    "text",
    ["", ":80", "a:0", "a:65536", "a:b", "10.1", "42", "1.2.3.256", "a..b", "::1", "our table"],
)
def test_other_text_is_no_address(text):
    assert parse_address(text) is None


@pytest.mark.parametrize("text", ["::1", "fe80::1%eth0", "[2001:db8::7]:7666", "http://[::1]/"])
def test_an_ipv6_address_is_known_for_what_it_is(text):
    assert is_ipv6(text)
    assert not any(map(is_ipv6, ["10.0.0.1:7666", "Lunch: 12:30", "[]", ""]))


@given(st.text() | st.text("a09۵.:/ -"))
def test_any_parsed_address_can_be_sent_and_typed_again(text):
    if address := parse_address(text):
        assert read_address(encode(address)) == parse_address(str(address)) == address


def test_the_office_network_comes_before_vpn_and_docker(monkeypatch):
    present = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "utun3": "10.8.0.2", "en0": "192.0.2.7"}
    present["en1"] = "192.0.2.1"
    monkeypatch.setattr(adapters, "_is_up", lambda name, host: name != "en1")
    monkeypatch.setattr(adapters, "_default_host", lambda: "10.8.0.2")
    monkeypatch.setattr(
        ifaddr,
        "get_adapters",
        lambda: [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in present.items()],
    )

    def hosts(interface):
        return [address.host for address in own_addresses(interface, 1)]

    assert hosts(None) == ["192.0.2.7", "10.8.0.2", "172.17.0.1"]
    assert hosts("10.8.0.2") == ["10.8.0.2"]
    assert hosts("10.9.9.9") == []
    present = {"lo": "127.0.0.1"}
    assert hosts(None) == hosts("127.0.0.1") == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("source", "advertised", "dialled"),
    [
        ("10.0.0.9", ["10.8.0.2", "10.0.0.9"], ["10.0.0.9", "10.8.0.2"]),
        ("10.0.0.9", ["127.0.1.1", "172.17.0.1"], ["10.0.0.9"]),
        ("10.0.0.9", ["11.0.0.1", "169.254.0.9", "0.0.0.0", "255.255.255.255"], ["10.0.0.9"]),
        ("10.0.0.254", ["10.5.0.3"], ["10.5.0.3"]),
        ("127.0.0.1", ["172.17.0.1", "10.0.0.1"], ["10.0.0.1", "172.17.0.1"]),
        ("127.0.0.1", ["10.0.0.9"], ["127.0.0.1"]),
    ],
)
def test_only_plausible_hosts_are_dialled(source, advertised, dialled):
    own = tuple(Adapter("", IPv4Interface(a)) for a in ("10.0.0.1/24", "172.17.0.1/16"))
    found = worth_dialling(Advertisement(bytes(16), "", 1, tuple(advertised)), source, own)
    assert [address.host for address in found] == dialled


def test_a_flood_displaces_only_itself():
    hints, real = Hints(), Hint(bytes(16), "10.0.0.2", (Address("10.0.0.2", 1),))
    hints.add("real", real)
    for n in range(1, 3000):
        hints.add(str(n), Hint(bytes(16), "10.0.0.6", (Address("10.0.0.1", n),)))
    assert len(list(hints)) == limits.TABLES_LISTED
    assert real.addresses[0] in merged(list(hints)[::-1])[:2]


def test_a_hint_lasts_while_its_sender_answers():
    hints, hint = Hints(), Hint(bytes(16), "10.0.0.2", ())
    assert hints.add("gone", hint) and hints.add("alive", hint)
    for _ in range(PATIENCE + 1):
        assert len(list(hints)) == 2
        hints.age()
        assert not hints.add("alive", hint)
    assert len(list(hints)) == 1
