"""The lines that a program writes to standard input, and what each asks of the session."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Final

from core.documents import Fields, parse
from net.notices import Manner
from net.session import Session
from tui.cli.output import Failure
from tui.text import _

ORDERS: Final[Mapping[str, tuple[str, ...]]] = {
    "move": ("turn", "pawn"),
    "chat": (),
    "admit": ("welcome",),
    "drop": (),
    "vote": ("ballot",),
    "end": (),
    "seat": (),
    "rejoin": (),
    "cover": (),
    "prompt_always": (),
    "farewell": (),
    "suggest": (),
}
"""Each order's field, and the optional ones that may go with it."""

_FIELDS: Final = [field for order, extras in ORDERS.items() for field in (order, *extras)]


class Then(Enum):
    STAY = auto()
    LEAVE_FOR_GOOD = auto()


def obey(line: bytes, session: Session) -> Then:
    """Raises a `Refusal` or a `Failure`, having done nothing, unless the line is one order."""
    document = parse(line)
    fields = Fields(document, _FIELDS)
    given = [order for order in ORDERS if order in fields]
    if len(given) != 1:
        raise Failure(
            _("A line must have exactly one of these fields: {fields}.").format(
                fields=", ".join(ORDERS)
            ),
            "not_an_order",
        )
    fields = Fields(document, (given[0], *ORDERS[given[0]]))
    match given[0]:
        case "move":
            turn, pawn = (fields.integer(key) if key in fields else None for key in ORDERS["move"])
            session.play(fields.text("move"), turn, pawn)
        case "chat":
            session.say(fields.text("chat"))
        case "suggest":
            from tui.cli.tables.suggestions import spell  # It loads Pandemic's rules.

            session.say(spell(fields.texts("suggest"), session.snapshot), Manner.SUGGEST)
        case "admit":
            session.admit(fields.text("admit"), fields.flag("welcome", True))
        case "drop":
            session.drop(fields.integers("drop"))
        case "vote":
            session.vote(fields.flag("vote"), fields.text("ballot") if "ballot" in fields else None)
        case "cover":
            session.cover(fields.flag("cover"))
        case "prompt_always":
            session.prompt_always(fields.flag("prompt_always"))
        case "end" if fields.flag("end"):
            session.end_early()
        case "seat" if fields.flag("seat"):
            session.take_seat()
        case "rejoin" if fields.flag("rejoin"):
            session.rejoin()
        case "farewell" if fields.flag("farewell"):
            return Then.LEAVE_FOR_GOOD
    return Then.STAY
