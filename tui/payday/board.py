"""Pay Day's board: the calendar, the players, the matter in hand, and the viewer's choices."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region
from textual.widget import Widget

from core.flow import Over
from core.game import Event, View
from core.payday.components import BOARD as SPACES
from core.payday.components import PAY_DAY, START
from core.payday.events import Moved
from core.payday.notation import parse
from core.payday.rules.settlement import Settle
from core.payday.state import PayDayState
from tui.app.board import Board, Host
from tui.app.keys import Command, Key
from tui.app.widgets.choices import Choices, Item
from tui.app.widgets.text import Words, content, lines_of
from tui.payday.choosing import questions
from tui.payday.choosing.offer import CARDS, OTHER_AMOUNT, TASKS, offers
from tui.payday.drawing.layout import Layout, lay_out
from tui.payday.drawing.ledger import paint_hand, paint_ledger, rows_each
from tui.payday.drawing.marks import PaySight, heading, muted, strong
from tui.payday.drawing.month import WEEK, Grid, paint_month
from tui.payday.drawing.panel import Pane, place
from tui.payday.lesson import LESSON
from tui.payday.moments.ending import paint_chart, paint_standings
from tui.payday.moments.scenes import belongings, in_focus, scene_of
from tui.payday.moments.staging import Picture
from tui.payday.words.names import SPACE_SECTIONS, day_name, space_help
from tui.payday.words.previews import reach
from tui.text import _, right_to_left

__all__ = ["BOARD", "LESSON"]

_PREVIEW_ROWS: Final = 3


class PayDayBoard(Board[PayDayState]):
    DEFAULT_CSS = "PayDayBoard > * { position: absolute; width: 0; height: 0; }"

    def __init__(self, host: Host, sight: PaySight) -> None:
        super().__init__(host, sight)
        self.picture = Picture()
        self.choices: Choices[str] = Choices(self._choose, self._highlighted)
        self._month = Pane(lambda *size: paint_month(self.sight, self.picture, *size), self._point)
        self._ledger = Pane(lambda *size: paint_ledger(self.sight, *size), self._pick_player)
        self._scene = Pane(self._paint_scene, lambda at: self._explain_scene())
        self._action = Pane(self._paint_action)
        self._preview = Pane(self._paint_preview)
        self._hand = Pane(lambda *size: paint_hand(self.sight, *size), lambda at: self._cards())
        self._chart = Pane(lambda *size: paint_chart(self.sight, *size))
        self._standings = Pane(lambda *size: paint_standings(self.sight, *size))
        self._placed: dict[Widget, Region] = {}
        self._offer(None)

    def compose(self) -> ComposeResult:
        yield from (self._month, self._ledger, self._scene, self._action, self.choices)
        yield from (self._preview, self._hand, self._chart, self._standings)

    def on_resize(self) -> None:
        self._arrange()

    def changed(self, before: PaySight) -> None:
        now, then = self.sight.prompt, before.prompt
        same = now is not None and then is not None and now.turn == then.turn
        if now and not same:
            self.picture.cursor = None
        if self.sight.hint and self.sight.hint != before.hint:
            self._offer(self.sight.hint.move)
        else:
            self._offer(self.choices.current.value if same and self.choices.current else None)

    def play_out(self, event: Event, after: PayDayState) -> Iterator[float]:
        if isinstance(event, Moved):
            self.picture.walking = True
            self._arrange()
        return self.picture.play_out(event, self.sight.you)

    def task_line(self) -> Words:
        step = self.sight.state.step
        return _(TASKS.get(type(step), "")) if step else ""

    @property
    def _view(self) -> View[PayDayState] | None:
        """The viewer's, while there is a choice to make."""
        return self.sight.view if self.sight.prompt else None

    @property
    def _over(self) -> bool:
        return isinstance(self.sight.state.awaiting(), Over)

    def _offer(self, at: str | None) -> None:
        self.picture.follow(self.sight)
        self.choices.offer(offers(self._view, self.sight.names) if self._view else [], at)
        self._highlighted()
        self._arrange()

    def _highlighted(self) -> None:
        item, view = self.choices.current, self._view
        is_move = item is not None and item.value not in (CARDS, OTHER_AMOUNT)
        self.picture.reach = reach(view, parse(item.value)) if view and item and is_move else ()
        self._month.redraw()
        self._preview.redraw()

    def _layout(self) -> Layout:
        sight, statement = self.sight, isinstance(self.sight.state.step, Settle)
        return lay_out(self.size, len(sight.names), sight.view is not None, statement)

    def _arrange(self) -> None:
        regions = self._regions()
        for widget in self.children:
            region = regions.get(widget, Region())
            if self._placed.get(widget) != region:
                self._placed[widget] = region
                place(widget, region)

    def _regions(self) -> dict[Widget, Region]:
        if self._over:
            return {self._standings: self.size.region.shrink((0, 1, 0, 1))}
        layout, exploring = self._layout(), self.picture.cursor is not None
        regions: dict[Widget, Region] = {
            self._ledger: layout.ledger,
            self._hand: layout.hand,
            self._chart: layout.chart,
            self._action: layout.action,
        }
        wanted = layout.wide or exploring or self.picture.walking
        covered = not wanted and scene_of(self.sight) is not None
        if not covered:
            regions[self._month] = layout.month
        if covered or layout.wide:
            regions[self._scene] = layout.scene
        if self.choices.items and not exploring:
            x, y, width, height = layout.action
            rows = max(1, min(len(self.choices.items), height - 1 - _PREVIEW_ROWS))
            below = rows + 1 + (height > rows + 1 + _PREVIEW_ROWS)
            regions[self._action] = Region(x, y, width, min(1, height))
            regions[self.choices] = Region(x, y + 1, width, rows)
            regions[self._preview] = Region(x, y + below, width, height - below)
        return regions

    def _paint_scene(self, width: int, height: int) -> list[Content]:
        scene = scene_of(self.sight) or belongings(self.sight)
        if scene.section == "lottery" and self.picture.for_lottery:
            rolled = _("The lottery die shows {pips}.").format(pips=self.picture.pips)
            scene = replace(scene, text=[*scene.text, "", strong(rolled)])
        return scene.boxed(width, height)

    def _paint_action(self, width: int, height: int) -> list[Content]:
        if (day := self.picture.cursor) is not None:
            return [heading(day_name(day), width), *lines_of(space_help(SPACES[day]), width)]
        if self.choices.items:
            return [heading(self.task_line() or _("You may react"), width)]
        layout = self._layout()
        if not layout.wide:
            return belongings(self.sight).plain(width, height)
        return [] if layout.chart.area else paint_chart(self.sight, width, height - 1)

    def _paint_preview(self, width: int, height: int) -> list[Content]:
        return lines_of(muted(self.choices.current.help), width) if self.choices.current else []

    def commands(self) -> Iterable[Command]:
        if self._over:
            return
        if self.picture.cursor is not None:
            yield Command("enter", _("Rule"), self._explain_day)
            yield Command("escape", _("Back"), partial(self._explore, None))
        elif item := self.choices.current:
            yield Command("enter", _("Choose"), partial(self._choose, item))
        for item in self.choices.items:
            if item.value != CARDS:
                label, help = content(item.label).plain, content(item.help).plain
                yield Command(item.key, label, partial(self._choose, item), help, footer=False)
        if self.sight.view and self.sight.state.table.players[self.sight.view.seat].event_cards:
            yield Command("e", _("Cards"), self._cards, _("Read or play your event cards."))
        loans = partial(questions.open_loan_book, self.host, self.sight)
        yield Command("o", _("Loans"), loans, _("See everyone's debt, or borrow."))
        players = partial(questions.ask_player, self.host, lambda: self.sight)
        yield Command("p", _("Players"), players, _("See all that a player owns and owes."))
        days = _("Look over the calendar with the arrow keys.")
        yield Command("c", _("Calendar"), self._switch_exploring, days)

    def press(self, key: Key) -> bool:
        if self._over:
            return False
        cursor = self.picture.cursor
        if cursor is None and self.choices.items and key.name not in ("left", "right"):
            return self.choices.press(key) or self._start_amount(key)
        forward = -1 if right_to_left() else 1
        stride = {"right": forward, "left": -forward, "down": WEEK, "up": -WEEK}.get(key.name)
        if stride is not None:
            self._explore(self._home() if cursor is None else cursor + stride)
        return stride is not None

    def _start_amount(self, key: Key) -> bool:
        wanted = any(item.value == OTHER_AMOUNT for item in self.choices.items)
        if self._view and wanted and (key.name.isdigit() or key.name == "$"):
            return questions.ask_amount(self.host, self._view).press(key)
        return False

    def _choose(self, item: Item[str]) -> None:
        if item.value == CARDS:
            self._cards()
        elif item.value != OTHER_AMOUNT:
            self.host.play(item.value)
        elif self._view:
            questions.ask_amount(self.host, self._view)

    def _cards(self) -> None:
        if (view := self.sight.view) and view.state.table.players[view.seat].event_cards:
            questions.ask_card(self.host, self.sight, view)

    def _home(self) -> int:
        return self.sight.state.table.players[in_focus(self.sight)].day

    def _switch_exploring(self) -> None:
        self._explore(self._home() if self.picture.cursor is None else None)

    def _explore(self, day: int | None) -> None:
        self.picture.cursor = None if day is None else max(START, min(day, PAY_DAY))
        self._arrange()
        self.redraw()
        self.host.commands_changed()

    def _point(self, at: Offset) -> None:
        day = Grid.within(*self._month.size).day_at(*at)
        self._explore(None if day == self.picture.cursor else day)

    def _pick_player(self, at: Offset) -> None:
        seat = (at.y - 1) // rows_each(self.sight, self._ledger.size.height)
        if 0 <= seat < len(self.sight.names):
            questions.show_player(self.host, self.sight, seat)

    def _explain_day(self) -> None:
        self.host.open_rules(SPACE_SECTIONS.get(SPACES[self.picture.cursor or 0].kind, "spaces"))

    def _explain_scene(self) -> None:
        if scene := scene_of(self.sight):
            self.host.open_rules(scene.section)
        else:
            questions.show_player(self.host, self.sight, in_focus(self.sight))


BOARD: Final = PayDayBoard
