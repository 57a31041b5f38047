"""The checkout's own virtual environment, made on first use with nothing but a bare Python."""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, NoReturn

from progress import step

ROOT: Final = Path(__file__).resolve().parent.parent


def _home() -> Path:
    """The checkout, unless it is read-only or `venv` would refuse its path."""
    if os.access(ROOT, os.W_OK) and os.pathsep not in str(ROOT):
        return ROOT
    return Path.home() / ".cache" / "roomizi" / hashlib.sha256(bytes(ROOT)).hexdigest()[:16]


FOLDER: Final = _home() / ".venv-{}-{}.{}".format(sys.platform, *sys.version_info)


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
                _point_at_checkout()
                install(python, "--editable", f".[{','.join(extras)}]" if extras else ".")
                _point_at_checkout()
                for stamp in stamps:
                    stamp.write_bytes(digest)
    except OSError as error:
        sys.exit(f"Cannot set up {FOLDER}: {error}.")
    except KeyboardInterrupt:
        sys.exit("Interrupted. Run the same command to finish setting up.")
    return python


def _point_at_checkout() -> None:
    """An editable install names the checkout in UTF-8, which Python 3.11 reads in the local code
    page, and may then fail to start at all. ASCII is the same in each."""
    for pointer in FOLDER.glob("[Ll]ib/**/site-packages/*roomizi*.pth"):
        pointer.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", "ascii")


def create(folder: Path) -> None:
    """Debian's Python cannot put pip into an environment, so there one from outside is used."""
    bare = [] if importlib.util.find_spec("ensurepip") else ["--without-pip"]
    command: list[str | Path] = [sys.executable, "-m", "venv", "--clear", *bare, folder]
    step("Making an environment", command, ROOT, "On Debian or Ubuntu, install python3-venv.")


def install(python: Path, *arguments: str | Path) -> None:
    installer: list[str | Path]
    # An older wheel is better than a newer release that must be compiled.
    pip = ["--disable-pip-version-check", "install", "--prefer-binary"]
    if subprocess.run([python, "-c", "import pip"], capture_output=True).returncode == 0:
        installer = [python, "-m", "pip", *pip]
    elif importlib.util.find_spec("pip"):
        installer = [sys.executable, "-m", "pip", "--python", python, *pip]
    elif uv := shutil.which("uv"):
        installer = [uv, "pip", "install", "--python", python]
    else:
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    # Where zeroconf has no wheel, this spares a minute, and a Mac's offer to fetch a compiler.
    os.environ["SKIP_CYTHON"] = "1"
    step("Installing the libraries", [*installer, *arguments], ROOT)


@contextmanager
def _alone() -> Iterator[None]:
    """Two terminals may well start at once. The lock goes with its process, however that ends."""
    FOLDER.parent.mkdir(parents=True, exist_ok=True)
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
