"""What only the benchmark needs, installed on first use in a folder that git ignores."""

import compileall
import shutil
import subprocess
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any, Final

import environment
import releases

FOLDER: Final = environment.FOLDER.with_name(f"{environment.FOLDER.name}-bench")


def python_module(name: str, requirement: str) -> Any:
    """Kept out of the environment, so that the programs being measured never see it."""
    folder = FOLDER / requirement
    if not folder.exists():
        draft = _draft(requirement)
        environment.install(Path(sys.executable), "--target", draft, requirement)
        draft.rename(folder)
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
        invalidate_caches()
    return import_module(name)


def node_modules(package: str) -> Path:
    folder = FOLDER / package
    if not folder.exists():
        npm = shutil.which("npm") or sys.exit(f"{package} needs Node.js and npm.")
        draft = _draft(package)
        flags = ("--no-package-lock", "--no-save", "--no-audit", "--no-fund", "--ignore-scripts")
        command = [npm, "install", *flags, "--prefix", str(draft), package]
        if subprocess.run(command, stdout=sys.stderr).returncode:
            sys.exit(f"{package} could not be installed.")
        draft.rename(folder)
    return folder / "node_modules"


def release(version: str) -> Path:
    folder = FOLDER / f"roomizi-{version}"
    if not folder.exists():
        draft = _draft(folder.name)
        try:
            releases.unpack(version, draft, *releases.PRODUCT)
        except releases.NoHistory as reason:
            sys.exit(f"Nothing to measure beside: {reason}.")
        compileall.compile_dir(draft, quiet=1)
        draft.rename(folder)
    return folder


def _draft(name: str) -> Path:
    """An install that is interrupted must not pass for a whole one."""
    print(f"Installing {name}. This is needed only once.", file=sys.stderr)
    draft = FOLDER / f"{name}.draft"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    return draft
