"""Everything that CI checks besides the tests: style, types, imports and installing.

python scripts/check.py [ruff] [mypy] [imports] [wheel] [platforms]
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import environment
from environment import ROOT

GAMES = {"pandemic": [], "payday": ["--months", "1"]}
PLATFORMS = ("linux", "darwin", "win32")
LANGUAGES = ("en", "fa", "ar")


def passes(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def ruff(python: Path) -> bool:
    linted = passes(python, "-m", "ruff", "check")
    return passes(python, "-m", "ruff", "format", "--check") and linted


def mypy(python: Path) -> bool:
    # With one cache between them, each platform would throw away the last one's work.
    return all(
        passes(python, "-m", "mypy", "--platform", name, "--cache-dir", f".mypy_cache/{name}")
        for name in PLATFORMS
    )


def imports(python: Path) -> bool:
    return passes(python.with_name("lint-imports"))


def wheel(python: Path) -> bool:
    """Build the wheel from the source archive, install it afresh, and play far from here."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if not passes(python, "-m", "build", "--quiet", "--outdir", folder):
            return False
        (built,) = folder.glob("*.whl")
        if missing := _left_out(built):
            print("The wheel lacks", *missing)
            return False
        installed = environment.python_in(folder / "venv")
        environment.create(folder / "venv")
        environment.install(installed, built)
        roomizi = installed.with_name("roomizi")
        return all(_plays(roomizi, folder, game, code) for game in GAMES for code in LANGUAGES)


def platforms(python: Path) -> bool:
    return passes(python, "scripts/platforms.py")


def _left_out(built: Path) -> list[str]:
    wanted = {f"tui/rules/{book.name}" for book in (ROOT / "docs" / "rules").iterdir()}
    for package in ("core", "net", "tui"):
        for path in (ROOT / package).rglob("[!.]*.*"):
            if "__pycache__" not in path.parts:
                wanted.add(path.relative_to(ROOT).as_posix())
    with ZipFile(built) as archive:
        return sorted(wanted - set(archive.namelist()))


def _plays(roomizi: Path, folder: Path, game: str, language: str) -> bool:
    sealed = {"ROOMIZI_HOME": str(folder / "home"), "ROOMIZI_INTERFACE": "127.0.0.1"}

    def run(*arguments: str) -> bytes:
        return subprocess.run(
            [roomizi, *arguments, "--lang", language],
            cwd=folder,
            env=os.environ | sealed | {"PYTHONPATH": "", "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            timeout=120,
        ).stdout

    played = run("new", game, *GAMES[game], "--bots", "1", "--autoplay", "--json")
    lines = {line["type"]: line for line in map(json.loads, played.splitlines())}
    if "over" not in lines:
        print(f"{game} in {language}: did not finish: {lines.get('error')}")
        return False
    verdict = run("verify", lines["started"]["record"]).decode()
    translated = language == "en" or "is sound" not in verdict
    sound = lines["over"]["head"] in verdict and translated
    print(f"{game} in {language}: {'played and verified' if sound else ascii(verdict)}")
    return sound


def main() -> int:
    checks = {check.__name__: check for check in (ruff, mypy, imports, wheel, platforms)}
    chosen = sys.argv[1:] or list(checks)
    if not checks.keys() >= set(chosen):
        sys.exit(__doc__)
    python = environment.prepare("test", "lint", "train")
    failed = []
    for name in chosen:
        print(f"--- {name}", flush=True)
        if not checks[name](python):
            failed.append(name)
    print(f"--- failed: {', '.join(failed)}" if failed else "--- every check passed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
