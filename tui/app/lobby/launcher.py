"""What the lobby needs of the app."""

from tui.app.frame import Frame
from tui.app.openings import Destination, Laptop
from tui.settings import Settings


class Launcher(Frame):
    def __init__(self, settings: Settings, laptop: Laptop) -> None:
        super().__init__(settings)
        self.laptop = laptop

    @property
    def at_a_table(self) -> bool:
        raise NotImplementedError

    def open(self, opening: Destination) -> None:
        raise NotImplementedError
