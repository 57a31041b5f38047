"""The dials that every form for a plan has."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from textual.content import Content

from core.game import Option
from net.notices import Plan
from tui.app.lobby.founding.plans import (
    choice_label,
    duration,
    fitted,
    is_default,
    rules_of,
    seat_label,
)
from tui.app.look import colours
from tui.app.widgets.choices import Item
from tui.app.widgets.form import Button, Dial, Form, switch
from tui.text import _
from tui.words.game import OptionField, words_for

T = TypeVar("T")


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
            numbers(n for n in rules_of(plan).players if n >= people),
            plan.players,
            lambda n: self.change(players=n, bots=min(plan.bots, n - people)),
            _("Seats in all, bots included. The game starts when they are full."),
        )
        yield Dial(
            "bots",
            _("Bots"),
            numbers(range(max(0, plan.players - people) + 1)),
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
        kept = (each for each in options if each in self._turned or not is_default(self.plan, each))
        self.change(options={each: options[each] for each in kept})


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


def numbers(offered: Iterable[int]) -> list[Item[int]]:
    return [Item(number, str(number), key=str(number)) for number in offered]
