import json
import os
import subprocess
import sys
from dataclasses import asdict, replace

from tests.tui.test_settings import NEWER
from tui import settings

RENAME = """
import dataclasses, json
from tui import settings
opened = settings.load()
settings.save(dataclasses.replace(opened, name="Kim", bell=False))
print(json.dumps(dataclasses.asdict(opened)))
"""


def test_a_release_opens_our_settings_and_we_open_what_it_saves(release):
    ours = replace(NEWER, name="مریم", language="fa", theme="light")
    settings.save(ours)
    variables = os.environ | {"PYTHONPATH": str(release)}
    said = subprocess.check_output([sys.executable, "-c", RENAME], cwd=release, env=variables)
    opened = json.loads(said)
    assert "digits" not in opened
    assert opened.items() <= asdict(ours).items()
    assert settings.examine() == (replace(ours, name="Kim", bell=False), [])
