"""A table that is filling up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from net.notices import Notice, Plan, Player, Refused
from net.session import Session
from tui.app.clipboard import copied_remark, copy
from tui.app.keys import Command, Key
from tui.app.lobby.founding import Rearrangement, choice_label, duration, fitted
from tui.app.lobby.invitation import invitation
from tui.app.look import colours
from tui.app.palette import open_palette, palette_command
from tui.app.rulebook.page import RulebookPage
from tui.app.table.alerts.asker import Asker
from tui.app.table.alerts.players import gathering
from tui.app.table.company import watching
from tui.app.table.exits import Exits, leave_command
from tui.app.widgets.banner import Banner
from tui.app.widgets.page import Page
from tui.app.widgets.reader import Reader
from tui.app.widgets.text import Text, Words, lines_of, row
from tui.app.window import Window
from tui.games import GAMES
from tui.league import at_table
from tui.league.notice import first_notice
from tui.text import _, clean, isolate, ngettext, verbatim
from tui.words import explain
from tui.words.game import words_for
from tui.words.table import seat_names


class Overview(Reader):
    DEFAULT_CSS = "Overview { height: 1fr; }"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def all_lines(self, width: int) -> list[Content]:
        plan = self._session.snapshot.plan
        if plan is None:
            code = _("Your code is {fingerprint}. The founder sees the same code beside your name.")
            return lines_of(code.format(fingerprint=verbatim(self._session.fingerprint)), width)
        addresses = self._session.addresses
        lines = lines_of(_summary(plan, _seated_people(self._session)), width)
        lines += [*_heading(_("Seats"), width), *self._seats(plan, width)]
        if so_far := at_table.standing_between(self._session, plan):
            lines += [*_heading(_("So far"), width), *lines_of(so_far, width)]
        if notice := "" if plan.private else first_notice(cast(Window, self.app).settings):
            lines += [Content(), *lines_of(Content.styled(notice, colours().accent), width)]
        if addresses:
            lines += _heading(_("Address, if the table does not show up in a lobby"), width)
            lines += lines_of("   ".join(isolate(str(each)) for each in addresses[:3]), width)
        lines += _heading(_("Invitation"), width)
        text = "\n".join(invitation(plan, next(iter(addresses), None)))
        return lines + lines_of(Content.styled(text, colours().muted), width)

    def _seats(self, plan: Plan, width: int) -> Iterator[Content]:
        now, theme = self._session.snapshot, colours()
        names = seat_names(now.players)
        column = min(36, width // 2)
        for seat in range(plan.players):
            if seat >= len(names):
                yield row([(Content.styled("○ " + _("Free"), theme.muted), width)])
                continue
            player = now.players[seat]
            # A bot has no number yet, since each newcomer moves it down a seat.
            label = _("Bot") if player.bot else isolate(names[seat])
            name = Content.styled(f"● {label}", f"bold {theme.seat(seat)}")
            detail = Content() if player.bot else Content(" · ").join(self._about(player))
            yield row([(name, column), (detail.stylize_before(theme.muted), width - column)])

    def _about(self, player: Player) -> Iterator[Content]:
        session, code, theme = self._session, player.fingerprint, colours()
        if at_table.is_colleague(session, code):
            yield Content.styled("✓ " + _("colleague"), theme.good)
        else:
            yield Content(isolate(verbatim(code)))
        if code == session.fingerprint:
            yield Content(_("you"))
        elif at_table.has_colleagues_name(session, player.name, code):
            yield Content.styled(_("not the one you know"), theme.warning)
        if not player.present:
            yield Content.styled(_("away"), theme.warning)
        if rating := at_table.rating_of(session, code):
            yield Content(rating)


def _seated_people(session: Session) -> list[str]:
    """No one at a rematch, whose players move down as the others return to their old seats."""
    players = () if session.is_rematch else session.snapshot.players
    return [name for name, each in zip(seat_names(players), players, strict=True) if not each.bot]


def _heading(title: str, width: int) -> list[Content]:
    return [Content(), *lines_of(Content.styled(title, f"bold {colours().accent}"), width)]


def _summary(plan: Plan, names: Sequence[str]) -> Content:
    words = words_for(plan.game)
    options = []
    for field in words.fields(plan.players, plan.options):
        labels = {choice.value: choice_label(choice, names) for choice in field.choices}
        match plan.options.get(field.key):
            case True if not labels:
                options.append(field.label)
            case tuple(chosen) if chosen:
                options.append(f"{field.label}: {' / '.join(labels.get(c, '') for c in chosen)}")
            case str() | int() as value if value in labels:
                options.append(f"{field.label}: {labels[value]}")
    return Content.assemble(
        (words.title(), "bold"), f" · {duration(plan)}\n", (" · ".join(options), colours().muted)
    )


class WaitingRoom(Page):
    DEFAULT_CSS = """
    WaitingRoom { align-horizontal: center; }
    WaitingRoom #column { max-width: 100; padding: 1 2 0 2; }
    """

    def __init__(self, session: Session, exits: Exits) -> None:
        super().__init__()
        self._session = session
        self._exits = exits
        self._overview = Overview(session)
        self._remark: Callable[[], Words] = str
        self._asker = Asker(self)

    def compose(self) -> ComposeResult:
        yield Banner(self._headline, self._aside)
        yield Vertical(self._overview, Text(self._remarked), id="column")
        yield self.footer

    def on_mount(self) -> None:
        self.window.name_window(self._session.title)

    def on_screen_resume(self) -> None:
        self._asker.review(gathering(self._session))

    def notice(self, notice: Notice) -> None:
        if isinstance(notice, Refused):
            self._remark = lambda: Content.styled(explain(notice.refusal), colours().warning)
        self._asker.review(gathering(self._session))
        self.redraw()

    def _headline(self) -> str:
        now = self._session.snapshot
        if not now.connected:
            return _("Reaching the table…")
        if now.plan is None:
            return _("Waiting to be let in…")
        if (free := now.plan.players - len(now.players)) <= 0:
            return _("Starting…")
        return ngettext(
            "Waiting for {count} more player", "Waiting for {count} more players", free
        ).format(count=free)

    def _aside(self, room: int) -> str:
        watchers = self._session.snapshot.watchers
        title = isolate(clean(self._session.title))
        return f"{title} · {watching(watchers)}" if watchers else title

    def _remarked(self) -> Words:
        alert = next(gathering(self._session), None)
        return Content.styled(alert.sentence, colours().warning) if alert else self._remark()

    def commands(self) -> Iterable[Command]:
        now = self._session.snapshot
        if alert := next(gathering(self._session), None):
            yield self._asker.command(alert)
        if now.plan and now.founder:
            yield from self._founders_commands(now.plan)
        if plan := now.plan:
            yield Command("c", _("Copy invitation"), lambda: self._copy(plan))
        yield leave_command(self._exits)
        if self._session.game in GAMES:
            yield Command(
                "?",
                _("Rules"),
                lambda: self.app.push_screen(RulebookPage(self._session.game)),
                _("Read or search the rulebook."),
            )
        yield palette_command(self)

    def _founders_commands(self, plan: Plan) -> Iterator[Command]:
        players, rearrange = self._session.snapshot.players, self._session.rearrange
        if len(players) in GAMES[plan.game].players:
            yield Command(
                "s",
                _("Start now"),
                lambda: rearrange(fitted(replace(plan, players=len(players)))),
                _("Start with whoever is here."),
            )
        if len(players) < plan.players:
            yield Command(
                "b",
                _("Add a bot"),
                lambda: rearrange(replace(plan, bots=plan.bots + 1)),
                _("Fill a free seat with a bot."),
            )
        names, people = _seated_people(self._session), self._session.snapshot.people
        yield Command(
            "o",
            _("Options"),
            lambda: self.app.push_screen(Rearrangement(plan, names, people, rearrange)),
            _("Change the seats, the bots and the game's options."),
        )

    def press(self, key: Key) -> bool:
        self._remark = str
        used = super().press(key) or self._overview.press(key)
        if not used and key.name in ("escape", "enter"):
            open_palette(self)
        self.redraw()
        return used

    def _copy(self, plan: Plan) -> None:
        def copied() -> None:
            self._remark = copied_remark
            self.redraw()

        copy(self, "\n".join(invitation(plan, next(iter(self._session.addresses), None))), copied)
