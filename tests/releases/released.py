"""Run a release's `roomizi` in place of this tree's: `python -m tests.releases.released FOLDER`."""

import sys

if __name__ == "__main__":
    folder, *arguments = sys.argv[1:]
    sys.path[0] = folder
    from tui import cli

    assert cli.__file__.startswith(folder), cli.__file__
    sys.exit(cli.main(arguments))
