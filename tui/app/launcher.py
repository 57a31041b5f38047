"""What a page needs of the app to open a table, a replay, a review or a lesson."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from core.refusal import Refusal
from tui.app.background import spawn
from tui.app.frame import Frame
from tui.app.openings import Destination, Laptop
from tui.app.widgets.dialog import Progress
from tui.settings import Settings

T = TypeVar("T")


class Launcher(Frame):
    def __init__(self, settings: Settings, laptop: Laptop) -> None:
        super().__init__(settings)
        self.laptop = laptop

    @property
    def at_a_table(self) -> bool:
        raise NotImplementedError

    def open(self, opening: Destination) -> None:
        raise NotImplementedError

    def wait_for(
        self, title: str, work: Callable[[], Awaitable[T]], then: Callable[[T], object]
    ) -> None:
        """Show that something is under way, which Esc cancels, and report its refusal."""

        async def wait() -> None:
            try:
                result = await work()
            except Refusal as refusal:
                progress.close()
                self.report(refusal)
            else:
                progress.close()
                then(result)
                self.pages[-1].guard()

        progress = Progress(title, lambda: worker.cancel())
        self.push_screen(progress)
        worker = spawn(self, wait)
