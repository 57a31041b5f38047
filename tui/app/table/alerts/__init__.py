"""What a table needs of its players besides moves: votes, admissions, and patience."""

from collections.abc import Iterator

from net.session import Session
from tui.app.table.alerts import branches, players
from tui.app.table.alerts.alert import Alert
from tui.words.game import Names


def alerts(session: Session, names: Names) -> Iterator[Alert]:
    """The most pressing first."""
    yield from branches.other_branch(session)
    yield from players.votes(session, names)
    yield from branches.holds(session, names)
    yield from players.absences(session, names)
