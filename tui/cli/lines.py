"""The JSON lines. People's programs depend on these fields: add to them, but never rename one."""

from collections.abc import Sequence
from itertools import takewhile
from typing import assert_never

from core.flow import Result, Seat
from core.game import Json
from core.script import seat_and_move
from net import notices
from net.listing import Address, Nearby
from net.notices import Cheat, Moment, Motion, Passed, Player
from tui.text import clean
from tui.words.ballots import hold
from tui.words.table import seat_names


def table(
    id: bytes, title: str, game: str, version: int | None, addresses: Sequence[Address]
) -> Json:
    return {
        "type": "table",
        "id": id.hex(),
        "title": clean(title),
        "game": clean(game),
        "rules_version": version,
        "address": str(addresses[0]) if addresses else None,
        "addresses": [str(address) for address in addresses],
    }


def nearby(found: Nearby) -> Json:
    listing = found.listing
    return table(
        listing.id, listing.title, listing.game, listing.rules_version, found.addresses
    ) | {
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
        "id": motion.id,
        "fingerprint": motion.fingerprint,
        "forced_draw": motion.forced_draw,
        "forced_deal": motion.forced_deal,
    }


def _passed(ballot: Passed) -> Json:
    return {
        "step": ballot.step,
        **_motion(ballot.motion),
        "redrawn": ballot.redrawn,
        "voters": [voter.fingerprint for voter in ballot.voters],
        "farewells": ballot.farewells,
        "same_key": ballot.same_key,
    }


def _suggestion(seat: Seat, text: str) -> Json:
    """`moves` are for the turn in progress, and `lines` go on into any later ones."""
    plan = [move for move in map(seat_and_move, text.splitlines()) if move]
    turn = takewhile(lambda move: move[0] == plan[0][0], plan)
    return {
        "type": "suggestion",
        "seat": seat,
        "moves": [clean(move).strip() for _, move in turn],
        "lines": [f"{mover}: {clean(move).strip()}" for mover, move in plan],
    }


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
        case notices.Said(seat, notices.Manner.SUGGEST, text):
            return _suggestion(seat, text)
        case notices.Said(seat, manner, text):
            return {"type": manner, "seat": seat, "text": clean(text)}
        case Cheat():
            return cheat(notice)
        case notices.Branched(seats, over):
            counts = {
                "undoes": notice.undoes,
                "draws": notice.draws,
                "solo_draws": notice.solo_draws,
            }
            return {"type": "branched", "seats": seats, "over": over, **counts}
        case notices.Held(why):
            return {"type": "held", "reason": why, "message": why and hold(why)}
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
