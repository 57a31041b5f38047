import os
from contextlib import closing

import pytest
from filelock import FileLock
from hypothesis import settings

from scripts.releases import COMMITS, NoHistory, unpack
from tests.lan.forks import Templates
from tui.garbage import collect_seldom, spare_what_is_loaded

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As the command does. Otherwise each collection would look through every test."""
    collect_seldom()
    spare_what_is_loaded()


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One for all the workers of a run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def bytecode_is_kept(shared_folder):
    """Compiling afresh would double the cost of each of several hundred programs."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(shared_folder / "bytecode")


@pytest.fixture(scope="session", params=COMMITS)
def release(request, shared_folder):
    """A folder with a release's own files, out of git's history. It is compiled only once."""
    folder = shared_folder / f"release-{request.param}"
    try:
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                unpack(request.param, folder)
    except NoHistory as lack:
        give_up = pytest.fail if os.environ.get("ROOMIZI_TEST_NEEDS_HISTORY") else pytest.skip
        give_up(str(lack))
    return folder


@pytest.fixture(scope="session")
def templates():
    with closing(Templates()) as started:
        yield started


@pytest.fixture(autouse=True)
def sealed_laptop(tmp_path, monkeypatch):
    """No test touches this machine's network, settings or saved games."""
    monkeypatch.setenv("ROOMIZI_INTERFACE", "127.0.0.1")
    monkeypatch.setenv("ROOMIZI_HOME", str(tmp_path / "home"))
