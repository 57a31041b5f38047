import os

import pytest
from hypothesis import settings

from tui.garbage import collect_seldom, spare_what_is_loaded

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As the command does. Otherwise each collection would look through every test."""
    collect_seldom()
    spare_what_is_loaded()


@pytest.fixture(scope="session", autouse=True)
def bytecode_is_kept(tmp_path_factory):
    """Compiling afresh would double the cost of each of several hundred programs."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        own = tmp_path_factory.getbasetemp()
        shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
        os.environ["PYTHONPYCACHEPREFIX"] = str(shared / "bytecode")


@pytest.fixture(autouse=True)
def sealed_laptop(tmp_path, monkeypatch):
    """No test touches this machine's network, settings or saved games."""
    monkeypatch.setenv("ROOMIZI_INTERFACE", "127.0.0.1")
    monkeypatch.setenv("ROOMIZI_HOME", str(tmp_path / "home"))
