import ast
import io
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from scripts import environment, platforms, progress, python_check
from scripts.environment import ROOT

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="its programs are shell scripts")


@pytest.mark.parametrize("script", ["play", "test", "python_check"])
def test_an_old_python_can_parse_the_script(script):
    tree = ast.parse((ROOT / "scripts" / f"{script}.py").read_bytes(), feature_version=(3, 7))
    for node in ast.walk(tree):
        assert not isinstance(node, ast.JoinedStr | ast.AnnAssign)
        assert not (getattr(node, "annotation", None) or getattr(node, "returns", None))


class Started(Exception):
    pass


class Typed(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a program on a laptop whose only Python is too old."""

    def install(name, script):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return str(path)

    def start(python, arguments):
        raise Started(*arguments)

    install("bin/python3", "echo False")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(python_check, "HAUNTS", [str(tmp_path / "brew*")])
    monkeypatch.setattr(os, "execv", start)
    monkeypatch.setattr(sys, "argv", ["play.py", "join"])
    return install


@unix_only
def test_an_old_python_runs_the_command_on_a_newer_one_even_off_the_path(install):
    install("bin/python3.14", "exit 127")
    newer = install("brew-1/python3.12", "echo True")
    with pytest.raises(Started) as started:
        python_check.start_again()
    assert started.value.args == (newer, "play.py", "join")


@unix_only
@pytest.mark.parametrize("typed", [Typed("n\n"), Typed(""), io.StringIO("y\n")])
def test_with_no_newer_one_and_no_consent_it_only_advises(install, monkeypatch, capfd, typed):
    install("bin/uv", "echo fetched >&2")
    monkeypatch.setattr(sys, "stdin", typed)
    with pytest.raises(SystemExit, match="Install a newer one"):
        python_check.start_again()
    said = capfd.readouterr().err
    assert said.startswith("Roomizi needs Python 3.11 or later")
    assert "fetched" not in said


@unix_only
def test_with_consent_uv_fetches_one(install, monkeypatch, tmp_path):
    fetched = tmp_path / "fetched"
    install("bin/uv", f'case $2 in install) : >"{fetched}";; find) echo "{fetched}";; esac')
    monkeypatch.setattr(sys, "stdin", Typed("\n"))
    with pytest.raises(Started) as started:
        python_check.start_again()
    assert fetched.exists()
    assert started.value.args == (str(fetched), "play.py", "join")


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("ERROR: Failed building wheel for cryptography", "cryptography has no ready-made build"),
        ("ERROR: No matching distribution found for PyNaCl>=9", "has no PyNaCl that suits"),
        ("NewConnectionError\nNo matching distribution found for rich", "could not be reached"),
        ("OSError: [Errno 28] No space left on device", "The disk is full"),
        ("something new", "Installing failed. Ask someone."),
    ],
)
def test_a_failed_install_says_what_failed(said, cause, tmp_path):
    command = [sys.executable, "-c", f"raise SystemExit({said!r})"]
    with pytest.raises(SystemExit, match=cause) as failure:
        progress.step("Installing", command, tmp_path, "Ask someone.")
    assert said.splitlines()[-1] in str(failure.value)
    assert ("internet" in str(failure.value)) == ("Connection" in said)


def test_a_terminal_is_shown_what_is_being_fetched(tmp_path, monkeypatch):
    seen = tmp_path / "seen"

    class Watched(Typed):
        def write(self, text):
            if "Collecting textual" in text:
                seen.touch()
            return super().write(text)

    waits = "import os, time\nwhile not os.path.exists('seen'): time.sleep(0.01)"
    monkeypatch.setattr(sys, "stderr", Watched())
    command = [sys.executable, "-uc", f"print('Collecting textual~=8.2')\n{waits}"]
    progress.step("Installing", command, tmp_path)
    assert sys.stderr.getvalue().startswith("\rInstalling... ")
    assert sys.stderr.getvalue().count("\n") == 1


def test_each_laptop_reads_its_own_bounds():
    bounds = {name: platforms.requirements(laptop) for name, laptop in platforms.LAPTOPS.items()}
    assert [name for name in bounds if "cryptography<49" in bounds[name]] == ["Intel Mac"]
    assert [name for name in bounds if "python-bidi<0.5" in bounds[name]] == ["Windows on ARM"]


def test_the_environment_finds_a_checkout_at_any_path_in_any_code_page(tmp_path, monkeypatch):
    root = tmp_path / "میز 'من'"
    folder = root / ".venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    libraries = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    pointer = libraries / "_editable_impl_roomizi.pth"
    (root / "pyproject.toml").touch()
    (root / "in_the_checkout.py").touch()
    monkeypatch.setattr(environment, "ROOT", root)
    monkeypatch.setattr(environment, "FOLDER", folder)
    monkeypatch.setattr(environment, "create", lambda folder: None)
    monkeypatch.setattr(environment, "install", lambda *_: pointer.write_text(str(root), "utf-8"))
    python = environment.prepare()
    assert pointer.read_bytes().isascii()
    subprocess.run([python, "-P", "-c", "import in_the_checkout"], check=True)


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
