"""Saying that results travel. The lobby imports this, so it imports nothing of the league."""

from tui.settings import Settings
from tui.text import _


def sharing_notice() -> str:
    return _("Results pass between laptops that share a table. Turn that off in Settings.")


def first_notice(settings: Settings) -> str:
    """Until it has been shown at the end of a game with other people."""
    return sharing_notice() if settings.sharing and not settings.told_of_sharing else ""
