"""What differs between versions of the rules. A version never changes once it is released."""

from importlib.resources import files
from typing import Final

import msgspec

from core.payday.components import Face, Space


class RulesVersion(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    board: tuple[Space, ...]
    """One space for each day, from Start to Pay Day."""
    die: tuple[Face, ...]
    """The sides of the Pay Day die."""
    repayment_step: int
    buyout_covers_cost: bool
    """Whether a buy-out goes by what the owner paid, where that is more than the printed price."""


_WRITTEN: Final = files("core.payday").joinpath("versions.json").read_bytes()

VERSIONS: Final = {
    rules.number: rules for rules in msgspec.json.decode(_WRITTEN, type=list[RulesVersion])
}
NEWEST: Final = VERSIONS[max(VERSIONS)]
