"""What the board shows beyond the state: the dice, a walking token, and the days in focus."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from core.flow import Seat
from core.game import Event
from core.payday import events as e
from core.payday.components import DIE_SIDES, PAY_DAY_DIE, Face
from tui.payday.drawing.marks import PaySight

_TUMBLES: Final = (2, 5, 1, 4)
_TUMBLE_SECONDS: Final = 0.07
_STEP_SECONDS: Final = 0.11
_READING_SECONDS: Final = 0.6

_NEWS: Final = (
    e.JackpotWon
    | e.MailDrawn
    | e.EventPlayed
    | e.EventCancelled
    | e.AuctionWon
    | e.ItemSold
    | e.YardSaleBought
    | e.LotteryWon
    | e.ClocksWentBack
    | e.Finished
)
_OTHERS_NEWS: Final = e.BidMade | e.Withdrew | e.DealBought | e.MailBought | e.Staked | e.SalaryPaid


@dataclass(slots=True)
class Picture:
    days: dict[Seat, int] = field(default_factory=dict)
    """Where each token on the board stands."""
    walking: bool = False
    """Whether a token has set off in this step, so that no scene may cover the calendar."""
    pips: int | None = None
    face: Face | None = None
    for_lottery: bool = False
    reach: tuple[int, ...] = ()
    """Where the highlighted choice could lead."""
    cursor: int | None = None
    """The day that the viewer is reading about."""

    def follow(self, sight: PaySight) -> None:
        table = sight.state.table
        self.days = {seat: table.players[seat].day for seat in table.in_order(0)}
        self.walking, self.pips, self.face = False, table.pips, table.face
        # The dice stay as they last fell, through the next player's first choice.
        recent = (event for moment in sight.history[:-40:-1] for event in reversed(moment.events))
        for event in recent:
            if self._throw(event):
                return

    def play_out(self, event: Event, you: Seat | None) -> Iterator[float]:
        self.reach = ()
        if self._throw(event):
            pips, face = self.pips or 1, self.face
            for turn in _TUMBLES:
                self.pips = (pips + turn - 1) % DIE_SIDES + 1
                self.face = face and PAY_DAY_DIE[self.pips - 1]
                yield _TUMBLE_SECONDS
            self.pips, self.face = pips, face
            yield _READING_SECONDS / 2
        elif isinstance(event, e.Moved):
            step = 1 if event.day > event.origin else -1
            for day in range(event.origin + step, event.day + step, step):
                self.days[event.seat] = day
                yield _STEP_SECONDS
        elif isinstance(event, _NEWS) or (isinstance(event, _OTHERS_NEWS) and event.seat != you):
            yield _READING_SECONDS

    def _throw(self, event: Event) -> bool:
        match event:
            case e.Rolled(_, pips, face):
                self.pips, self.face = pips, face
            case e.Rerolled(_, pips) | e.LotteryRolled(_, pips) | e.YardSaleRolled(_, pips):
                self.pips, self.face = pips, None
            case _:
                return False
        self.for_lottery = isinstance(event, e.LotteryRolled)
        return True
