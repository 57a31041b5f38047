"""Alerts about this laptop's own history: another branch, or files that may be out of date."""

from collections.abc import Callable, Iterator
from functools import partial

from core.flow import Seat
from net.notices import Branched, Hold
from net.session import Session
from tui.app.table.alerts.alert import Alert
from tui.app.widgets.menu import Item, Menu, confirm
from tui.text import _, ngettext
from tui.words import ballots, table
from tui.words.game import Names


def other_branch(session: Session) -> Iterator[Alert]:
    if split := session.snapshot.branched:
        rejoin = partial(_rejoin, session, split)
        yield Alert(split, ballots.branched(split), _("Rejoin"), rejoin, urgent=True)


def holds(session: Session, names: Names) -> Iterator[Alert]:
    now = session.snapshot
    alone = partial(_go_on_alone, session, names)
    if now.held is Hold.REWOUND:
        yield Alert(now.held, ballots.hold(now.held), _("Choose"), partial(_rewound, session), True)
    elif now.held:
        yield Alert(now.held, ballots.hold(now.held), _("Go on without them"), alone)
    elif now.own_branch and not now.supported:
        sentence = _("You have no seat here, and can go on from where you last had one.")
        yield Alert("own branch", sentence, _("Go on alone"), alone)


def _others(session: Session) -> tuple[Seat, ...]:
    now = session.snapshot
    if now.last_companions:
        return now.last_companions
    return tuple(s for s, player in enumerate(now.players) if not (player.bot or s in now.seats))


def _go_on_alone(session: Session, names: Names) -> Menu[bool]:
    others = _others(session)
    title = _("Go on without {people}?").format(people=table.people(others, names))
    note = _("Bots take their seats, from the last step in which you had yours.")
    return confirm(title, note, _("Go on without them"), lambda: session.drop(others))


def _rewound(session: Session) -> Menu[Callable[[], None]]:
    anew = _("Accept their history. The dice secrets and any hidden cards are replaced.")
    items: list[Item[Callable[[], None]]] = [
        Item(lambda: session.drop(_others(session)), _("Go on without them")),
        Item(session.take_seat, _("Ask for my seat anew"), help=anew),
    ]
    note = ballots.hold(Hold.REWOUND)
    return Menu(_("Part of the game is missing"), items, lambda chosen: chosen(), note=note)


def _rejoin(session: Session, split: Branched) -> Menu[bool]:
    lines = [ballots.branched(split), ballots.draws_missed(split)]
    if split.undoes:
        lines.append(
            ngettext(
                "{count} step that was played here would be lost.",
                "{count} steps that were played here would be lost.",
                split.undoes,
            ).format(count=split.undoes)
        )
    if split.over:
        lines.append(_("To rejoin them ends your game too."))
    else:
        lines.append(_("Your own game is kept until they give you your seat."))
    title = _("The game has split in two")
    return confirm(title, "\n".join(lines), _("Rejoin them"), lambda: session.rejoin(split))
