"""Events that belong together, told in one line."""

from collections.abc import Sequence
from typing import Final

from core.flow import Seat
from core.game import Event
from core.payday import events as e
from core.payday.components import MAIL, DealKind, MailType
from tui.payday.words.names import day_name, face_name, quoted
from tui.payday.words.narration import narrate
from tui.text import _, isolate, listed, money, right_to_left
from tui.words.game import Names

_BIDS: Final = e.BidMade | e.Withdrew
_STAKES: Final = e.Staked | e.StakeDoubled | e.LeftLottery
_MOST_JOINED: Final = 4


def joins(run: Sequence[Event], following: Event) -> bool:
    match run[0], run[-1], following:
        case _, e.DieFeePaid(), e.Rolled():
            return True
        case _, e.Rolled() | e.Rerolled(), e.Rerolled() | e.Moved():
            return True
        case e.DealDrawn(count=1), _, e.KindAnnounced():
            return True
        case e.SalaryPaid(), _, e.BillCovered() | e.BillsPaid() | e.InterestPaid() | e.Borrowed():
            return True
        case e.ClocksWentBack(), _, e.Moved(_, origin, day):
            return day < origin
        case e.MailDrawn(seat, first), _, e.MailDrawn(other, card):
            return seat == other and MAIL[first].type is MAIL[card].type is MailType.BILL
        case (e.GiftGiven(), _, e.GiftGiven()) | (e.Collected(), _, e.Collected()):
            return subject(run) == subject([following])
    alike = any(isinstance(run[0], k) and isinstance(following, k) for k in (_BIDS, _STAKES))
    return alike and len(run) < _MOST_JOINED


def subject(run: Sequence[Event]) -> Seat | None:
    """Whose line it is."""
    if isinstance(run[0], e.GiftGiven):
        return run[0].to
    return (
        None if isinstance(run[0], _BIDS | _STAKES) and run[1:] else getattr(run[0], "seat", None)
    )


def summarise(run: Sequence[Event], names: Names) -> str:
    first, seat = run[0], subject(run)
    name = "" if seat is None else names[seat]
    match first, run[-1]:
        case e.DieFeePaid() | e.Rolled() | e.Rerolled(), e.Rolled() | e.Rerolled() | e.Moved():
            return _in_turn(
                [_leg(event, name) for event in run if not isinstance(event, e.DieFeePaid)]
            )
        case _ if len(run) == 1 or isinstance(first, e.ClocksWentBack):
            return narrate(first, names)
        case _, e.KindAnnounced(kind=DealKind.PLAIN):
            return _("{name} draws a plain deal.").format(name=name)
        case _, e.KindAnnounced():
            return _("{name} draws an auction card.").format(name=name)
        case e.SalaryPaid(), _:
            parts = listed(filter(None, map(_settled, run)))
            return _("Pay Day for {name}: {parts}.").format(name=name, parts=parts)
        case e.MailDrawn(), _:
            bills = [event.card for event in run if isinstance(event, e.MailDrawn)]
            total = money(sum(MAIL[bill].amount for bill in bills))
            return _("{name} gets bills for {amount}: {bills}.").format(
                name=name, amount=total, bills=listed(map(quoted, bills))
            )
        case e.GiftGiven(amount=amount), _:
            gifts = money(amount * len(run))
            return _("{name} gets {amount} in birthday presents.").format(name=name, amount=gifts)
        case e.Collected(amount=amount), _:
            total = money(amount * len(run))
            return _("{name} collects {amount} from the others.").format(name=name, amount=total)
    return _in_turn([_call(event, names) for event in run])


def _in_turn(parts: Sequence[str]) -> str:
    return (" ← " if right_to_left() else " → ").join(map(isolate, parts))


def _leg(event: Event, name: str) -> str:
    match event:
        case e.Rolled(pips=pips, face=None):
            return _("{name} rolls {pips}").format(name=name, pips=pips)
        case e.Rolled(pips=pips, face=face) if face:
            both = _("{name} buys a second die, rolls {pips} and “{face}”")
            return both.format(name=name, pips=pips, face=face_name(face))
        case e.Rerolled(pips=pips):
            return _("{name} rolls again: {pips}").format(name=name, pips=pips)
        case e.Moved():
            return day_name(event.space)
    return ""


def _call(event: Event, names: Names) -> str:
    match event:
        case e.BidMade(seat, amount):
            return _("{name} bids {amount}").format(name=names[seat], amount=money(amount))
        case e.Staked(seat, number):
            return _("{name} stakes on {number}").format(name=names[seat], number=number)
        case e.StakeDoubled(seat):
            return _("{name} doubles").format(name=names[seat])
        case e.Withdrew(seat) | e.LeftLottery(seat):
            return _("{name} is out").format(name=names[seat])
    return ""


def _settled(event: Event) -> str:
    match event:
        case e.SalaryPaid(amount=amount):
            return _("salary {amount}").format(amount=f"+{money(amount)}")
        case e.BillsPaid(amount=amount):
            return _("bills {amount}").format(amount=money(-amount))
        case e.InterestPaid(amount=amount):
            return _("interest {amount}").format(amount=money(-amount))
        case e.Borrowed(amount=amount):
            return _("loan {amount}").format(amount=money(amount))
        case e.BillCovered(bill=bill):
            return _("{bill} insured").format(bill=quoted(bill))
    return ""
