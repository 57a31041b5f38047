"""Ask pip whether each kind of laptop can install Roomizi's libraries without a compiler.

It is not enough that some version has a wheel: pip, pipx and uv take the newest that is allowed,
and compile it if they must.
"""

import json
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from packaging.requirements import Requirement
from packaging.version import Version

ROOT: Final = Path(__file__).resolve().parent.parent
PYTHONS: Final = ("3.11", "3.14")


class Laptop(NamedTuple):
    system: str
    machine: str
    tags: Sequence[str]
    from_source: tuple[str, ...] = ()
    """Libraries with no wheel there, whose builds fall back on plain Python by themselves."""


def _linux(machine: str) -> Laptop:
    return Laptop("linux", machine, [f"manylinux{n}_{machine}" for n in _GLIBCS])


_GLIBCS: Final = ("2014", *(f"_2_{minor}" for minor in range(17, 32)))
LAPTOPS: Final = {
    "Intel Mac": Laptop("darwin", "x86_64", ["macosx_12_0_x86_64"], ("zeroconf",)),
    "Apple silicon": Laptop("darwin", "arm64", ["macosx_12_0_arm64"]),
    "Windows": Laptop("win32", "AMD64", ["win_amd64"]),
    "Windows on ARM": Laptop("win32", "ARM64", ["win_arm64"]),
    "Linux": _linux("x86_64"),
    "Linux on ARM": _linux("aarch64"),
}


def requirements(laptop: Laptop, *extras: str) -> list[str]:
    """The project's, as that laptop reads them. pip would read their markers as this one does."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    listed = project["dependencies"]
    listed += [line for extra in extras for line in project["optional-dependencies"][extra]]
    there = {"sys_platform": laptop.system, "platform_machine": laptop.machine}
    return [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, listed)
        if each.name not in laptop.from_source and (not each.marker or each.marker.evaluate(there))
    ]


@cache
def _chosen(*arguments: str) -> dict[str, Version]:
    """What pip would install. Raises `LookupError`, with its complaint, if it cannot."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--ignore-installed"]
    asked = subprocess.run([*pip, "--report", "-", *arguments], capture_output=True)
    if asked.returncode:
        raise LookupError(asked.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    libraries = (each["metadata"] for each in json.loads(asked.stdout)["install"])
    return {each["name"].lower(): Version(each["version"]) for each in libraries}


def faults(laptop: Laptop) -> Iterator[str]:
    wanted = requirements(laptop)
    newest = _chosen(*wanted)
    there = ["--target", "unused", "--only-binary=:all:", *(f"--platform={t}" for t in laptop.tags)]
    for python in PYTHONS:
        try:
            built = _chosen(*there, "--python-version", python, *wanted)
        except LookupError as complaint:
            yield f"Python {python}: {complaint}"
            continue
        for name, version in built.items():
            if version < newest.get(name, version):
                yield f"Python {python} would compile {name} {newest[name]}; {version} has a wheel"


def main() -> int:
    status = 0
    for name, laptop in LAPTOPS.items():
        found = list(faults(laptop))
        print(f"{name}: {'; '.join(found) or 'no compiler is needed'}", flush=True)
        status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(main())
