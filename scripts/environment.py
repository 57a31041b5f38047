"""The checkout's own virtual environment, made on first use with nothing but a bare Python."""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Final, NoReturn

ROOT: Final = Path(__file__).resolve().parent.parent
FOLDER: Final = ROOT / f".venv-{sys.platform}-{sys.version_info.major}.{sys.version_info.minor}"


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def prepare(*extras: str) -> Path:
    """The environment's Python, with the project and these of its extras installed."""
    python = python_in(FOLDER)
    stamps = [FOLDER / f"{part}.installed" for part in ("roomizi", *extras)]
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).digest()

    def ready() -> bool:
        return python.exists() and all(s.exists() and s.read_bytes() == digest for s in stamps)

    if ready():
        return python
    try:
        with _alone():
            if not ready():
                print(f"Setting up {FOLDER}. This is needed only once.", file=sys.stderr)
                if not (python.exists() and stamps[0].exists()):
                    create(FOLDER)
                install(python, "--editable", f".[{','.join(extras)}]" if extras else ".")
                for stamp in stamps:
                    stamp.write_bytes(digest)
    except OSError as error:
        sys.exit(f"Cannot set up {FOLDER}: {error}.")
    except KeyboardInterrupt:
        sys.exit("Interrupted. Run the same command to finish setting up.")
    return python


def create(folder: Path) -> None:
    """Debian's Python cannot put pip into an environment, so there one from outside is used."""
    bare = [] if importlib.util.find_spec("ensurepip") else ["--without-pip"]
    _step(
        [sys.executable, "-m", "venv", "--clear", *bare, folder],
        "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
    )


def install(python: Path, *arguments: str | Path) -> None:
    installer: list[str | Path]
    if subprocess.run([python, "-c", "import pip"], capture_output=True).returncode == 0:
        installer = [python, "-m", "pip", "--disable-pip-version-check", "install"]
    elif importlib.util.find_spec("pip"):
        installer = [sys.executable, "-m", "pip", "--python", python, "install"]
    elif uv := shutil.which("uv"):
        installer = [uv, "pip", "install", "--python", python]
    else:
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    _step(
        [*installer, "--quiet", *arguments],
        "The libraries could not be installed. Check the internet connection, and try again.",
    )


def _step(command: Sequence[str | Path], advice: str) -> None:
    # Standard input and output are left alone: they may be a bot's JSON lines.
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(advice)


@contextmanager
def _alone() -> Iterator[None]:
    """Two terminals may well start at once. The lock goes with its process, however that ends."""
    with FOLDER.with_name(f"{FOLDER.name}.lock").open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                    break
                except PermissionError:
                    time.sleep(0.2)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def hand_over(python: Path, *arguments: str) -> NoReturn:
    """Become that Python, with the environment's commands first on the path."""
    os.environ["PATH"] = os.pathsep.join((str(python.parent), os.environ.get("PATH", os.defpath)))
    if sys.platform == "win32":
        # There `exec` would return to the shell at once. Ctrl+C reaches the child by itself.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([python, *arguments]))
    os.execv(python, [str(python), *arguments])
