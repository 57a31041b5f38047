"""A fault of the app's own, told without any value: even a message may quote a hidden card."""

import traceback
from typing import Final

from textual.worker import WorkerFailed

from tui.text import clean

_PLACES_SHOWN: Final = 6


class Crash(Exception):
    """Stands in for an error, of which Textual would print every local variable."""

    def __init__(self, error: BaseException) -> None:
        super().__init__()
        self.__cause__ = error = error.error if isinstance(error, WorkerFailed) else error
        frames = traceback.extract_tb(error.__traceback__)[-_PLACES_SHOWN:]
        places = [f"  {clean(frame.filename)}:{frame.lineno} {frame.name}" for frame in frames]
        self.report = "\n".join([*places, f"  {type(error).__name__}"])

    def __rich__(self) -> str:
        """All that Textual prints."""
        return ""
