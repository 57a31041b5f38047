import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def sealed_laptop(tmp_path, monkeypatch):
    """No test touches this machine's network, settings or saved games."""
    monkeypatch.setenv("ROOMIZI_INTERFACE", "127.0.0.1")
    monkeypatch.setenv("ROOMIZI_HOME", str(tmp_path / "home"))
