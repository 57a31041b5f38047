"""What a table can choose before it plays."""

from dataclasses import asdict, dataclass, fields
from typing import TypeGuard

from core.documents import misspelt
from core.flow import Seat
from core.game import Options
from core.payday.components import MONTHS, PLAYERS, USUAL_MONTHS
from core.payday.reasons import Reason
from core.refusal import BadOptions


@dataclass(frozen=True, slots=True)
class PayDayOptions:
    months: int
    minimum_repayment: bool
    youngest: Seat | None
    """Who starts. With None, a fair draw decides."""

    def as_options(self) -> Options:
        return {name: value for name, value in asdict(self).items() if value is not None}


def read(players: int, options: Options) -> PayDayOptions:
    if players not in PLAYERS:
        raise BadOptions(Reason.PLAYER_COUNT, least=PLAYERS[0], most=PLAYERS[-1])
    names = [each.name for each in fields(PayDayOptions)]
    for name in options:
        if name not in names:
            raise BadOptions(Reason.UNKNOWN_OPTION, **misspelt(name, names))
    if not _among(months := options.get("months", USUAL_MONTHS), MONTHS):
        raise BadOptions(Reason.BAD_MONTHS, least=MONTHS[0], most=MONTHS[-1])
    if not isinstance(minimum_repayment := options.get("minimum_repayment", False), bool):
        raise BadOptions(Reason.BAD_SWITCH, name="minimum_repayment")
    if "youngest" not in options:
        return PayDayOptions(months, minimum_repayment, None)
    if not _among(youngest := options["youngest"], range(players)):
        raise BadOptions(Reason.BAD_YOUNGEST, most=players - 1)
    return PayDayOptions(months, minimum_repayment, youngest)


def _among(option: object, allowed: range) -> TypeGuard[int]:
    return type(option) is int and option in allowed
