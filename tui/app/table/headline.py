"""Whom the table is waiting for, in a few words for the top line."""

from collections.abc import Sequence
from typing import Any

from core.flow import RAISED_HAND, Decision, Seat, Shuffle, Window
from core.game import View
from net.notices import Moment
from tui.app.board import Sight
from tui.text import _, ngettext
from tui.words.game import GameWords
from tui.words.table import people


def last_to_decide(shown: Sequence[Moment]) -> Seat | None:
    for moment in reversed(shown):
        if isinstance(awaited := moment.state.awaiting(), Decision):
            return awaited.seat
    return None


def mover(sight: Sight[Any], *, playing_out: bool) -> str:
    """For a viewer who has no prompt."""
    seat = last_to_decide(sight.history)
    if seat is None:
        return _("Setting up…")
    if seat not in sight.yours:
        return _("{name} is playing").format(name=sight.names[seat])
    if isinstance(sight.state.awaiting(), Decision) and not playing_out:
        return _("Your turn")  # A move is on its way, and most likely another prompt.
    return _("Playing out your move…")


def reactors(sight: Sight[Any], words: GameWords[Any]) -> str:
    """The other people whom a window waits for, or "" if there are none.

    Where hands are hidden it names all who were asked, so as not to say who is holding a card.
    """
    window = sight.state.awaiting()
    if not isinstance(window, Window):
        return ""
    seats = [s for s in window.seats if s not in sight.yours and not sight.players[s].bot]
    if not words.HIDDEN_HANDS and window.occasion != RAISED_HAND:
        asked = [s for s in seats if words.reaction(window, View(sight.state, s, {}), sight.names)]
        seats = asked or seats
    sentence = ngettext("{people} may react", "{people} may react", len(seats))
    return sentence.format(people=people(seats, sight.names)) if seats else ""


def shuffling(shown: Sequence[Moment]) -> str:
    """Each laptop shuffles in turn, and each turn is a step. "" if none is shuffling."""
    awaited = shown[-1].state.awaiting()
    if not isinstance(awaited, Shuffle):
        return ""
    laptops = len({player.fingerprint for player in shown[-1].players})
    done = sum(moment.state.awaiting() == awaited for moment in shown[-laptops:])
    return _("Shuffling the cards…") + f" {'██' * done}{'░░' * (laptops + 1 - done)}"
