import io
import os
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.lan.conftest import office, sealed_office  # noqa: F401

ROOT = Path(__file__).parents[2]
RELEASES = {"1.0.0": "362e15d82f8522c753b930c55e2c1b7fc07d485c"}
"""The commit of each release that the working tree must still play with."""


@pytest.fixture(scope="session", params=RELEASES)
def release(request, tmp_path_factory):
    """A folder with the release's own files, out of git's history."""
    version, commit = request.param, RELEASES[request.param]
    try:
        archive = subprocess.run(
            ["git", "archive", "--format=zip", commit], cwd=ROOT, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        give_up = pytest.fail if os.environ.get("ROOMIZI_TEST_NEEDS_HISTORY") else pytest.skip
        give_up(f"release {version} is commit {commit[:7]}: this needs git and a full clone")
    folder = tmp_path_factory.mktemp(version)
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return folder
