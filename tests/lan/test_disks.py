"""Disks that fill up, and writes that are torn."""

import errno

import pytest

from tests.lan.playing import changes, play_on, play_until, resume, start, wind_up


def test_a_torn_record_is_repaired_from_the_others(office):
    players = start(office.several(2))
    play_on(players, 6)
    torn, whole = players
    torn.kill()
    data = torn.record.read_bytes()
    torn.record.write_bytes(data[: len(data) * 2 // 3])
    assert changes(wind_up([resume(torn.laptop), whole])) == []


def test_a_full_disk_stops_one_laptop_with_a_clear_message_and_loses_nothing(sealed_office):
    small, large = sealed_office.several(2)
    small.shell(f"mount -t tmpfs -o size=1m tmpfs {small.home}")
    cramped, other = players = start([small, large])
    play_on(players)
    ballast = small.sees(small.home / "ballast")
    with pytest.raises(OSError, match=f"Errno {errno.ENOSPC}"):
        ballast.write_bytes(bytes(2**21))

    def refused():
        return [line for line in cramped.all("error") if line["reason"] == "disk_full"]

    (error,) = play_until(players, refused)
    assert "disk is too full" in error["message"]
    assert cramped.exit_status() == 1

    # Its files move, as they are, to a disk with room.
    ballast.unlink()
    small.shell(
        f"cp -a {small.home} {small.home}.copy; umount {small.home};"
        f" cp -a {small.home}.copy/. {small.home}"
    )
    assert changes(wind_up([resume(small), other])) == []
