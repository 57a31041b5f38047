"""What people stored with any release still opens. The keys here were made for these tests."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from core.catalogue import GAMES
from core.game import Level
from net import shelf
from net.audit import audit
from net.notices import Settled
from net.session import Session, Setup

KEPT = sorted(facts.parent for facts in Path(__file__).parent.glob("*/*/facts.json"))
each_game = pytest.mark.parametrize("kept", KEPT, ids=lambda path: "/".join(path.parts[-2:]))


def facts_of(kept):
    return json.loads((kept / "facts.json").read_text())


def test_every_game_has_been_kept():
    assert {audit(kept / "finished.roomizi", GAMES).plan.game for kept in KEPT} == set(GAMES)


@each_game
def test_a_finished_record_verifies(kept):
    found, facts = audit(kept / "finished.roomizi", GAMES), facts_of(kept)
    assert found.finished and (found.head.hex(), found.steps) == (facts["head"], facts["steps"])
    assert (list(found.result.winners), found.result.reason) == (facts["winners"], facts["reason"])


@each_game
async def test_a_half_played_game_resumes_and_can_be_finished(kept, tmp_path):
    sessions = []
    try:
        for home in sorted(kept.glob("half-played-*")):
            folder = shutil.copytree(home, tmp_path / home.name)
            setup = Setup(GAMES, folder, "A", "127.0.0.1", autoplay=True, level=Level.RANDOM)
            hints = sessions[0].addresses if sessions else ()
            sessions.append(await Session.resume(setup, shelf.unfinished(folder)[0], hints))
        async with asyncio.timeout(200):
            for session in sessions:
                await anext(n async for n in session.notices() if isinstance(n, Settled))
    finally:
        await asyncio.gather(*(session.close() for session in sessions))
    first, second = (audit(session.record, GAMES) for session in sessions)
    assert first.finished and first.head == second.head
    assert facts_of(kept)["half_way"] in [moment.head.hex() for moment in first.history]
