"""Amounts and lists, as people write and read them."""

import re
from collections.abc import Iterable

from tui.text.cleaning import clean, latin_digits
from tui.text.languages import isolate, pgettext

_AMOUNT = re.compile(r"\$? *([0-9]{1,9}|[0-9]{1,3}(?:[,٬، ][0-9]{3}){1,2}) *\$?")


def money(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"


def parse_amount(text: str) -> int | None:
    """A whole amount such as `$1,200` or `۱۲۰۰`, or None for anything else."""
    match = _AMOUNT.fullmatch(latin_digits(clean(text)).strip())
    return int(re.sub(r"\D", "", match[1])) if match else None


def parts(*texts: str) -> str:
    """`a · b · c`, without those that are empty."""
    return " · ".join(isolate(text) for text in texts if text)


def listed(items: Iterable[str]) -> str:
    """`a, b and c`."""
    *others, last = [*items] or [""]
    if not others:
        return last
    most = pgettext("between the items of a list", ", ").join(map(isolate, others))
    return most + pgettext("before the last item of a list", " and ") + isolate(last)
