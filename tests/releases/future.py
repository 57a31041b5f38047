"""`roomizi` as a later release might be: `python -m tests.releases.future rules|option ...`."""

import sys

from core.pandemic import GAME
from tui.cli import main


def with_an_option(settle):
    def settle_more(self, players, options):
        known = {name: value for name, value in options.items() if name != "bioterrorist"}
        return {**settle(self, players, known), "bioterrorist": True}

    return settle_more


if __name__ == "__main__":
    news, *arguments = sys.argv[1:]
    if news == "rules":
        type(GAME).version = 99
    else:
        type(GAME).settle = with_an_option(type(GAME).settle)
    sys.exit(main(arguments))
