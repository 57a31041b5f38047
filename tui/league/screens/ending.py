"""The league's lines and key at the end of a game."""

from collections.abc import Iterator
from typing import cast

from textual.content import Content

from net.session import Session
from tui.app.keys import Command
from tui.app.launcher import Launcher
from tui.app.look import colours
from tui.app.widgets.page import Page
from tui.league import at_table
from tui.league.notice import sharing_notice
from tui.text import _


class LeagueEnding:
    def __init__(self, page: Page, session: Session) -> None:
        self._page, self._session = page, session
        self._tells_of_sharing = False

    def lines(self) -> Iterator[Content]:
        app, now = cast(Launcher, self._page.app), self._session.snapshot
        if changed := at_table.what_changed(self._session):
            yield Content.styled(changed, colours().accent)
        laptops = {player.fingerprint for player in self._session.history[0].players}
        is_due = now.you is not None and len(laptops) > 1 and app.settings.sharing
        if is_due and not (app.settings.told_of_sharing or self._tells_of_sharing):
            self._tells_of_sharing = True
            app.call_later(app.adjust, told_of_sharing=True)
        if is_due and self._tells_of_sharing:
            yield Content.styled(sharing_notice(), colours().muted)

    def commands(self) -> Iterator[Command]:
        meeting = at_table.meeting_of(self._session)
        if meeting and meeting.before:
            yield Command("g", _("League"), self._open, _("Ratings, and the team board."))

    def _open(self) -> None:
        from tui.league.screens.league import LeaguePage

        app = cast(Launcher, self._page.app)
        app.push_screen(LeaguePage(app, self._session.game))
