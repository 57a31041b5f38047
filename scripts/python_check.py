"""Importing this on a Python that is too old runs the same command again on a newer one.

This file, `play.py` and `test.py` must parse on every Python back to 2.7: so no f-strings and no
annotations, and nothing else is imported until the check has passed.
"""

import glob
import os
import platform
import re
import signal
import subprocess
import sys

OLDEST = (3, 11)
FETCHED = "3.13"

TOO_OLD = "Roomizi needs Python {}.{} or later, and this is Python {}."
OFFER = "Download Python {} with uv, for you alone? The system's own is left as it is. [Y/n] "
ADVICE = """\
Install a newer one from https://www.python.org/downloads/ or with your package manager,
and run the same command again."""

HAUNTS = (
    "~/.local/bin",
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/opt/local/bin",
    "/Library/Frameworks/Python.framework/Versions/*/bin",
    "~/.local/share/uv/python/*/bin",
    "~/.pyenv/versions/*/bin",
    "~/*conda*/bin",
    "~/miniforge3/bin",
    "~/AppData/Local/Programs/Python/*",
    "~/AppData/Roaming/uv/python/*",
)
"""Where installers put a Python, often without putting it on the path."""

UV_FOLDER = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), ".venv-uv")


def programs(pattern):
    # type: (str) -> list[str]
    """Those whose names match, on the path and then in the usual places."""
    folders = [folder for folder in os.environ.get("PATH", "").split(os.pathsep) if folder]
    for haunt in HAUNTS:
        folders += sorted(glob.glob(os.path.expanduser(haunt)), reverse=True)
    return [
        os.path.join(folder, name)
        for folder in folders
        if os.path.isdir(folder) and os.access(folder, os.R_OK)
        for name in sorted(os.listdir(folder), reverse=True)
        if re.match(pattern + r"(\.exe)?$", name)
    ]


def answer(*command):
    # type: (*str) -> str
    """What a program prints, or "" if it fails. It gets none of our input."""
    with open(os.devnull, "r+b") as nowhere:
        try:
            printed = subprocess.check_output(command, stdin=nowhere, stderr=nowhere)
        except (OSError, subprocess.CalledProcessError):
            return ""
    return printed.decode("utf-8", "replace").strip()


def find_newer():
    # type: () -> str
    question = "import sys; print(sys.version_info >= {})".format(OLDEST)
    for python in programs(r"(py|python|python3|python3\.[1-9][0-9])"):
        if answer(python, "-c", question) == "True":
            return python
    return ""


def fetch_newer():
    # type: () -> str
    """Have uv download one, if there is someone to ask and they agree."""
    if not (sys.stdin and sys.stdin.isatty()):
        return ""
    sys.stderr.write(OFFER.format(FETCHED))
    sys.stderr.flush()
    reply = sys.stdin.readline()
    if not reply or reply.strip().lower() not in ("", "y", "yes"):
        return ""
    uv = (programs("uv") or install_uv() or [""])[0]
    if not uv or subprocess.call([uv, "python", "install", FETCHED], stdout=sys.stderr):
        return ""
    return answer(uv, "python", "find", "--no-project", FETCHED)


def install_uv():
    # type: () -> list[str]
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "install", "--upgrade"]
    subprocess.call(pip + ["--only-binary=:all:", "--target", UV_FOLDER, "uv"], stdout=sys.stderr)
    paths = [os.path.join(UV_FOLDER, "bin", name) for name in ("uv", "uv.exe")]
    return [path for path in paths if os.path.isfile(path)]


def start_again():
    # type: () -> None
    python = find_newer()
    if not python:
        sys.stderr.write(TOO_OLD.format(OLDEST[0], OLDEST[1], platform.python_version()) + "\n")
        try:
            python = fetch_newer()
        except KeyboardInterrupt:
            sys.stderr.write("\n")
    if not python:
        sys.exit(ADVICE)
    if sys.platform == "win32":
        # There `exec` would return to the shell at once. Ctrl+C reaches the child by itself.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([python] + sys.argv))
    os.execv(python, [python] + sys.argv)


if sys.version_info < OLDEST:
    start_again()
