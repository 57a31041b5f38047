"""Earlier releases, out of git's history, to run beside the working tree."""

import io
import subprocess
import zipfile
from pathlib import Path
from typing import Final

COMMITS: Final = {"1.0.0": "362e15d82f8522c753b930c55e2c1b7fc07d485c"}
PRODUCT: Final = ("core", "net", "tui", "docs/rules")


class NoHistory(Exception):
    """There is no git, or the clone is shallow."""


def unpack(version: str, folder: Path, *paths: str) -> None:
    """These paths of the release, or all of it."""
    commit = COMMITS[version]
    command = ["git", "archive", "--format=zip", commit, *paths]
    try:
        archive = subprocess.check_output(
            command, cwd=Path(__file__).parent.parent, stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        raise NoHistory(
            f"release {version} is commit {commit[:7]}: this needs git and a full clone"
        ) from None
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
