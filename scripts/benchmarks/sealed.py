"""The tests' sealed office, where each laptop is a network namespace. It needs Linux."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import environment

sys.path.append(str(environment.ROOT))
network, playing, programs = (
    import_module(f"tests.lan.{name}") for name in ("office", "playing", "programs")
)


@contextmanager
def office(folder: Path) -> Iterator[Any]:
    with closing(network.Office(Path(mkdtemp(dir=folder)))) as made:
        yield made


def is_possible(row: str, *, degraded: bool = False) -> bool:
    if network.can_degrade() if degraded else network.can_seal():
        return True
    needs = "network namespaces and tap devices" if degraded else "network namespaces"
    print(f"`{row}` needs Linux {needs}, and is left out.", file=sys.stderr)
    return False
