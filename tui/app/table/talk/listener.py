"""Passing what players say to the log, the top line and the board."""

from collections.abc import Callable
from functools import partial

from core.flow import Seat
from net.notices import Manner, Said, Snapshot
from tui.app.board import Suggestion
from tui.app.table.log.lines import chat, speech
from tui.app.table.page import BoardPage
from tui.app.table.talk import cheers, suggestions
from tui.app.widgets.text import Words
from tui.text import _


class Listener:
    def __init__(self, page: BoardPage) -> None:
        self._page = page
        self.cheers = cheers.Cheers()
        self.suggestions = suggestions.Suggestions()

    def hear(self, said: Said, now: Snapshot) -> None:
        page, seat, text = self._page, said.seat, said.text

        def log(line: Callable[[str], Words]) -> None:
            """Under the name of whoever has the seat now, for it may change hands."""
            page.note(lambda: line(page.words.names(now.players)[seat]))

        match said.manner:
            case Manner.CHAT:
                log(partial(chat, seat, text))
            case Manner.NUDGE:
                log(lambda name: _("{name} gives the table a nudge.").format(name=name))
            case Manner.PING:
                if place := page.board.pinged(seat, text):
                    log(lambda name: _("{name} points at {place}.").format(name=name, place=place))
            case Manner.CHEER:
                if self.cheers.admit(seat, text):
                    log(lambda name: speech(seat, cheers.exclamation(text), name))
                    page.set_timer(cheers.SHOWN_SECONDS + 0.1, page.update_edges)
            case Manner.SUGGEST:
                self._hear_suggestion(seat, text, now)
            case _:
                page.board.heard(said)
                page.board.redraw()

    def review(self, now: Snapshot) -> None:
        """Call before the board is shown anything new."""
        for suggestion in self.suggestions.standing:
            if now.players[suggestion.author].bot or now.finished:
                self.suggestions.forget(suggestion.author)

    def check_suggestions(self) -> None:
        """Call once the board shows the end of a step."""
        self.suggestions.check(self._page.playback.shown[-1].step, self._accepts)

    def _hear_suggestion(self, author: Seat, text: str, now: Snapshot) -> None:
        moves = suggestions.read(text, len(now.players))
        if moves is not None and now.moment:
            self.suggestions.hear(Suggestion(author, moves, now.moment.step))
            self._page.set_timer(self.suggestions.SECONDS_APART + 0.05, self._page.update)

    def _accepts(self, suggestion: Suggestion) -> bool:
        if line := self._page.board.suggested(suggestion):
            self._page.note(lambda: line)
        return bool(line)
