"""The JSON lines. People's programs depend on these fields: add to them, but never rename one."""

from collections.abc import Sequence
from typing import assert_never

from core.flow import Result, Seat
from core.game import Json
from net import notices
from net.listing import Address, Nearby
from net.notices import Cheat, Moment, Motion, Passed, Player
from tui.text import clean
from tui.words.table import seat_names


def table(id: bytes, title: str, game: str, addresses: Sequence[Address]) -> Json:
    return {
        "type": "table",
        "id": id.hex(),
        "title": clean(title),
        "game": clean(game),
        "address": str(addresses[0]) if addresses else None,
        "addresses": [str(address) for address in addresses],
    }


def nearby(found: Nearby) -> Json:
    listing = found.listing
    return table(listing.id, listing.title, listing.game, found.addresses) | {
        "stage": listing.stage,
        "seats": listing.seats,
        "vacancies": listing.vacancies,
        "people": [clean(person) for person in listing.people],
        "open": listing.open,
        "private": listing.private,
    }


def started(players: Sequence[Player], you: Seat | None, record: str) -> Json:
    seats = [
        {
            "name": clean(player.name or called),
            "bot": player.bot,
            "fingerprint": player.fingerprint,
        }
        for player, called in zip(players, seat_names(players), strict=True)
    ]
    return {"type": "started", "seats": seats, "you": you, "record": record}


def step(moment: Moment) -> Json:
    return {
        "type": "step",
        "step": moment.step,
        "head": moment.head.hex(),
        "events": [event.as_json() for event in moment.events],
        "ballot": moment.ballot and _passed(moment.ballot),
    }


def cheat(proved: Cheat) -> Json:
    return {"type": "cheat", **culprit(proved)}


def culprit(proved: Cheat) -> Json:
    return {
        "seats": proved.seats,
        "reason": proved.offence,
        "name": clean(proved.name),
        "fingerprint": proved.fingerprint,
    }


def result(outcome: Result | None) -> Json | None:
    return None if outcome is None else {"winners": outcome.winners, "reason": outcome.reason}


def ending(outcome: Result | None, head: bytes, steps: int, ballots: Sequence[Passed]) -> Json:
    """The fields that `over` and `verified` share."""
    return {
        "result": result(outcome),
        "head": head.hex(),
        "steps": steps,
        "ballots": [_passed(ballot) for ballot in ballots],
    }


def _motion(motion: Motion) -> Json:
    return {
        "leaving": motion.leaving,
        "joining": motion.joining,
        "newcomer": clean(motion.newcomer),
        "ends": motion.ends,
        "redeals": motion.redeals,
    }


def _passed(ballot: Passed) -> Json:
    return {"step": ballot.step, **_motion(ballot.motion), "redrawn": ballot.redrawn}


def for_notice(notice: notices.Notice, record: str) -> Json | None:
    """None for a notice that is an error, or that only a screen has a use for."""
    match notice:
        case notices.Knock(name, fingerprint, watcher):
            return {
                "type": "knock",
                "name": clean(name),
                "fingerprint": fingerprint,
                "watcher": watcher,
            }
        case notices.Started(players, you):
            return started(players, you, record)
        case Moment():
            return step(notice)
        case notices.Prompt(view, turn, window):
            return {
                "type": "prompt",
                "seat": view.seat,
                "moves": list(view.legal_moves()),
                "view": view.as_json(),
                "turn": turn,
                "window": window and window.occasion,
            }
        case notices.Waiting(seats):
            return {"type": "waiting", "seats": seats}
        case Motion():
            return {"type": "ballot", **_motion(notice)}
        case notices.Said(seat, notices.Manner.CHAT, text):
            return {"type": "chat", "seat": seat, "text": clean(text)}
        case notices.Said(seat, manner, text):
            return {"type": manner, "seat": seat, "text": clean(text)}
        case Cheat():
            return cheat(notice)
        case notices.Branched(seats, over):
            return {"type": "branched", "seats": seats, "over": over}
        case notices.Finished(outcome, head, steps, ballots):
            return {"type": "over", **ending(outcome, head, steps, ballots)}
        case (
            notices.Refused()
            | notices.Failed()
            | notices.Settled()
            | notices.RematchOffered()
            | notices.Changed()
        ):
            return None
        case _:
            assert_never(notice)
