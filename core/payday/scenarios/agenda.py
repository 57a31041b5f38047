"""Reading an agenda back from a printed position."""

import operator
from collections.abc import Container, Iterator
from functools import reduce
from typing import Any

import msgspec

from core.documents import Fields
from core.payday.components import (
    ALL_CARDS,
    BID_STEP,
    DEALS,
    DIE_SIDES,
    HIGHEST_BID,
    MAIL,
    MOST_EXTRA_STEPS,
)
from core.payday.reasons import Reason
from core.payday.rules import (
    deals,
    decks,
    event_cards,
    lottery,
    mail,
    selling,
    set_up,
    settlement,
    spaces,
)
from core.payday.rules import turn as turns
from core.payday.tabletop import AgendaStep, Tabletop
from core.refusal import BadScenario

_MODULES = (deals, decks, event_cards, lottery, mail, selling, settlement, set_up, spaces, turns)
STEPS = dict.fromkeys(
    kind
    for module in _MODULES
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, AgendaStep) and not kind.__subclasses__()
)
_ANY_STEP: Any = reduce(operator.or_, STEPS)


def read_agenda(fields: Fields, table: Tabletop) -> tuple[AgendaStep, ...]:
    seats, pips = range(len(table.players)), range(1, DIE_SIDES + 1)
    allowed: dict[str, Container[object]] = {
        "seat": table.in_order(0),
        **dict.fromkeys(("waiting", "lander"), seats),
        **dict.fromkeys(("leader", "youngest"), (*seats, None)),
        **dict.fromkeys(("count", "deals"), (1, 2)),
        **dict.fromkeys(("least", "amount"), range(BID_STEP, HIGHEST_BID + 1, BID_STEP)),
        "pips": pips,
        "number": (*pips, None),
        "steps": range(1, DIE_SIDES + MOST_EXTRA_STEPS + 1),
        "deck": ALL_CARDS,
        "item": DEALS,
        "boost": (*MAIL, None),
        "rolls": range(64),
        "stake": range(1, 2**63),
    }
    agenda = []
    for written, path in fields.items("agenda"):
        try:
            step: AgendaStep = msgspec.convert(written, _ANY_STEP)
        except msgspec.ValidationError:
            raise BadScenario(Reason.IMPOSSIBLE_VALUE, field=path) from None
        for name, value in _leaves("", step):
            if name in allowed and value not in allowed[name]:
                raise BadScenario(Reason.IMPOSSIBLE_VALUE, field=f"{path}.{name}")
        agenda.append(step)
    return tuple(agenda)


def _leaves(name: str, value: Any) -> Iterator[tuple[str, object]]:
    """Every plain value in a step, with the name of the field that holds it."""
    if names := getattr(value, "__struct_fields__", getattr(value, "_fields", ())):
        for inner in names:
            yield from _leaves(inner, getattr(value, inner))
    elif isinstance(value, tuple):
        for item in value:
            yield from _leaves(name, item)
    else:
        yield name, value
