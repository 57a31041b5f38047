"""Sara's laptop, some games into the season."""

import shutil
import time
from pathlib import Path

from msgspec.structs import replace

from tests.net.league.kit import become, made_up, shelve
from tui.league import home

KEPT = Path(__file__).parents[2] / "releases" / "1.0.0"
AWKWARD = "[/]\x1b[2J'; DROP--\u202e"
"""A name that is markup, an escape sequence, SQL and a direction override."""


def season():
    """Newest last: she loses, wins twice, and wins with a team. One game is other people's."""
    difficulty = (("epidemics", 4), ("rules", "classic"))
    games = [
        made_up(1, "Reza", "Sara", you="Sara", scores=(900, 100)),
        made_up(2, "Sara", "Reza", "Nima", you="Sara", scores=(4300, 200, -50)),
        made_up(3, "Reza", "Nima", scores=(2, 1)),
        made_up(4, "Sara", AWKWARD, you="Sara", scores=(700, 600)),
        made_up(5, "Sara", "Reza", you="Sara", game="pandemic", won=True, difficulty=difficulty),
    ]
    become("Sara", home.key_file())
    shelve(home.archive(), *(replace(g, date=int(time.time()) - 99 + g.date) for g in games))


def from_release_one(kind="pandemic-guide"):
    folder = home.archive().own
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(KEPT / kind / "finished.roomizi", folder / f"{kind}.roomizi"))


def row(person, text):
    return " ".join(next(line for line in person.lines() if text in line).split())
