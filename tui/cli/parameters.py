"""Reading options and arguments, and saying what is wrong with them in the person's language."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

import click

from core.documents import nearest, quoted, slug
from core.refusal import Refusal
from core.values import Level
from tui.cli.output import WrongCall
from tui.settings import checked_name
from tui.text import _, clean, fold, latin_digits
from tui.words import explain
from tui.words.trouble import suggesting

NumberT = TypeVar("NumberT", int, float)


class Unfit(Exception):
    """A value is refused. The sentence has a `{parameter}` to fill in, besides these details."""

    def __init__(self, sentence: str, near: str = "", /, **details: object) -> None:
        self.sentence, self.near, self.details = sentence, near, details


def reading(read: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """A Click callback that converts what was typed, if anything was."""

    def convert(context: click.Context, parameter: click.Parameter, typed: str | None) -> object:
        try:
            return None if typed is None else read(typed)
        except Unfit as unfit:
            sentence = unfit.sentence.format(
                parameter=_label(parameter), value=quoted(clean(str(typed))), **unfit.details
            )
            raise WrongCall(suggesting(sentence, unfit.near)) from None

    return convert


def _label(parameter: click.Parameter) -> str:
    return parameter.opts[0] if isinstance(parameter, click.Option) else parameter.opts[0].upper()


def number(kind: type[NumberT], low: int, high: int) -> Callable[[str], NumberT]:
    def read(typed: str) -> NumberT:
        try:
            if low <= (value := kind(latin_digits(typed).replace("٫", "."))) <= high:
                return value
        except ValueError:
            pass
        sentence = (
            _("{parameter} takes a whole number from {low} to {high}, not “{value}”.")
            if kind is int
            else _("{parameter} takes a number from {low} to {high}, not “{value}”.")
        )
        raise Unfit(sentence, low=low, high=high)

    return read


def one_of(typed: str, choices: Collection[str]) -> str:
    for choice in choices:
        if fold(choice) == fold(typed):
            return choice
    raise Unfit(
        _("{parameter} takes one of {choices}, not “{value}”."),
        nearest(typed, choices),
        choices=", ".join(choices),
    )


def comma_list(typed: str) -> tuple[str, ...]:
    return tuple(map(slug, typed.replace("،", ",").split(",")))


def levels(typed: str) -> tuple[Level, ...]:
    return tuple(Level(one_of(item, list(Level))) for item in comma_list(typed))


def name(typed: str) -> str:
    try:
        return checked_name(typed)
    except Refusal as refusal:
        raise WrongCall(explain(refusal), refusal.reason) from None


def reword(error: click.UsageError) -> str:
    """Click's own complaint, as one of our sentences."""
    match error:
        case click.NoSuchOption():
            sentence = _("There is no option “{option}” here.").format(option=error.option_name)
            return suggesting(sentence, next(iter(error.possibilities or ()), ""))
        case click.MissingParameter(param=click.Parameter() as parameter):
            return _("This command needs a {parameter}: see “--help”.").format(
                parameter=_label(parameter)
            )
        case click.BadOptionUsage():
            return _("The value of {option} is missing or out of place: see “--help”.").format(
                option=error.option_name
            )
    return error.format_message()
