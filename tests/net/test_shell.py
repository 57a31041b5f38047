import time
from types import SimpleNamespace

import pytest

from net import shell
from net.table.inputs import Slept, Withdraw


@pytest.mark.parametrize(("seconds", "told"), [(5, []), (600, [Slept()])])
@pytest.mark.parametrize("in_mid_input", [False, True])
async def test_the_peer_hears_first_of_a_sleep_that_only_the_calendar_shows(
    monkeypatch, seconds, told, in_mid_input
):
    given, clock = [], SimpleNamespace(time=lambda: 0, monotonic=time.monotonic)

    def handle(one, now):
        given.append(one)
        clock.time = lambda: seconds
        return ()

    peer = SimpleNamespace(
        stirred=True,
        handle=handle,
        is_proving=lambda: False,
        wake_at=lambda: time.monotonic() + 1000,
    )
    monkeypatch.setattr(shell, "time", clock)
    running = shell.Shell(peer, None, report=list, crash=pytest.fail)
    if in_mid_input:
        await running.feed(Withdraw())
        given.clear()
    clock.time = lambda: seconds
    for _ in range(2):
        await running.feed(Withdraw())
    await running.stop()
    assert given == [*told, Withdraw(), Withdraw()]
