"""Roomizi on Windows Python, under Wine, in a network that has only loopback.

    python scripts/wine.py test [PYTEST ARGUMENTS]    run the tests
    python scripts/wine.py play                       finish both games against this Linux Python
    python scripts/wine.py python [ARGUMENTS]         run anything else

It needs Linux on x86-64, Roomizi's libraries, and the programs micromamba, wine, ld, ip and
unshare. The first run sets Windows up in `.venv-wine`.
"""

import json
import os
import select
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from progress import step

ROOT: Final = Path(__file__).resolve().parent.parent
FOLDER: Final = ROOT / ".venv-wine"
PYTHON: Final = FOLDER / "python"
VERSION: Final = "3.11"
"""Later ones make calls that Wine 8 lacks."""

WINDOWS: Final = ("wine", str(PYTHON / "python.exe"))
GAMES: Final = {"pandemic": [], "payday": ["--months", "1"]}
_GAME_SECONDS: Final = 600
_QUIET_SECONDS: Final = 0.2
_SEALED: Final = "ROOMIZI_WINE_SEALED"
_VARIABLES: Final = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    # Or else Wine offers to download .NET and a browser, and adds entries to the desktop's menu.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    "LANG": "C.UTF-8",
    "PYTHONPATH": "",
    "ROOMIZI_INTERFACE": "127.0.0.1",
}


def set_up() -> None:
    if not (PYTHON / "python.exe").exists():
        _install_python()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    # pip reads markers as this Linux does, and so would miss what pytest needs on Windows.
    wanted = [*project["dependencies"], *project["optional-dependencies"]["test"], "colorama"]
    stamp = PYTHON / "installed.json"
    if not stamp.exists() or json.loads(stamp.read_bytes()) != wanted:
        pip = [sys.executable, "-m", "pip", "install", "--upgrade", "--no-compile"]
        there = ["--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"]
        target = f"--target={PYTHON / 'Lib' / 'site-packages'}"
        step("Installing the libraries", [*pip, *there, target, *wanted], ROOT)
        stamp.write_text(json.dumps(wanted))


def _install_python() -> None:
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=FOLDER) as scratch:
        draft = Path(scratch, "python")
        where = [f"--root-prefix={scratch}", f"--prefix={draft}", "--platform=win-64"]
        create = ["micromamba", "create", "--yes", "--channel=conda-forge", *where]
        step("Fetching Windows Python", [*create, f"python={VERSION}"], ROOT)
        for folder in ("lib", "bin"):
            # Laid out for Linux. To Windows, `lib` would be `Lib`.
            shutil.rmtree(draft / folder, ignore_errors=True)
        _supply_random_bytes(draft)
        draft.rename(PYTHON)


def _supply_random_bytes(folder: Path) -> None:
    """Rust libraries take theirs from a DLL that Wine 8 lacks. This one forwards to an older."""
    exports = folder / "random.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    link = ["ld", "-m", "i386pep", "--shared", "--entry=0", "--output=bcryptprimitives.dll"]
    step("Making a stand-in DLL", [*link, exports], folder)


def relay(command: Sequence[str]) -> int:
    """Windows Python will not start with a plain file for its output, so it gets a pipe.

    Wine's own programs may inherit the pipe and outlive the command, so its end is not waited for.
    """
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdout
        while True:
            ended = process.poll() is not None
            if select.select([process.stdout], [], [], _QUIET_SECONDS)[0]:
                if not (chunk := os.read(process.stdout.fileno(), 4096)):
                    break
                sys.stdout.buffer.write(chunk)
                sys.stdout.flush()
            elif ended:
                break
    return process.returncode


def play(game: str, founder: Sequence[str], guest: Sequence[str]) -> bool:
    """Whether both, each with a home named in Persian, reach the same end of a game."""
    with ExitStack() as stack:

        def start(python: Sequence[str], *arguments: str) -> "subprocess.Popen[bytes]":
            home = stack.enter_context(TemporaryDirectory(prefix="خانه "))
            laptop = subprocess.Popen(
                ["timeout", str(_GAME_SECONDS), *python, "-m", "tui", *arguments],
                cwd=ROOT,
                env=os.environ | {"ROOMIZI_HOME": f"Z:{home}" if python == WINDOWS else home},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            stack.enter_context(laptop)
            stack.callback(laptop.terminate)
            return laptop

        shared = ("--autoplay", "--json")
        first = start(founder, "new", game, *GAMES[game], "--players", "2", "--open", *shared)
        table = json.loads(first.stdout.readline() if first.stdout else "")
        # Named by its id, the table has to be found through mDNS.
        second = start(guest, "join", table["id"], "--wait", "60", *shared)
        heads = [_head(lines) for lines in _outputs(first, second)]
    system = "Windows" if founder == WINDOWS else "Linux"
    print(f"{game}, founded on {system}: {' and '.join(heads)}", flush=True)
    return heads[0] == heads[1] and " " not in heads[0]


def _outputs(*laptops: "subprocess.Popen[bytes]") -> list[list[bytes]]:
    """Read side by side, since a laptop whose pipe is full holds up the game."""
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda laptop: list(laptop.stdout or ()), laptops))


def _head(output: Sequence[bytes]) -> str:
    lines: list[dict[str, Any]] = [json.loads(line) for line in output if line.startswith(b"{")]
    heads = [str(line["head"]) for line in lines if line["type"] == "over"]
    return heads[0] if heads else f"no end, after {output[-1:]}"


def run(what: str, arguments: Sequence[str]) -> int:
    if what == "play":
        linux = (sys.executable,)
        ways = ((WINDOWS, linux), (linux, WINDOWS))
        results = [play(game, *way) for game in GAMES for way in ways]
        return 0 if all(results) else 1
    return relay([*WINDOWS, *(["-m", "pytest"] if what == "test" else []), *arguments])


def main() -> int:
    what, *arguments = sys.argv[1:] or [""]
    if what not in ("test", "play", "python"):
        sys.exit(__doc__)
    if _SEALED not in os.environ:
        needed = ("micromamba", "wine", "ld", "ip", "unshare")
        if missing := [name for name in needed if not shutil.which(name)]:
            sys.exit(f"Install these first: {', '.join(missing)}.")
        set_up()
        unshare = ["unshare", "--net", "--map-root-user"]
        os.environ |= _VARIABLES | {_SEALED: "1"}
        return subprocess.call([*unshare, sys.executable, *sys.argv])
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    try:
        if not Path(_VARIABLES["WINEPREFIX"]).exists():
            relay(["wine", "winecfg", "-v", "win10"])
        return run(what, arguments)
    finally:
        # The server owns the sockets, and so belongs to this network.
        subprocess.run(["wineserver", "-k"], check=False)


if __name__ == "__main__":
    sys.exit(main())
