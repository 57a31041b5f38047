"""The Textual app: every screen but the games' own boards.

The app is built up in four classes, and each part of it uses the least that will do: `Window`
(the look, the bell), `Frame` (the pages and their keys), `Launcher` (what a page can open) and
`Roomizi`. `board.py` says what a game's screen must provide.

A move goes down: `Frame` gives a key to the top `Page`, a command of the `Board` calls
`PlayPage.play`, and that calls `Session.play`. A step comes up: `Visit` passes the session's notice
to `PlayPage.catch_up`, `Playback` plays the new `Moment` out, and `Board.show` draws its `Sight`.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from tui.app.openings import Destination, Laptop
from tui.loop import run_loop
from tui.settings import Settings
from tui.text.emulators import can_be_stopped, understates_colours
from tui.text.terminal import set_ordering_stopped


def launch(opening: Destination, settings: Settings, laptop: Laptop) -> int:
    """Run the app until the person leaves it, and return the exit status.

    Raises the `Refusal` if the table that `opening` names cannot be opened.
    """
    with terminal_prepared():
        from tui.app.roomizi import Roomizi

        app = Roomizi(opening, settings, laptop)
        run_loop(app.run_async())
    return app.conclude()


@contextmanager
def terminal_prepared() -> Iterator[None]:
    """Import and run an app inside this: Textual reads its variables as it is imported."""
    # Textual draws only on a tick, and at its usual 60 a second a key waits up to 17 ms for one.
    os.environ.setdefault("TEXTUAL_FPS", "250")
    # Under kitty's key protocol, Caps Lock types a letter and input methods misfire.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    # With this on, terminals report the mouse in pixels.
    os.environ["TEXTUAL_SMOOTH_SCROLL"] = "0"
    if understates_colours():
        os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", "256")
    set_ordering_stopped(can_be_stopped())
    try:
        yield
    finally:
        set_ordering_stopped(False)
