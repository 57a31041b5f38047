"""Keep this version's files, which every later version must open: `python -m tests.releases.keep`.

Each release adds a folder. None is ever changed or removed.
"""

import json
from pathlib import Path

from net.table.inputs import SayFarewell, TakeSeat
from tests.simulator.scenes import ballots, finish, let_play, seated, vote
from tui import __version__

HERE = Path(__file__).parent
TABLES = {
    "pandemic-guide": ("pandemic", {"rules": "guide"}),
    "pandemic-classic": ("pandemic", {"rules": "classic"}),
    "payday": ("payday", {"months": 1}),
}


def keep(folder, game, options):
    """A game with a farewell and a return in it, stopped half way and then finished."""
    office = seated(2, game, bots=1, options=options)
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


if __name__ == "__main__":
    for name, table in TABLES.items():
        keep(HERE / __version__ / name, *table)
