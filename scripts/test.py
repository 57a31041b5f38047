"""Set up an environment the first time, then run the tests. Any arguments go to pytest."""

import os
import sys

import python_check  # noqa: F401

if __name__ == "__main__":
    import environment

    python = environment.prepare("test")
    os.chdir(environment.ROOT)
    # Each worker, and each program that a test starts, would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    workers = (os.cpu_count() or 1) + 2  # Many tests spend their time waiting for a network.
    spread = "-n", str(workers), "--dist=worksteal"
    environment.hand_over(python, "-m", "pytest", *spread, *sys.argv[1:])
