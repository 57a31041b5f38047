"""Between games: who is gathering, and how to join them or to start a table."""

from collections.abc import Sequence
from typing import Final

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from core.refusal import Refusal
from net.listing import Nearby
from net.session import Session
from tui.app.look import colours
from tui.app.widgets.text import Words
from tui.text import _, clean, listed, parts, reading_order, verbatim
from tui.watch.large import LargeText
from tui.watch.page import Address, Outlet, TelevisionPage
from tui.words import explain
from tui.words.game import game_title
from tui.words.table import seats_free, vacancy

_TABLES_LISTED: Final = 4


class WaitingPage(TelevisionPage):
    DEFAULT_CSS = """
    WaitingPage #main { width: 1fr; padding: 0 1; align-vertical: middle; }
    WaitingPage #side { width: 36; background: $surface; align-vertical: middle; }
    WaitingPage .heading { height: 3fr; max-height: 12; }
    WaitingPage .line { height: 1fr; max-height: 4; }
    WaitingPage .list { height: 2fr; max-height: 9; }
    """

    def __init__(self, outlet: Outlet) -> None:
        super().__init__()
        self.session: Session | None = None
        """The table that is gathering, or that is yet to answer."""
        self.tables: Sequence[Nearby] = ()
        self.last_result: Words = ""
        self.refusal: Refusal | None = None
        self._outlet = outlet
        self._main = Vertical(
            LargeText(
                outlet.headlines, self._heading, lambda: colours().accent, most=6, classes="heading"
            ),
            LargeText(outlet.sentences, self._company, classes="list"),
            LargeText(
                outlet.sentences, self._invitation, lambda: colours().muted, most=2, classes="line"
            ),
            LargeText(outlet.sentences, self._command, lambda: colours().good, classes="line"),
            LargeText(
                outlet.sentences, self._others, lambda: colours().muted, most=2, classes="list"
            ),
            id="main",
        )
        address = Address(outlet, lambda: self.app.size.height - 1)
        self._side = Vertical(address.add_class("pane"), id="side")

    def compose(self) -> ComposeResult:
        self._side.display = bool(self._outlet.url)
        yield Horizontal(*reading_order([self._main, self._side]))
        if not self._outlet.browser:
            yield self.footer

    def _heading(self) -> Words:
        return clean(self.session.title) if self.session else _("Who is up for a game?")

    def _company(self) -> Words:
        if self.session is None:
            if self.refusal:
                return Content.styled(explain(self.refusal), colours().warning)
            return self.last_result
        now = self.session.snapshot
        if now.plan is None:
            code = _("This screen's code is {fingerprint}.")
            code = code.format(fingerprint=verbatim(self.session.fingerprint))
            return _("Waiting to be let in…") + "\n" + code
        people = listed(clean(player.name) for player in now.players if not player.bot)
        free = seats_free(now.plan.players - len(now.players))
        return parts(game_title(now.plan.game), people, free)

    def _invitation(self) -> Words:
        if self.session is None:
            return _("To start a table, run this on your laptop:")
        return _("To take a seat, run this on your laptop:") if self.session.snapshot.plan else ""

    def _command(self) -> Words:
        if self.session is None:
            return "roomizi"
        addresses = self.session.addresses[:1]
        return (
            " ".join(["roomizi join", *map(str, addresses)]) if self.session.snapshot.plan else ""
        )

    def _others(self) -> Words:
        return "\n".join(_listed(each) for each in self.tables[:_TABLES_LISTED])


def _listed(nearby: Nearby) -> str:
    listing = nearby.listing
    return parts(clean(listing.title), game_title(listing.game), vacancy(listing))
