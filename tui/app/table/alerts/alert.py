"""A line under the board, and the question that goes with it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from tui.app.widgets.menu import Menu


@dataclass(frozen=True, slots=True)
class Alert:
    about: Hashable
    """The same for as long as the alert stands."""
    sentence: str
    action: str = ""
    """A word or two for what `question` offers."""
    question: Callable[[], Menu[Any]] | None = None
    urgent: bool = False
    """Whether the question opens by itself."""
