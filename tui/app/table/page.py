"""A board with a banner above it and a log below, for looking at. Subclasses add the playing."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content

from core.flow import Over, Seat
from core.game import Advice, Game, View
from core.refusal import Refusal
from net.notices import Manner, Moment
from tui.app.background import spawn
from tui.app.board import SeatMove, Sight, board_for
from tui.app.keys import Command, Key, run_command
from tui.app.look import colours
from tui.app.palette import open_palette, palette_command
from tui.app.rulebook.page import RulebookPage
from tui.app.table import headline
from tui.app.table.ending.panel import Ending
from tui.app.table.fairness import FairnessPage
from tui.app.table.gauge import Gauge
from tui.app.table.log.panel import Log
from tui.app.table.staging.playback import Playback
from tui.app.table.staging.spotlight import SpotlightPanel
from tui.app.table.talk import cheers
from tui.app.widgets.banner import Banner
from tui.app.widgets.dialog import Dialog, Note
from tui.app.widgets.page import Page
from tui.app.widgets.text import Text, Words, content
from tui.games import GAMES
from tui.text import _, right_to_left
from tui.words import explain, table
from tui.words.game import words_for

_LOG_BESIDE_FROM: Final = 160
_WHOLE_BOARD_ROWS: Final = 34


@dataclass(frozen=True, slots=True)
class Remark:
    """A word to the viewer alone, under the log."""

    words: Callable[[], Words]
    section: str | None = None


class BoardPage(Page):
    """The `Host` of a board."""

    DEFAULT_CSS = """
    BoardPage #stage { layout: vertical; }
    BoardPage #below { height: 4; }
    BoardPage #remark {
        dock: bottom; max-height: 100%; padding-right: 1;
        border-left: outer $accent; background: $background;
    }
    BoardPage #remark.leftward { padding: 0 0 0 1; border-left: none; border-right: outer $accent; }
    BoardPage.beside #stage { layout: horizontal; }
    BoardPage.beside #below { width: 25%; max-width: 64; height: 1fr; }
    """

    def __init__(self, game: str, history: Sequence[Moment]) -> None:
        super().__init__()
        self.game = game
        self.words = words_for(game)
        self.playback = Playback(history, self.update)
        self.remark: Remark | None = None
        self.board = board_for(game)(self, self.sight())
        self.log_panel = Log(self.playback, self.board.NARRATOR(self.words), self.open_rules)
        self.banner = Banner(self._top_line, self.aside)
        self.ending = Ending(self)
        self.gauge = Gauge(self.gauged, lambda: self.board.sight)
        self._spotlight = SpotlightPanel(self.board)
        self._remark = Text(self.remarked, id="remark")
        self._below = Vertical(self.gauge, self.log_panel, self._remark, id="below")
        self._face_the_language()

    def compose(self) -> ComposeResult:
        yield self.banner
        yield Container(self.board, self._below, id="stage")
        yield self.footer

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width >= _LOG_BESIDE_FROM, "beside")
        self._share_rows()
        self.call_after_refresh(self._stage_spotlight)

    def on_screen_resume(self) -> None:
        self.update_edges()

    def on_unmount(self) -> None:
        self.playback.stop()

    def _face_the_language(self) -> None:
        for widget in (self.log_panel, self._remark):
            widget.set_class(right_to_left(), "leftward")

    def _share_rows(self) -> None:
        width, height = self.app.size
        beside = self.has_class("beside")
        remark = len(self._remark.lines(max(1, (min(width // 4, 64) if beside else width) - 2)))
        rows = 3 if height < 30 else 4 + max(0, height - _WHOLE_BOARD_ROWS - 6) // 2
        rows = rows - 1 if self.ending.is_open else rows
        # What must be read takes rows from the board, rather than be cut.
        self._below.styles.height = None if beside else max(rows, min(remark, height // 3))
        self._remark.styles.height = remark

    def sight(self) -> Sight[Any]:
        moment = self.playback.shown[-1]
        return Sight(
            moment.state,
            moment.players,
            self.words.names(moment.players),
            tuple(self.playback.shown),
            bots_talk=not self.window.settings.silent_bots,
        )

    @property
    def names(self) -> tuple[str, ...]:
        return self.board.sight.names

    def update(self) -> None:
        """Bring the whole page up to date."""
        if self.playback.showing is None:
            self.show_board()
        self._stage_spotlight()
        self.log_panel.redraw()
        self.ending.redraw()
        self.update_edges()

    def _stage_spotlight(self) -> None:
        self._spotlight.stage(self.playback.spotlight or self.board.title_card())

    def show_board(self) -> None:
        if (sight := self.sight()) != self.board.sight:
            self.board.show(sight)

    def update_edges(self) -> None:
        if self.log_panel.has_class("asides") != self.ending.is_open:
            self.log_panel.toggle_class("asides").redraw()
        self.banner.set_class(bool(self.board.what_if_notice()), "what-if")
        self.banner.redraw()
        self.gauge.redraw()
        self.footer.redraw()
        self._remark.redraw()
        self._share_rows()

    def redraw(self) -> None:
        self._face_the_language()
        self.playback.skip()
        self.board.show(self.sight())
        self.update()

    def _top_line(self) -> Words:
        if what_if_notice := self.board.what_if_notice():
            return what_if_notice
        situation = "" if self.ending.is_open else self.board.situation()
        parts = situation, "" if situation and self.board.names_someone() else self.headline()
        return Content(" · ").join(content(part) for part in parts if part)

    def headline(self) -> Words:
        if isinstance(awaited := self.board.sight.state.awaiting(), Over):
            return table.result(self.game, awaited.result, self.names)
        return headline.mover(self.board.sight, playing_out=self.playing_out)

    @property
    def playing_out(self) -> bool:
        """Whether the game is going on by itself, even if the state awaits the viewer."""
        return self.playback.busy

    def ending_lines(self) -> Sequence[Words]:
        """More for the ending to say, under the story."""
        return ()

    def gauged(self) -> Game[Any] | None:
        """The game whose chances of winning are to be shown. A player must be shown none."""
        return None

    def aside(self, room: int) -> Words:
        return ""

    def standing_remark(self) -> Words:
        """What stays under the log while there is no passing remark."""
        return ""

    def remarked(self) -> Words:
        return self.remark.words() if self.remark else self.standing_remark()

    def tell(self, words: Callable[[], Words], section: str | None = None) -> None:
        """Show a remark until the next key."""
        self.remark = Remark(words, section)
        self.update_edges()

    def own_commands(self) -> Iterable[Command]:
        """Those that come before the board's."""
        return ()

    def later_commands(self) -> Iterable[Command]:
        return ()

    def commands(self) -> Iterable[Command]:
        section = self.remark.section if self.remark else None
        if section:
            yield Command("?", _("Why?"), lambda: self.open_rules(section))
        if self.ending.is_open:
            yield from (*self.own_commands(), *self.ending.commands())
        elif self.board.what_if_notice():
            yield from (*self.board.commands(), *self.own_commands())
        else:
            yield from (*self.own_commands(), *self.ending.commands(), *self.board.commands())
        yield from self.later_commands()
        yield Command("?", _("Rules"), self.open_rules, _("Read or search the rulebook."))
        yield Command(
            "l",
            _("Log"),
            lambda: self.app.push_screen(self.log_panel.whole()),
            _("Read all that has happened, with the rule behind each line."),
        )
        yield Command(
            "",
            _("Fairness"),
            self._open_fairness,
            _("Compare the rolls and draws with their odds."),
        )
        yield palette_command(self)

    def press(self, key: Key) -> bool:
        if self.playback.busy and key.name not in cheers.KEYS:
            self.playback.skip()
            if not self.works_while_animating(key):
                return True
        commands = list(self.commands())
        self.remark = None
        used = run_command(commands, key) or (
            self.ending if self.ending.is_open else self.board
        ).press(key)
        if not used and key.name == "escape":
            open_palette(self)
        if self.is_top:
            self.update_edges()
        return used

    def works_while_animating(self, key: Key) -> bool:
        """Keys that make no move need not be pressed twice."""
        return key.name in ("?", ":", "[", "!", "h", "l", "m", "n", "q", *self.board.panel_keys())

    def on_click(self) -> None:
        self.playback.skip()

    def _open_fairness(self) -> None:
        self.app.push_screen(FairnessPage(self.words, tuple(self.playback.shown)))

    def play(self, move: str, *, planned: bool = False, seat: Seat | None = None) -> None:
        self.refuse(_("You are only looking on."))

    def ping(self, place: str) -> None:
        self.say(place, Manner.PING)

    def suggest(self, moves: Sequence[SeatMove]) -> None:
        self.refuse(_("You are only looking on."))

    def say(self, text: str, manner: Manner) -> None:
        self.refuse(_("You are only looking on."))

    def advise(self, view: View[Any], then: Callable[[Advice], object]) -> None:
        async def think() -> None:
            adviser = GAMES[self.game].adviser(len(self.playback.shown))
            then(await asyncio.to_thread(adviser.advise, view))
            self.update_edges()

        spawn(self, think, replacing="advice")

    def note(self, words: Callable[[], Words]) -> None:
        self.log_panel.add(words)

    def ask(self, dialog: Dialog[Any]) -> None:
        self.app.push_screen(dialog)

    def refuse(self, why: Refusal | str, section: str | None = None) -> None:
        if isinstance(why, Refusal):
            section = section or self.words.section(why)

        def words() -> Content:
            sentence = why if isinstance(why, str) else explain(why)
            return Content.styled(f"✗ {sentence}", colours().warning)

        self.tell(words, section)

    def explain(self, title: Words, text: Words, section: str | None = None) -> None:
        rule = Command("?", _("Rules"), lambda: self.open_rules(section))
        self.app.push_screen(Note(title, text, [rule]))

    def open_rules(self, section: str | None = None) -> None:
        self.app.push_screen(RulebookPage(self.game, section))

    def commands_changed(self) -> None:
        self.update_edges()
