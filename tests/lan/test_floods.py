"""A game goes on, in bounded memory, under everything that a stranger can send."""

from net import limits
from tests.lan.playing import begun, changes, found, join, play_on, play_until, wind_up
from tests.lan.programs import until

MOST_GROWTH_MIB = 40


def test_floods_are_refused_at_the_stated_limits(sealed_office):
    sealed_office.templates = None  # A fork's peak memory is not that of a whole program.
    first, second, pest, bystander = sealed_office.several(4)
    pest.shell("for n in $(seq 101 109); do ip address add 10.77.0.$n/24 dev eth0; done")
    # With small buffers in the kernel, a deaf watcher's queue is the program's own to bound.
    for laptop, buffer in (first, "wmem"), (pest, "rmem"):
        laptop.shell(f"echo 4096 16384 65536 > /proc/sys/net/ipv4/tcp_{buffer}")
    founder, table = found(first, "pandemic", 2, "--private")
    players = begun(founder, join(second, table))
    lobby = bystander.python("tests.lan.props", "lobby")
    until(lambda: lobby.last("lobby").get("tables"), "the lobby to list the table")
    play_on(players, 20)
    memory = {program: program.peak_memory_mib() for program in (founder, lobby)}

    names = ["garbage", "advertisements", "deafness", "knocks", "silence"]
    pests = pest.python("tests.lan.pests", table["address"], *names)

    def outcomes(name):
        play_on(players)
        return pests.expect("pestered", pest=name)["outcomes"]

    assert outcomes("garbage") == {"dropped": 20, f"oversized_frame {limits.FRAME_BYTES}": 20}
    assert outcomes("advertisements") == {"sent": 1}
    assert all(list(line["tables"]) == [table["id"]] for line in lobby.all("lobby")[1:])
    founder.send(admit=founder.expect("knock")["fingerprint"])
    assert outcomes("deafness") == {"cut off": 1}
    assert list(outcomes("knocks")) == ["too_many_knocks"]
    silence = outcomes("silence")
    assert set(silence) == {
        "ROOMIZI REFUSES too_slow 5",
        "ROOMIZI REFUSES too_many_calls 64",
        "ROOMIZI REFUSES too_many_calls_from_here 8",
    }
    assert silence["ROOMIZI REFUSES too_slow 5"] <= limits.HANDSHAKES

    for number in range(200):
        players[1].send(chat=str(number))
    players[1].expect("error", reason="chat_too_fast")
    play_until(players, lambda: founder.all("chat"))
    for program, before in memory.items():
        assert program.peak_memory_mib() - before < MOST_GROWTH_MIB
    assert changes(wind_up(players)) == []
    assert len(founder.all("knock")) == 1 + limits.KNOCKS
    assert len(founder.all("chat")) < 100
