"""Seeded games of random play, each boiled down to a digest of every position and event in it.

`playthroughs.json` pins them. A version's digests come from the release that first had it, which
is why this module uses nothing that 1.0.0 lacks. To print those of an unpacked release:

    PYTHONPATH=RELEASE python tests/core/playthroughs.py
"""

import hashlib
import json
from pathlib import Path
from random import Random
from typing import NamedTuple

from core.catalogue import GAMES
from core.flow import Decision, GiveWay, Over, Regather
from core.random_bot import RandomBot
from core.referee import Referee
from core.simulate import next_input

PINNED = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
MOST_STEPS = 20_000


class Playthrough(NamedTuple):
    digest: str
    steps: set[str]
    """The tags of the agenda steps in its positions."""
    events: set[str]


def versions(name):
    return getattr(GAMES[name], "versions", {1: GAMES[name]})


def play(pin):
    game, seed = versions(pin["game"])[pin["version"]], pin["seed"]
    if "position" in pin:
        scene = game.stage({"position": pin["position"]})
        referee = Referee(scene.state, seed)
        referee.place(scene.secrets)
    else:
        referee = Referee(game.start(pin["players"], pin["options"]), seed)
    random = Random(f"interruptions {seed}")
    bots = [RandomBot(seed)] * pin["players"]
    digest, steps, events = hashlib.sha256(), set(), set()
    for _ in range(MOST_STEPS):
        position, awaited = referee.state.position(), referee.state.awaiting()
        digest.update(json.dumps([position, repr(awaited)]).encode())
        steps.update(step["step"] for step in position.get("agenda", ()))
        if isinstance(awaited, Over):
            return Playthrough(digest.hexdigest(), steps, events)
        if random.random() < pin.get("regathers", 0):
            given = Regather()
        elif isinstance(awaited, Decision) and awaited.interrupters and random.random() < 0.1:
            given = GiveWay(random.choice(awaited.interrupters))
        else:
            given = next_input(referee, bots)
        happened = [event.as_json() for event in referee.apply(given)]
        digest.update(json.dumps(happened).encode())
        events.update(event["type"] for event in happened)
    raise AssertionError(f"{pin} does not end")


if __name__ == "__main__":
    for pin in PINNED["playthroughs"]:
        if pin["version"] in versions(pin["game"]):
            print(pin["game"], pin["version"], pin["seed"], play(pin).digest)
