"""Random keys, clicks, pastes and resizes during live games. Nothing may crash."""

import os
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest
from textual import events

from core.catalogue import GAMES
from core.game import Level
from net.notices import Manner, Plan
from net.session import Session, Setup
from tests.tui.app.laptops import HERE, SHORT, office
from tui.app.openings import New
from tui.app.table.reactions import Countdown

SEED = int(os.environ.get("ROOMIZI_MONKEY_SEED", "1"))
INPUTS_A_GAME = 2000
INPUTS_A_VISIT = 400
HOSTILE = [
    "[/]",
    "[@click=app.quit]x",
    "\x1b[2J\x1b]0;x\x07",
    "\u202eسلام\u2066",
    "👩‍💻{name}%s",
    "\\[",
]
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789?:[]!/-+$ضه۱؟😀",
    *("space", "tab", "shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown"),
    *("f1", "ctrl+p", "ctrl+w"),
    *("up", "down", "left", "right", "h", "y") * 4,
    *("enter", "escape") * 6,
]
SIZES = [(80, 24), (80, 24), (120, 30), (120, 40), (170, 45), (40, 12), (9, 5), (1, 1), (200, 3)]


@pytest.mark.parametrize("game", GAMES)
async def test_a_monkey_crashes_nothing(game, monkeypatch, tmp_path):
    monkeypatch.setattr(Countdown, "TICK", 0.02)
    # Left to itself, the monkey would quit, or type an address that is not this machine's.
    monkeypatch.setattr("tui.network.checkup.parse_address", lambda typed: None)
    monkeypatch.setattr("tui.app.roomizi.Roomizi.exit", lambda app: None)
    random = Random(f"{game} {SEED}")
    at_a_table, steps, names = 0, {}, cycle(HOSTILE[2:] + HOSTILE[:2])
    async with office() as room, AsyncExitStack() as guests:
        monkey = await room.open(
            name="[b]\\[/]", animation=True, laptop=replace(HERE, level=Level.RANDOM)
        )
        for count in range(INPUTS_A_GAME):
            if count % INPUTS_A_VISIT == 0 or (count % 100 == 0 and not monkey.app.visit):
                await guests.aclose()
                plan = Plan(game, random.choice(HOSTILE), 3, 1, SHORT[game], open=True)
                setup = Setup(GAMES, tmp_path, next(names), HERE.interface)
                guest = await sit_down(monkey, plan, setup)
                guests.push_async_callback(guest.close)
            at_a_table += monkey.table is not None
            if monkey.session:
                steps[monkey.session.id] = len(monkey.session.history)
            await act(monkey, guest, random)
        await monkey.settle()
        assert monkey.app.is_running
    assert at_a_table > INPUTS_A_GAME / 2
    assert sum(steps.values()) > 20


async def sit_down(monkey, plan, setup):
    """Returns the session of another laptop at the table, which a bot plays."""
    setup = replace(setup, autoplay=True, level=Level.RANDOM)
    await monkey.settle()
    if monkey.app.visit:
        await monkey.press("ctrl+q", "ctrl+q")
    await monkey.until(lambda: monkey.app.visit is None)
    with monkey.app._context():
        monkey.app.open(New(plan))
    await monkey.until(lambda: monkey.waits)
    guest = await Session.join(setup, await monkey.nearby())
    await monkey.until(lambda: monkey.now.prompt)
    return guest


async def act(monkey, guest, random):
    roll = random.random()
    width, height = monkey.app.size
    if roll < 0.005:
        await monkey.resize(*random.choice(SIZES))
    elif roll < 0.03:
        await monkey.click_at(random.randrange(width), random.randrange(height))
    elif roll < 0.07:
        monkey.app.post_message(events.Paste(random.choice(HOSTILE)))
    elif roll < 0.08 and monkey.session:
        random.choice((monkey.session, guest)).say(random.choice(HOSTILE), random.choice([*Manner]))
        if prompt := monkey.now.prompt:
            # The game goes on under whatever the monkey has opened.
            monkey.session.play(random.choice(prompt.view.legal_moves()), prompt.turn)
    else:
        monkey.send(random.choice(KEYS))
        if roll < 0.105:
            await monkey.settle()
    if roll > 0.998:
        assert "\x1b" not in monkey.text()
