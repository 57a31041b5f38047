"""Roomizi with one trick in it: `python -m tests.lan.rogue TRICK join ...`."""

import os
import sys

from core.flow import Chance, Decision, Shuffle
from net.record.formats import Entry, Move, Moves, Reveal
from net.record.signing import ENTRY
from net.table.changing_players.votes import Votes
from net.table.messages import Speak
from net.table.play.gameplay import Gameplay
from tui.cli import main


def equivocate(play, tip):
    if isinstance(tip.awaited, Decision):
        moves = play.cards.view(tip, tip.awaited.seat).legal_moves()
        return [Moves((Move(move, ()),)) for move in moves[:2]]
    return None


def move_illegally(play, tip):
    return [Moves((Move("drive sydney", ()),))] if isinstance(tip.awaited, Decision) else None


def reveal_wrongly(play, tip):
    return [Reveal(bytes(32), bytes(32))] if isinstance(tip.awaited, Chance) and tip.draw else None


def withhold(play, tip):
    return [] if isinstance(tip.awaited, Chance) and tip.draw else None


def crash_in_shuffle(play, tip):
    if isinstance(tip.awaited, Shuffle) and tip.decks.keepers:
        os._exit(9)


def crash_in_ballot(*_):
    os._exit(9)


def install(trick):
    """A trick gives the entries to send in turn to the other peers, or None to play fair."""
    speak_honestly, tricked = Gameplay.speak, set()

    def speak(play, *, may_sign):
        me, tip = play._context, play.ledger.tip
        if tricked or not play.step.awaits(me.key):
            return False
        if (bodies := trick(play, tip)) is None:
            return speak_honestly(play, may_sign=may_sign)
        others = me.links.to(tip.company.peers)
        if len(others) < len(tip.company.peers) - 1:
            return False
        tricked.add(tip.head)
        for number, neighbour in enumerate(others if bodies else ()):
            body = bodies[number % len(bodies)]
            entry = Entry(tip.company.table, tip.step + 1, tip.head, me.key, tip.position, body)
            me.links.send(Speak(ENTRY.sign(me.signer, entry).signed), neighbour)
        return False

    Gameplay.speak = speak


if __name__ == "__main__":
    if (trick := globals()[sys.argv[1]]) is crash_in_ballot:
        Votes.say_yes = trick
    else:
        install(trick)
    sys.exit(main(sys.argv[2:]))
