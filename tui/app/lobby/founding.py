"""The founder's choices: before a table opens, and while it gathers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from textual.content import Content

from core.game import Level, Option
from core.refusal import BadOptions
from net import limits
from net.notices import Plan
from tui.app.look import colours
from tui.app.welcome import read_name
from tui.app.widgets.choices import Item
from tui.app.widgets.entry import Entry
from tui.app.widgets.form import Button, Dial, Form, switch
from tui.games import GAMES
from tui.text import _, clean, isolate, ngettext
from tui.words import table
from tui.words.game import Choice, OptionField, words_for

T = TypeVar("T")


def fitted(plan: Plan) -> Plan:
    """The nearest plan that can be played, after one of its parts has changed."""
    game = GAMES[plan.game]
    players = max(game.players[0], min(plan.players, game.players[-1]))
    options: dict[str, Option] = {}
    for key, value in plan.options.items():
        for field in words_for(plan.game).fields(players, {**plan.options, **options}):
            if field.key == key:
                tried = _for_each_seat(field, value, players) if field.per_seat else value
                try:
                    game.settle(players, options | {key: tried})
                except BadOptions:
                    continue
                options[key] = tried
    settled = game.settle(players, options)
    return replace(plan, players=players, bots=min(plan.bots, players - 1), options=settled)


def _for_each_seat(field: OptionField, chosen: Option, players: int) -> tuple[str, ...]:
    if not isinstance(chosen, tuple) or not chosen:
        return ()
    offered = [str(choice.value) for choice in field.choices]
    spare = (value for value in offered if value not in chosen)
    padded = [*chosen, *[""] * players][:players]
    return tuple(value if value in offered else next(spare, "") for value in padded)


def _is_default(plan: Plan, key: str) -> bool:
    others = {each: value for each, value in plan.options.items() if each != key}
    try:
        return GAMES[plan.game].settle(plan.players, others).get(key) == plan.options[key]
    except BadOptions:
        return False


def duration(plan: Plan) -> str:
    minutes = words_for(plan.game).minutes(plan.players, plan.options)
    return ngettext("about {count} minute", "about {count} minutes", minutes).format(count=minutes)


def seat_label(seat: int, names: Sequence[str]) -> str:
    """A choice goes with the seat, and people move up when someone leaves."""
    label = _("Seat {number}").format(number=seat + 1)
    return f"{label} ({isolate(names[seat])})" if seat < len(names) else label


def choice_label(choice: Choice, names: Sequence[str]) -> str:
    """A choice that stands for a seat also names whoever sits there."""
    if isinstance(choice.value, int) and choice.label == seat_label(choice.value, ()):
        return seat_label(choice.value, names)
    return choice.label


class PlanForm(Form[T]):
    def __init__(
        self, title: str, plan: Plan, names: Sequence[str], then: Callable[[T], object]
    ) -> None:
        self.plan = fitted(plan)
        self._names = names
        self._turned: set[str] = set()
        super().__init__(title, then)

    def change(self, **changes: Any) -> None:
        self.plan = fitted(replace(self.plan, **changes))

    def go(self, label: str, answer: Callable[[], T]) -> Button:
        bold = Content.styled(label, f"bold {colours().accent}")
        help = f"{words_for(self.plan.game).title()} · {duration(self.plan)}"
        return Button("go", bold, lambda: self.answer(answer()), help=help)

    def seat_dials(self, people: int) -> Iterator[Dial]:
        plan = self.plan
        yield Dial(
            "players",
            _("Players"),
            _numbers(n for n in GAMES[plan.game].players if n >= people),
            plan.players,
            lambda n: self.change(players=n, bots=min(plan.bots, n - people)),
            _("Seats in all, bots included. The game starts when they are full."),
        )
        yield Dial(
            "bots",
            _("Bots"),
            _numbers(range(max(0, plan.players - people) + 1)),
            plan.bots,
            lambda n: self.change(bots=n),
            _("Seats that this laptop fills with bots."),
        )

    def option_dials(self) -> Iterator[Dial]:
        for field in words_for(self.plan.game).fields(self.plan.players, self.plan.options):
            value = self.plan.options.get(field.key)
            choices = [
                Item(each.value, choice_label(each, self._names), help=each.help)
                for each in field.choices
            ]
            set_option = partial(self._set, field.key)
            if field.per_seat:
                yield from self._per_seat(field, choices, value if isinstance(value, tuple) else ())
            elif choices:
                yield Dial(field.key, field.label, choices, value, set_option, field.help)
            else:
                yield switch(field.key, field.label, bool(value), set_option, field.help)

    def _per_seat(
        self, field: OptionField, choices: Sequence[Item[Any]], chosen: tuple[str, ...]
    ) -> Iterator[Dial]:
        def give(seat: int, value: str) -> None:
            swapped = [chosen[seat] if each == value else each for each in chosen]
            swapped[seat] = value
            self._set(field.key, tuple(swapped))

        yield Dial(
            field.key,
            field.label,
            [Item(False, _("By lot")), Item(True, _("Chosen"))],
            bool(chosen),
            lambda by_hand: self._set(field.key, ("",) if by_hand else ()),
            field.help,
        )
        for seat, value in enumerate(chosen):
            label = f"  {seat_label(seat, self._names)}"
            yield Dial(f"{field.key} {seat}", label, choices, value, partial(give, seat))

    def _set(self, key: str, value: Option) -> None:
        """An option that has been left at its default follows that, if this changes it."""
        self._turned.add(key)
        options = {**self.plan.options, key: value}
        kept = (
            each for each in options if each in self._turned or not _is_default(self.plan, each)
        )
        self.change(options={each: options[each] for each in kept})


class NewTable(PlanForm[tuple[Plan, Level]]):
    def __init__(
        self,
        name: str,
        level: Level,
        against_bots: bool,
        then: Callable[[tuple[Plan, Level]], object],
    ) -> None:
        self._level = level
        self._against_bots = against_bots
        title = clean(_("{name}'s table").format(name=name))
        title = title if len(title) <= limits.NAME_CHARACTERS else name
        bots = 2 if against_bots else 0
        plan = Plan(next(iter(GAMES)), title, players=3, bots=bots, private=against_bots)
        heading = _("Play against bots") if against_bots else _("New table")
        super().__init__(heading, plan, [name], then)

    def rows(self) -> Iterable[Dial | Button]:
        plan = self.plan
        label = _("Start the game") if self._against_bots else _("Open the table")
        yield self.go(label, lambda: (self.plan, self._level))
        games = [
            Item(name, words_for(name).title(), help=words_for(name).blurb()) for name in GAMES
        ]
        yield Dial(
            "game", _("Game"), games, plan.game, lambda game: self.change(game=game, options={})
        )
        players, bots = self.seat_dials(people=1)
        if self._against_bots:
            yield replace(players, set=lambda n: self.change(players=n, bots=n - 1), help="")
        else:
            yield Button(
                "title",
                _("Title"),
                self._retitle,
                plan.title,
                _("What the others see in their lobbies."),
            )
            yield from (players, bots)
        levels = [Item(level, table.level(level)) for level in Level]
        yield Dial("level", _("Bots' skill"), levels, self._level, partial(setattr, self, "_level"))
        yield from self.option_dials()
        if not self._against_bots:
            yield self._door()

    def _door(self) -> Dial:
        doors = [
            Item(
                (False, False),
                _("Players knock"),
                help=_("You let each player in. Anyone may watch."),
            ),
            Item((True, False), _("Open to all"), help=_("Anyone may take a seat, or watch.")),
            Item(
                (False, True),
                _("Everyone knocks"),
                help=_("You let each player and each watcher in."),
            ),
        ]
        now = self.plan.open, self.plan.private
        return Dial(
            "door", _("Door"), doors, now, lambda door: self.change(open=door[0], private=door[1])
        )

    def _retitle(self) -> None:
        retitle = self.applying(lambda title: self.change(title=title))
        limit = limits.NAME_CHARACTERS
        self.app.push_screen(
            Entry(_("Title"), read_name, retitle, value=self.plan.title, limit=limit)
        )


class Rearrangement(PlanForm[Plan]):
    def __init__(
        self, plan: Plan, names: Sequence[str], people: int, then: Callable[[Plan], object]
    ) -> None:
        self._people = people
        super().__init__(_("Options"), plan, names, then)

    def rows(self) -> Iterable[Dial | Button]:
        yield self.go(_("Apply"), lambda: self.plan)
        yield from self.seat_dials(self._people)
        yield from self.option_dials()


def _numbers(numbers: Iterable[int]) -> list[Item[int]]:
    return [Item(number, str(number), key=str(number)) for number in numbers]
