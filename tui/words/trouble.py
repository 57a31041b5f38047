"""Sentences for what a table, a record or an edited file refuses."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final

from core.documents import Flaw
from core.refusal import Detail, Refusal
from net.trouble import Why
from tui.text import N_, _, clean

_TROUBLES: Final[Mapping[StrEnum, str]] = {
    Why.MALFORMED: N_("Another laptop sent something that makes no sense."),
    Why.FRAME_TOO_BIG: N_("A message was over the limit of {limit} bytes."),
    Why.NESTED_TOO_DEEP: N_("A message was nested deeper than the limit of {limit} levels."),
    Why.BAD_SIGNATURE: N_("A signature does not match what it signs."),
    Why.NAME_EMPTY: N_("A name or a title cannot be empty."),
    Why.NAME_TOO_LONG: N_("A name or a title can have at most {limit} characters."),
    Why.CHAT_TOO_LONG: N_("A chat line can have at most {limit} characters."),
    Why.CHAT_TOO_FAST: N_("Slow down: the limit is {limit} chat lines a second."),
    Why.UNKNOWN_GAME: N_("This Roomizi has no game called “{game}”, and may need an upgrade."),
    Why.WE_MUST_UPGRADE: N_("This game needs a newer Roomizi, so upgrade yours."),
    Why.THEY_MUST_UPGRADE: N_("The other laptop has an older Roomizi, and must upgrade it."),
    Why.TABLE_FULL: N_("Every seat at this table is taken, but you can watch."),
    Why.TABLE_CLOSED: N_("The table has closed."),
    Why.TURNED_AWAY: N_("The table did not let you in."),
    Why.TOO_MANY_KNOCKS: N_("The table already has its limit of {limit} people knocking."),
    Why.TOO_MANY_WATCHERS: N_("That laptop already has its limit of {limit} watchers."),
    Why.NO_SUCH_KNOCK: N_("No one with the fingerprint “{fingerprint}” is knocking."),
    Why.NOT_FOUNDER: N_("Only the table's founder can do that."),
    Why.TOO_FEW_SEATS: N_("That leaves too few seats for those who are already in."),
    Why.TOO_MANY_BOTS: N_("That is too many bots: every person needs a seat."),
    Why.ONE_PAWN_EACH: N_("In this game, each laptop's people have one seat."),
    Why.OTHER_GAME: N_("A table cannot change to another game. Open a new one."),
    Why.TERMS_CHANGED: N_(
        "The table changed its game or opened its door wider, so you have not agreed to play. "
        "Join again if that suits you."
    ),
    Why.NOT_STARTED: N_("The game has not started yet."),
    Why.ALREADY_STARTED: N_("The game has already started."),
    Why.NOT_SEATED: N_("Only someone with a seat can do that."),
    Why.NOT_YOUR_TURN: N_("It is not your turn."),
    Why.TOO_LATE: N_("The game has moved on, so that move was not made."),
    Why.GAME_OVER: N_("The game is over."),
    Why.NO_SUCH_SEAT: N_("This table has no seat {seat}."),
    Why.OWN_SEAT: N_("You cannot vote out a seat of your own laptop."),
    Why.ONLY_BOTS: N_("A bot has that seat. Only a person can be voted out."),
    Why.FAREWELL_UNHEARD: N_("No one was in reach to hear you leave. They can still vote you out."),
    Why.NO_BALLOT: N_("There is nothing to vote on."),
    Why.MOTION_REFUSED: N_("Someone said no to your proposal."),
    Why.SEAT_REFUSED: N_("The players did not agree to give you a seat."),
    Why.NO_OTHER_BRANCH: N_("The game has not split, so there is nothing to rejoin."),
    Why.BRANCH_CHANGED: N_("More has been played since you were asked. Look again, and choose."),
    Why.NO_REMATCH: N_("There is no rematch to join."),
    Why.RULES_DIVERGED: N_(
        "The laptops disagree about the rules at step {step}. "
        "This is a bug in Roomizi, and no one has cheated."
    ),
    Why.NOT_A_RECORD: N_("This file is not a Roomizi record."),
    Why.RECORD_TOO_NEW: N_("This record comes from a newer Roomizi, so upgrade yours."),
    Why.RECORD_TOO_OLD: N_("This record names rules that are older than any that Roomizi has."),
    Why.RECORD_LINE_ENDS: N_(
        "This record was treated as text, and its line ends were changed. "
        "Get it again as a binary file, or in a zip archive."
    ),
    Why.RECORD_TRAILED: N_(
        "A blank line was added to the end of this record, as text editors do. "
        "Take it off, or get the file again."
    ),
    Why.RECORD_TOO_BIG: N_("The record is over the limit of {limit} bytes."),
    Why.RECORD_CUT: N_("The record is cut short at step {step}."),
    Why.RECORD_DAMAGED: N_("The record is damaged, or was altered, at step {step}."),
    Why.KEYS_DAMAGED: N_("This game's keys are damaged: {path}"),
    Why.KEYS_GONE: N_(
        "This game's keys are gone: {path}. Put that file back, "
        "or have the others go on without you, and then join them anew."
    ),
    Why.OPEN_ELSEWHERE: N_("This game is open in another terminal."),
    Why.OPEN_ON_ANOTHER_LAPTOP: N_(
        "This game has been opened on another laptop with the same keys. "
        "Play it there, or close it there and resume it here."
    ),
    Why.CANNOT_READ: N_("Cannot read {path}: {error}."),
    Why.CANNOT_WRITE: N_("Cannot write {path}: {error}."),
    Why.DISK_FULL: N_("The disk is too full to write {path}. Free some space, then resume."),
}

_FLAWS: Final[Mapping[StrEnum, str]] = {
    Flaw.NOT_TEXT: N_("The text is in neither UTF-8 nor UTF-16."),
    Flaw.NOT_JSON: N_("This is not valid JSON: see line {line}, column {column}."),
    Flaw.TOO_COMPLEX: N_("The JSON is nested too deeply, or holds too long a number."),
    Flaw.NOT_AN_OBJECT: N_("“{field}” must be a JSON object."),
    Flaw.NOT_A_LIST: N_("“{field}” must be a list."),
    Flaw.NOT_A_STRING: N_("“{field}” must be text in quotation marks."),
    Flaw.NOT_A_NUMBER: N_("“{field}” must be a whole number."),
    Flaw.NOT_A_FLAG: N_("“{field}” must be true or false."),
    Flaw.OUT_OF_RANGE: N_("“{field}” must be from {low} to {high}."),
    Flaw.MISSING_FIELD: N_("The field “{field}” is missing."),
    Flaw.REPEATED_FIELD: N_("The field “{field}” is given twice."),
    Flaw.UNKNOWN_FIELD: N_("There is no field “{field}”."),
    Flaw.UNKNOWN_NAME: N_("“{field}” cannot be “{name}”."),
}


def refusal(refused: Refusal) -> str | None:
    """Why not, or None if the reason is neither a `Why` nor a `Flaw`."""
    reason = refused.reason
    details = {key: _shown(value) for key, value in refused.details.items()}
    match reason:
        case Why():
            return _(_TROUBLES[reason]).format(**details)
        case Flaw() if reason is Flaw.NOT_AN_OBJECT and not details["field"]:
            return _("This must be a JSON object, in curly brackets.")
        case Flaw():
            return suggesting(_(_FLAWS[reason]).format(**details), details.get("nearest", ""))
    return None


def _shown(detail: Detail) -> str:
    return clean(str(detail))


def suggesting(sentence: str, nearest: str) -> str:
    """A sentence, followed by the nearest match if there is one."""
    if not nearest:
        return sentence
    return " ".join((sentence, _("Did you mean “{nearest}”?").format(nearest=nearest)))
