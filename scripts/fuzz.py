"""Coverage-guided fuzzing of the parsers in `tests/fuzzing`. Needs `pip install atheris`.

An input that raises is saved as `crash-TARGET`, in the current folder.
"""

import multiprocessing
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

atheris = import_module("atheris")
with atheris.instrument_imports(include=["core", "net", "tui", "h11"]):
    TARGETS = import_module("tests.fuzzing").TARGETS


def fuzz(name: str, folder: Path, seconds: int, flags: list[str]) -> None:
    """Never returns. Signatures always pass, so that mutants get further."""
    home, corpus = folder / "home", folder / "corpus"
    home.mkdir()
    corpus.mkdir()
    with TARGETS[name](home) as (parse, samples), patch("net.keys.verify", lambda *_: True):
        for number, sample in enumerate(samples):
            (corpus / str(number)).write_bytes(sample)
        limits = [f"-max_total_time={seconds}", "-timeout=60", f"-exact_artifact_path=crash-{name}"]
        atheris.Setup([name, *limits, *flags, str(corpus)], lambda data: parse(data) and None)
        atheris.Fuzz()


def main() -> int:
    parser = ArgumentParser(description=__doc__, epilog="Flags with one dash go to libFuzzer.")
    parser.add_argument("--minutes", type=float, default=15, help="shared out among the targets")
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=list(TARGETS))
    given, flags = parser.parse_known_args()
    seconds, failed = max(1, round(given.minutes * 60 / len(given.only))), []
    multiprocessing.set_start_method("fork")
    for name in given.only:
        print(f"--- {name}", file=sys.stderr, flush=True)
        with TemporaryDirectory() as folder:
            # libFuzzer ends its process, and a fork need not instrument everything again.
            child = multiprocessing.Process(target=fuzz, args=(name, Path(folder), seconds, flags))
            child.start()
            child.join()
        if child.exitcode:
            failed.append(name)
    print(f"--- failed: {', '.join(failed)}" if failed else "--- no fault was found")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
