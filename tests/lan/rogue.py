"""Roomizi with one trick in it: `python -m tests.lan.rogue TRICK join ...`."""

import os
import sys

from core.flow import Chance, Decision, Shuffle
from net.record.formats import Entry, Move, Moves, Reveal
from net.record.signing import ENTRY
from net.table.messages import Speak
from net.table.polls import Polls
from net.table.table import Table
from tui.cli import main


def equivocate(table, tip):
    if isinstance(tip.awaited, Decision):
        moves = table.voice.view(tip, tip.awaited.seat).legal_moves()
        return [Moves((Move(move, ()),)) for move in moves[:2]]
    return None


def move_illegally(table, tip):
    return [Moves((Move("drive sydney", ()),))] if isinstance(tip.awaited, Decision) else None


def reveal_wrongly(table, tip):
    return [Reveal(bytes(32), bytes(32))] if isinstance(tip.awaited, Chance) and tip.draw else None


def withhold(table, tip):
    return [] if isinstance(tip.awaited, Chance) and tip.draw else None


def crash_in_shuffle(table, tip):
    if isinstance(tip.awaited, Shuffle) and tip.decks.keepers:
        os._exit(9)


def crash_in_ballot(*_):
    os._exit(9)


def install(trick):
    """A trick gives the entries to send in turn to the other peers, or None to play fair."""
    speak_honestly, tricked = Table._speak, set()

    def speak(table):
        desk, tip = table._desk, table.ledger.tip
        if tricked:
            return False
        if (bodies := trick(table, tip)) is None:
            return speak_honestly(table)
        others = desk.linked(tip.company.peers)
        if len(others) < len(tip.company.peers) - 1:
            return False
        tricked.add(tip.head)
        for number, neighbour in enumerate(others if bodies else ()):
            body = bodies[number % len(bodies)]
            entry = Entry(tip.company.table, tip.step + 1, tip.head, desk.key, tip.position, body)
            desk.send(Speak(ENTRY.sign(desk.signer, entry).signed), neighbour)
        return False

    Table._speak = speak


if __name__ == "__main__":
    if (trick := globals()[sys.argv[1]]) is crash_in_ballot:
        Polls.say_yes = trick
    else:
        install(trick)
    sys.exit(main(sys.argv[2:]))
