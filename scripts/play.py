"""Set up an environment the first time, then run Roomizi with any arguments given."""

import sys

import python_check  # noqa: F401

if __name__ == "__main__":
    import environment

    environment.hand_over(environment.prepare(), "-P", "-m", "tui", *sys.argv[1:])
