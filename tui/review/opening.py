"""The key that opens a review. Importing this loads nothing of it."""

from collections.abc import Callable

from tui.app.keys import Command
from tui.text import _


def review_command(open: Callable[[], object]) -> Command:
    return Command(
        "v", _("Review"), open, _("See the chances through the game, and where it turned.")
    )
