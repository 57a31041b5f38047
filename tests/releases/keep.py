"""Keep this version's files, which every later version must open: `python -m tests.releases.keep`.

Each release adds a folder. None is ever changed or removed.
"""

import json
import os
import shutil
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from net.table.inputs import SayFarewell, TakeSeat
from tests.simulator.scenes import ballots, finish, let_play, seated, vote
from tests.tui.cli.conftest import Laptop
from tests.tui.test_settings import NEWER
from tui import __version__, settings

HERE = Path(__file__).parent
TABLES = {
    "pandemic-guide": ("pandemic", {"rules": "guide"}, "Pawn"),
    "pandemic-classic": ("pandemic", {"rules": "classic"}),
    "payday": ("payday", {"months": 1}),
}


def keep(folder, game, options, *pawns):
    """A game with a farewell and a return in it, stopped half way and then finished."""
    office = seated(2, game, bots=1, options=options, pawns=pawns)
    first, second = office.laptops
    second.do(SayFarewell())
    office.run(2)
    second.do(TakeSeat())
    vote(True, first)
    assert office.run(10, until=lambda: len(ballots(second)) == 2)
    let_play(office)
    assert office.run(60, until=lambda: second.tip.step >= 40)
    for laptop in office.laptops:
        home = folder / f"half-played-{laptop.name}"
        home.mkdir(parents=True)
        (home / "game.roomizi").write_bytes(laptop.record.data)
        (home / "game.keys").write_bytes(laptop.journal.data)
    half_way = second.tip.head.hex()

    finish(office)
    (folder / "finished.roomizi").write_bytes(first.record.data)
    tip = first.tip
    facts = {"half_way": half_way, "head": tip.head.hex(), "steps": tip.step}
    facts |= {"winners": tip.result.winners, "reason": tip.result.reason}
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")


def keep_home(folder):
    """The home of C, who has played once with A and B, and fetched their earlier game."""
    with TemporaryDirectory() as temporary:
        homes = Path(temporary)
        for people in ("AB", "ABC"):
            _play(homes, *people)
        home = homes / "C"
        facts = {command: _printed(home, command) for command in ("history", "league")}
        os.environ["ROOMIZI_HOME"] = str(home)
        settings.save(replace(NEWER, name="C", language="fa", theme="light"))
        facts["settings"] = asdict(settings.load())
        caches = shutil.ignore_patterns("*.lock", "index.sqlite3*")
        shutil.copytree(home, folder / "home", ignore=caches)
    for line in facts["history"]:
        del line["record"], line["date"]  # Those are the file's place and time.
    (folder / "home.json").write_text(json.dumps(facts, indent=2) + "\n")


def _play(homes, founder, *guests):
    def start(name, *arguments):
        return Laptop(homes / name, ["--name", name, "--autoplay", *arguments])

    first = start(founder, "new", "payday", "--open", "--months", 1, "--players", 1 + len(guests))
    address = first.next("table")["address"]
    laptops = [first, *(start(guest, "join", address) for guest in guests)]
    assert not any(laptop.wait() for laptop in laptops)


def _printed(home, command):
    laptop = Laptop(home, [command])
    assert laptop.wait() == 0
    return laptop.lines


if __name__ == "__main__":
    os.environ["ROOMIZI_INTERFACE"] = "127.0.0.1"
    keep_home(HERE / __version__)
    for name, table in TABLES.items():
        keep(HERE / __version__ / name, *table)
