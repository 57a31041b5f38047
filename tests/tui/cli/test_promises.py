"""The commands, options and fields are pinned, and the manual has them all."""

import json
import re
from dataclasses import fields
from importlib import import_module
from pathlib import Path

import pytest

from core.catalogue import GAMES
from core.flow import Result
from core.game import Event
from net.notices import Branched, Cheat, Finished, Manner, Motion, Offence, Passed, Said
from tests.tui.cli.promises import BEFORE_THE_COMMAND, COMMANDS, EVENTS, LINES, ORDERS, check_fields
from tui.cli import lines
from tui.cli.commands import roomizi
from tui.cli.tables import orders

MANUAL = (Path(__file__).parents[3] / "docs" / "command-line.md").read_text(encoding="utf-8")


def test_commands_and_options_keep_their_names():
    found = {
        name: {p.opts[-1] if p.opts[0].startswith("-") else p.name.upper() for p in command.params}
        for name, command in roomizi.commands.items()
    }
    assert found == {name: set(options.split()) for name, options in COMMANDS.items()}
    assert {p.opts[-1] for p in roomizi.params} == set(BEFORE_THE_COMMAND.split())
    assert list(orders.ORDERS) == ORDERS.split()


def test_the_manual_has_every_command_option_line_and_order():
    for command, options in COMMANDS.items():
        assert f"`roomizi {command}" in MANUAL
        assert all(option in MANUAL for option in options.split())
    assert all(f"`{option}" in MANUAL for option in BEFORE_THE_COMMAND.split())
    for kind, names in LINES.items():
        (row,) = re.findall(rf"^\|[^|]*`{kind}`[^|]*\|[^|]*\|[^|]*\|$", MANUAL, re.M)
        assert all(f"`{field}`" in row for field in names.split()), kind
    assert all(f'{{"{order}": ' in MANUAL for order in ORDERS.split())


@pytest.mark.parametrize("game", GAMES)
def test_events_keep_their_types_and_fields(game):
    """They are named after classes and attributes, which an innocent renaming would change."""
    found = {}
    for kind in vars(import_module(f"core.{game}.events")).values():
        if isinstance(kind, type) and Event in kind.__bases__:
            printed = kind(*[None] * len(fields(kind))).as_json()
            found[printed["type"]] = printed.keys() - {"type"}
    assert found == {kind: set(names.split()) for kind, names in EVENTS[game].items()}


BALLOT = {"step": 5, "leaving": [1], "joining": [], "newcomer": "", "ends": False, "redeals": True}
BALLOT |= {"id": "", "fingerprint": None, "forced_draw": False, "forced_deal": False}
BALLOT |= {"voters": [], "farewells": [], "same_key": None}


@pytest.mark.parametrize(
    ("notice", "line"),
    [
        (
            Cheat((1,), Offence.BAD_PROOF, "Eve", "0a"),
            {
                "type": "cheat",
                "seats": [1],
                "reason": "bad_proof",
                "name": "Eve",
                "fingerprint": "0a",
            },
        ),
        (
            Branched((0,)),
            {
                "type": "branched",
                "seats": [0],
                "over": False,
                "undoes": 0,
                "draws": 0,
                "solo_draws": 0,
            },
        ),
        (Said(1, Manner.PING, "paris"), {"type": "ping", "seat": 1, "text": "paris"}),
        (Said(1, Manner.NUDGE, ""), {"type": "nudge", "seat": 1, "text": ""}),
        (
            Finished(
                Result((0,), "richest"), b"\xab", 9, (Passed(5, Motion((1,), redeals=True), True),)
            ),
            {
                "type": "over",
                "result": {"winners": [0], "reason": "richest"},
                "head": "ab",
                "steps": 9,
                "ballots": [BALLOT | {"redrawn": True}],
            },
        ),
    ],
)
def test_the_lines_that_an_honest_game_seldom_prints(notice, line):
    assert json.loads(json.dumps(lines.for_notice(notice, ""))) == line
    check_fields([line])


def test_a_summary_has_its_fields(run):
    check_fields(run("simulate", "pandemic", "--level", "random", "--games", 1, "--json").lines)
