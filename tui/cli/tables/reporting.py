"""What a program is told of a live table, whether it plays there or tours as a television."""

from net.notices import Manner, Notice, Said
from net.session import Session
from tui.cli import lines
from tui.cli.output import Output


def report_table(output: Output, session: Session) -> None:
    line = lines.table(
        session.id, session.title, session.game, session.rules_version, session.addresses
    )
    output.tell(line | {"fingerprint": session.fingerprint})


def report_notice(output: Output, session: Session, notice: Notice) -> None:
    if not output.json:
        return
    if isinstance(notice, Said) and notice.manner is Manner.SUGGEST:
        # Imported here, since it loads Pandemic's rules.
        from tui.cli.tables.suggestions import can_be_played

        if not can_be_played(notice.text, session.snapshot):
            return
    if line := lines.for_notice(notice, str(session.record)):
        output.line(line)
