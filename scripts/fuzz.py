"""Coverage-guided fuzzing of the parsers. Needs `pip install atheris`; takes libFuzzer's flags."""

import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))


def main() -> None:
    atheris = import_module("atheris")
    with atheris.instrument_imports(include=["core", "net"]):
        parsers = import_module("tests.simulator.fuzzing").Parsers()
    with TemporaryDirectory() as corpus:
        for number, sample in enumerate(sorted(parsers.samples)):
            Path(corpus, str(number)).write_bytes(sample)
        atheris.Setup([sys.argv[0], "-max_total_time=900", *sys.argv[1:], corpus], parsers)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
