"""Pay Day's board: the calendar, the players, the matter in hand, and the viewer's choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region
from textual.widget import Widget

from core.flow import Over
from core.game import Event, View
from core.payday.components import PAY_DAY, START, EventCard
from core.payday.notation import parse
from core.payday.rules.lottery import Stake
from core.payday.state import PayDayState
from net.notices import Moment
from tui.app.art.shapes import muted, strong
from tui.app.board import Board, Figure, Host, Trophy
from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.table.pauses import Pause, Spotlight
from tui.app.widgets.choices import Item, ItemList
from tui.app.widgets.text import Words, content, lines_of
from tui.payday.choosing import questions
from tui.payday.choosing.offer import CARDS, OTHER_AMOUNT, TASKS, offers, safest
from tui.payday.drawing.cards import Card, paint_card
from tui.payday.drawing.chart import paint_chart
from tui.payday.drawing.faces import event_face
from tui.payday.drawing.hand import paint_hand
from tui.payday.drawing.holdings import belongings, paint_holdings
from tui.payday.drawing.layout import is_wide, lay_out, lay_out_choices, lay_out_end
from tui.payday.drawing.ledger import paint_ledger, rows_each
from tui.payday.drawing.marks import heading, shape
from tui.payday.drawing.month import WEEK, Grid, paint_month
from tui.payday.drawing.narrator import PayDayNarrator
from tui.payday.drawing.panel import Clicked, Panel, place
from tui.payday.drawing.shown import PaySight, Shown
from tui.payday.moments import opening
from tui.payday.moments.staging import Staging
from tui.payday.moments.trophies import trophies
from tui.payday.words.cautions import caution
from tui.payday.words.names import SPACE_SECTIONS, day_name, space_help
from tui.payday.words.previews import reach
from tui.payday.words.story import worths_at
from tui.text import _, money, right_to_left
from tui.words.table import short


class PayDayBoard(Board[PayDayState]):
    DEFAULT_CSS = "PayDayBoard > * { position: absolute; width: 0; height: 0; }"
    NARRATOR = PayDayNarrator

    def __init__(self, host: Host, sight: PaySight) -> None:
        super().__init__(host, sight)
        self._staging = Staging(sight)
        self.choices: ItemList[str] = ItemList(self._choose, self._highlighted)
        self._month = Panel(lambda *size: paint_month(self.shown, *size), self._point)
        self._ledger = self._counter_panel(paint_ledger, self._pick_player)
        self._holdings = self._counter_panel(paint_holdings)
        self._chart = self._counter_panel(paint_chart)
        self._hand = self._counter_panel(paint_hand, lambda at: self._cards())
        self._card = Panel(
            lambda *size: paint_card(self._on_table or belongings(self.shown), *size),
            lambda at: self._explain_card(),
            subject=lambda: self._on_table or belongings(self.shown),
        )
        self._action = Panel(self._paint_action)
        self._preview = Panel(self._paint_preview)
        self._placed: dict[Widget, Region] = {}
        self._browsed: Card | None = None
        """The face of the card that is highlighted in the viewer's hand."""
        self._offer(None)

    def _counter_panel(
        self, paint: Callable[[Shown, int, int], list[Content]], clicked: Clicked = lambda at: None
    ) -> Panel:
        return Panel(
            lambda *size: paint(self.shown, *size), clicked, subject=lambda: self.shown.counters
        )

    def compose(self) -> ComposeResult:
        yield from (self._month, self._ledger, self._card, self._action, self.choices)
        yield from (self._preview, self._hand, self._holdings, self._chart)

    @property
    def shown(self) -> Shown:
        return self._staging.shown

    def on_resize(self) -> None:
        self._staging.place = 0.25 if is_wide(self.size) else 0
        self._arrange()

    def changed(self, before: PaySight) -> None:
        now, then = self.sight.prompt, before.prompt
        same = now is not None and then is not None and now.turn == then.turn
        self._staging.follow(self.sight)
        if now and not same:
            self.shown.cursor = None
        if self.sight.hint and self.sight.hint != before.hint:
            self._offer(self.sight.hint.move)
        else:
            self._offer(self.choices.current.value if same and self.choices.current else None)

    def play_out(self, event: Event, after: PayDayState) -> Iterator[Pause]:
        for pause in self._staging.play_out(event, after.table):
            self._arrange()
            yield pause

    def title_card(self) -> Spotlight | None:
        return opening.title_card(self.shown)

    def situation(self) -> Words:
        return self.shown.moment or (self.shown.card.title if self.shown.card else "")

    def names_someone(self) -> bool:
        return bool(self.shown.moment)

    def task_line(self) -> Words:
        step = self.sight.state.step
        if isinstance(step, Stake) and step.lottery.rolls:
            return _("Double your stake, or withdraw")
        return _(TASKS.get(type(step), "")) if step else ""

    def trophies(self, history: Sequence[Moment], names: Sequence[str]) -> Sequence[Trophy]:
        return trophies(history, names)

    def score(self) -> Sequence[Figure]:
        return [
            Figure(
                f"{shape(seat)} {short(self.sight.names[seat])}", money(worth), colours().seat(seat)
            )
            for seat, worth in enumerate(worths_at(self.shown.table))
        ]

    @property
    def _view(self) -> View[PayDayState] | None:
        """The viewer's, while there is a choice to make."""
        return self.sight.view if self.sight.prompt else None

    @property
    def _over(self) -> bool:
        return isinstance(self.sight.state.awaiting(), Over)

    @property
    def _on_table(self) -> Card | None:
        """On a narrow board, a card makes way for the whole calendar while that is being read."""
        reading = self.shown.cursor is not None and not is_wide(self.size)
        return self._browsed or (None if reading else self.shown.card)

    def _offer(self, at: str | None) -> None:
        view = self._view
        items = offers(view, self.sight.names) if view else []
        if view and all(item.value != at for item in items):
            at = safest(view, items)
        self.choices.offer(items, at)
        self._highlighted()
        self._arrange()

    def _highlighted(self) -> None:
        item, view = self.choices.current, self._view
        is_move = item is not None and item.value not in (CARDS, OTHER_AMOUNT)
        self.shown.reach = reach(view, parse(item.value)) if view and item and is_move else ()
        self._month.redraw()
        self._preview.redraw()

    def _arrange(self) -> None:
        regions = self._regions()
        for widget in self.children:
            region = regions.get(widget, Region())
            if self._placed.get(widget) != region:
                self._placed[widget] = region
                place(widget, region)

    def _regions(self) -> dict[Widget, Region]:
        players, cursor = len(self.sight.names), self.shown.cursor
        if self._over:
            return dict(
                zip((self._ledger, self._chart), lay_out_end(self.size, players), strict=True)
            )
        playing, card = self.sight.view is not None, self._on_table is not None
        layout = lay_out(self.size, players, playing=playing, card=card)
        regions: dict[Widget, Region] = {
            self._month: layout.month,
            self._ledger: layout.ledger,
            self._card: layout.card,
            self._hand: layout.hand,
            self._chart: layout.chart,
        }
        if cursor is not None:
            regions[self._action] = layout.action
        elif self.choices.items:
            parts = self._action, self.choices, self._preview
            regions.update(
                zip(parts, lay_out_choices(layout.action, len(self.choices.items)), strict=True)
            )
        elif layout.chart.area or not is_wide(self.size):
            regions[self._holdings] = layout.action
        else:
            regions[self._chart] = layout.action.shrink((0, 0, 1, 0))
        return regions

    def _paint_action(self, width: int, height: int) -> list[Content]:
        if (day := self.shown.cursor) is not None:
            space = self.shown.table.rules.board[day]
            return [heading(day_name(space), width), *lines_of(space_help(space), width)]
        return [heading(self.task_line() or _("You may react"), width)]

    def _paint_preview(self, width: int, height: int) -> list[Content]:
        item, view = self.choices.current, self._view
        if item is None or view is None:
            return []
        warning = lines_of(strong(why, colours().warning), width) if (why := caution(view)) else []
        help = lines_of(muted(item.help), width)
        return warning if warning and len(warning + help) > height else warning + help

    def panel_keys(self) -> Iterable[str]:
        return "c", "e", "o", "p", "left", "right"

    def commands(self) -> Iterable[Command]:
        if self._over:
            return
        if self.shown.cursor is not None:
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
        cursor = self.shown.cursor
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
            questions.ask_card(self.host, self.sight, view, self._browse)

    def _browse(self, card: EventCard | None) -> None:
        owner = self.shown.badge(self.shown.in_focus)
        self._browsed = event_face(card.id, owner) if card else None
        self._arrange()
        self._card.redraw()

    def _home(self) -> int:
        return self.sight.state.table.players[self.shown.in_focus].day

    def _switch_exploring(self) -> None:
        self._explore(self._home() if self.shown.cursor is None else None)

    def _explore(self, day: int | None) -> None:
        self.shown.cursor = None if day is None else max(START, min(day, PAY_DAY))
        self._arrange()
        for panel in (self._month, self._action):
            panel.redraw()
        self.host.commands_changed()

    def _point(self, at: Offset) -> None:
        day = Grid.within(*self._month.size).day_at(*at)
        self._explore(None if day == self.shown.cursor else day)

    def _pick_player(self, at: Offset) -> None:
        seat = (at.y - 1) // rows_each(len(self.sight.names), self._ledger.size.height)
        if 0 <= seat < len(self.sight.names):
            questions.show_player(self.host, self.sight, seat)

    def _explain_day(self) -> None:
        space = self.shown.table.rules.board[self.shown.cursor or START]
        self.host.open_rules(SPACE_SECTIONS.get(space.kind, "spaces"))

    def _explain_card(self) -> None:
        if card := self._on_table:
            self.host.open_rules(card.section)
        else:
            questions.show_player(self.host, self.sight, self.shown.in_focus)
