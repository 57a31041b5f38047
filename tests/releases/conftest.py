import os

import pytest

from scripts.releases import COMMITS, NoHistory, unpack
from tests.lan.conftest import office, sealed_office  # noqa: F401


@pytest.fixture(scope="session", params=COMMITS)
def release(request, tmp_path_factory):
    """A folder with a release's own files, out of git's history."""
    folder = tmp_path_factory.mktemp(request.param)
    try:
        unpack(request.param, folder)
    except NoHistory as lack:
        give_up = pytest.fail if os.environ.get("ROOMIZI_TEST_NEEDS_HISTORY") else pytest.skip
        give_up(str(lack))
    return folder
