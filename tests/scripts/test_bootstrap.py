import ast
import subprocess
import sys

import pytest

from scripts import environment
from scripts.environment import ROOT

AS_PYTHON_3_9 = """
import runpy, sys
sys.version_info = (3, 9, 0)
sys.path.insert(0, "scripts")
runpy.run_path(sys.argv[1], run_name="__main__")
"""


@pytest.mark.parametrize("script", ["play", "test", "python_check"])
def test_an_old_python_can_parse_the_script_and_gets_advice(script):
    path = ROOT / "scripts" / f"{script}.py"
    tree = ast.parse(path.read_bytes(), feature_version=(3, 7))
    newer = ast.JoinedStr | ast.AnnAssign | ast.FunctionDef
    assert not any(isinstance(node, newer) for node in ast.walk(tree))
    old = subprocess.run(
        [sys.executable, "-c", AS_PYTHON_3_9, path], cwd=ROOT, capture_output=True, text=True
    )
    assert old.returncode == 1
    assert old.stderr.startswith("Roomizi needs Python 3.11 or later")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A checkout whose setting up is only noted down."""
    done = []

    def create(folder):
        environment.python_in(folder).parent.mkdir(parents=True, exist_ok=True)
        environment.python_in(folder).touch()
        done.append("create")

    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "FOLDER", tmp_path / ".venv")
    monkeypatch.setattr(environment, "create", create)
    monkeypatch.setattr(environment, "install", lambda *arguments: done.append(arguments[-1]))
    return done


def test_setting_up_is_done_again_only_for_something_new(checkout, tmp_path):
    for extras in ([], [], ["test"], ["test"], []):
        environment.prepare(*extras)
    assert checkout == ["create", ".", ".[test]"]
    (tmp_path / "pyproject.toml").write_text("two")
    environment.prepare()
    assert checkout[3:] == ["."]


def test_an_interrupted_setting_up_starts_afresh(checkout, monkeypatch):
    def interrupted(*arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="Interrupted"):
        patch.setattr(environment, "install", interrupted)
        environment.prepare()
    environment.prepare()
    assert checkout == ["create", "create", "."]
