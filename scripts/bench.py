"""Measure Roomizi beside the alternatives, and print the table of docs/performance.md.

python scripts/bench.py [ROW ...]      `--help` lists the rows.
python scripts/bench.py --beside 1.0.0 [ROW ...]      also measures that release.
"""

import os
import sys

import python_check  # noqa: F401

if __name__ == "__main__":
    import environment

    python = environment.prepare()
    os.environ["PYTHONPATH"] = str(environment.ROOT / "scripts")
    environment.hand_over(python, "-m", "benchmarks", *sys.argv[1:])
