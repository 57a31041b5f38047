"""The founder's choices: before a table opens, and while it gathers."""

from tui.app.lobby.founding.form import Rearrangement
from tui.app.lobby.founding.new_table import NewTable
from tui.app.lobby.founding.plans import choice_label, duration, fitted

__all__ = ["NewTable", "Rearrangement", "choice_label", "duration", "fitted"]
