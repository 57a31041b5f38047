"""A home that any release has left still has its person, settings, history and league."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from tests.tui.cli.conftest import run  # noqa: F401
from tui import settings

KEPT = sorted(Path(__file__).parent.glob("*/home.json"))


@pytest.fixture(params=KEPT, ids=lambda path: path.parent.name)
def facts(request):
    shutil.copytree(request.param.with_suffix(""), settings.settings_file().parent)
    return json.loads(request.param.read_text())


def test_its_settings_open_whole(facts):
    opened, flaws = settings.examine()
    assert not flaws and facts["settings"].items() <= json.loads(json.dumps(asdict(opened))).items()


@pytest.mark.parametrize("command", ["history", "league"])
def test_it_lists_what_it_did(facts, run, command):  # noqa: F811
    ran = run("--json", command)
    assert facts[command] and not ran.err
    for then, now in zip(facts[command], ran.lines, strict=True):
        assert then.items() <= now.items()
