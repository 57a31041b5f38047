"""A program that was written against a release still runs. Additions are free."""

import asyncio
import copy
import json
import runpy
import subprocess
import sys

import pytest

from net.audit import audit
from net.listing import Listing, Nearby, Stage
from net.notices import Plan, Settled
from net.session import Session, Setup
from tests.releases import surface


@pytest.fixture(scope="session")
def offered(release):
    return json.loads(subprocess.check_output([sys.executable, surface.__file__, release]))


def test_nothing_that_a_release_offered_is_gone_or_changed(offered):
    assert list(surface.breaches(offered, surface.surface(imported=True))) == []


REQUIRED = {"name": "more", "kind": "POSITIONAL_OR_KEYWORD"}
OPTIONAL = REQUIRED | {"default": "0"}


@pytest.mark.parametrize(
    ("name", "fact", "change", "breaks"),
    [
        ("net.notices.Plan", "parameters", lambda old: [*old, OPTIONAL], False),
        ("net.notices.Plan", "parameters", lambda old: [*old[:3], OPTIONAL, *old[3:]], True),
        ("net.session.Session.play", "parameters", lambda old: [*old, REQUIRED], True),
        ("net.session.Session.found", "parameters", lambda old: old[:-1], True),
        ("net.listing.Listing", "fields", lambda old: old[::-1], True),
        ("net.notices.Manner.CHAT", "value", str.upper, True),
        ("net.notices.Notice", "includes", lambda old: old[1:], True),
        ("core.game.Game", "abstract", lambda old: [*old, "more"], True),
    ],
)
def test_a_breaking_change_is_told_from_an_addition(offered, name, fact, change, breaks):
    changed = copy.deepcopy(offered)
    changed[name][fact] = change(changed[name][fact])
    assert len(list(surface.breaches(offered, changed))) == breaks


def test_a_lost_attribute_is_noticed(offered):
    without = {name: facts for name, facts in offered.items() if not name.endswith(".is_rematch")}
    assert list(surface.breaches(offered, without)) == ["net.session.Session.is_rematch is gone"]


async def test_the_releases_own_dice_game_plays_unchanged(release, tmp_path):
    games = {"pig": runpy.run_path(release / "tests" / "pig.py")["Pig"]()}
    ada, bo = (Setup(games, tmp_path / name, name, "127.0.0.1", autoplay=True) for name in "ab")
    sessions = [await Session.found(ada, Plan("pig", "Lunch", 3, bots=1, open=True))]
    try:
        listing = Listing(sessions[0].id, "Lunch", "pig", 1, Stage.GATHERING, 3, 1, (), True, False)
        sessions.append(await Session.join(bo, Nearby(listing, sessions[0].addresses)))
        async with asyncio.timeout(120):
            for session in sessions:
                await anext(n async for n in session.notices() if isinstance(n, Settled))
    finally:
        await asyncio.gather(*(session.close() for session in sessions))
    first, second = (audit(session.record, games) for session in sessions)
    assert first.finished and first.result.reason == "goal" and first.head == second.head
