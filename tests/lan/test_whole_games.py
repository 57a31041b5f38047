"""Games from the first command to the verified record, with nothing going wrong."""

from collections import Counter

import pytest

from core.catalogue import GAMES
from net.audit import audit
from net.trouble import Trouble
from tests.lan.playing import begun, ended, found, join, play_on, prompted, wind_up
from tests.lan.programs import until


def autoplay(office, game, players, *options):
    """No one types an address. On loopback other tests' tables are in sight, so ours is named."""
    first, *others, last = office.several(players + 1)
    founder = first.roomizi("new", game, "--players", players, "--open", "--autoplay", *options)
    table = founder.expect("table")
    named = (*([] if office.sealed else [table["id"]]), "--wait", 60)
    watcher = last.roomizi("watch", *named)
    watcher.expect("table", id=table["id"])
    return [founder, *(o.roomizi("join", *named, "--autoplay") for o in others), watcher]


@pytest.mark.parametrize("rules", ["guide", "classic"])
def test_three_laptops_finish_pandemic_and_a_fourth_watches(office, rules):
    office.templates = None  # These programs import for themselves, as people's do.
    programs = autoplay(office, "pandemic", 3, "--rules", rules)
    over = ended(*programs)
    assert sorted(p.seat for p in programs[:3]) == [0, 1, 2] and programs[3].seat is None
    assert over["result"]["winners"] in ([], [0, 1, 2])
    check = programs[3].laptop.roomizi("verify", programs[3].record)
    check.expect("verified", finished=True, head=over["head"], unsigned=[])
    assert check.exit_status() == 0


def test_a_record_with_any_one_byte_changed_is_refused(office, tmp_path):
    first, second = office.several(2)
    founder, table = found(first, "pandemic", 2)
    wind_up(begun(founder, join(second, table)))

    sound, forged = founder.record.read_bytes(), tmp_path / "forged.roomizi"
    for at in range(len(sound)):
        forged.write_bytes(sound[:at] + bytes([sound[at] ^ 1 << at % 8]) + sound[at + 1 :])
        with pytest.raises(Trouble):
            audit(forged, GAMES)
    check = first.roomizi("verify", forged)
    check.expect("error")
    assert check.exit_status() == 1


def test_four_laptops_finish_pay_day_and_a_fifth_watches(office):
    assert ended(*autoplay(office, "payday", 4))["result"]["winners"]


def test_a_year_of_pay_day_reshuffles_every_deck(office):
    first, second = office.several(2)
    founder, table = found(first, "payday", 2, "--months", 12, "--autoplay")
    ended(founder, join(second, table, "--autoplay"))
    events = [event for line in founder.all("step") for event in line["events"]]
    shuffled = Counter(deck for event in events for deck in event.get("decks", ()))
    assert len(shuffled) == 2 and min(shuffled.values()) >= 2
    assert any(event["type"] == "mail-shuffled" for event in events)


def test_two_hundred_watchers_reach_the_same_head(office):
    first, second, hall = office.several(3)
    founder, table = found(first, "pandemic", 2)
    players = begun(founder, join(second, table))
    play_on(players)
    audience = hall.python("tests.lan.props", "audience", table["address"], 200)
    for _ in range(200):
        audience.expect("started")
    play_on(players, 6)
    prompted(players)
    until(lambda: [line["head"] for line in audience.all("step")].count(founder.head) == 200)
    over = wind_up(players)

    for _ in range(200):
        audience.expect("over", head=over["head"])
    assert audience.exit_status() == 0
