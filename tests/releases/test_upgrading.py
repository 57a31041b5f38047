"""A laptop that lacks a table's rules is told so once, and stops calling."""

import pytest

from tests.lan.playing import found


def is_told_once_to_upgrade(program):
    assert program.exit_status() == 1
    assert [line["reason"] for line in program.all("error")] == ["we_must_upgrade"]


def test_a_release_is_told_at_a_table_with_newer_rules(office, release):
    new, old = office.several(2)
    old.source = release
    founder, table = found(new, "payday", 2)
    is_told_once_to_upgrade(old.roomizi("join", table["id"], "--wait", 60))
    is_told_once_to_upgrade(old.roomizi("watch", table["address"], "--wait", 60))
    assert founder.all("knock") == founder.all("started") == []


@pytest.mark.parametrize("news", ["rules", "option"])
def test_this_version_is_told_at_a_table_from_the_future(office, news):
    later, present = office.several(2)
    future = {"module": "tests.releases.future", "before": [news]}
    table = later.roomizi("new", "pandemic", "--open", **future).expect("table")
    for command in ("join", "watch"):
        is_told_once_to_upgrade(present.roomizi(command, table["address"], "--wait", 60))
