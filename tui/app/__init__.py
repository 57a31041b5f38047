"""The Textual app: every screen but the games' own boards.

The app is built up in four classes, and each part of it uses the least that will do: `Window`
(the look, the bell), `Frame` (the pages and their keys), `Launcher` (what the lobby can open) and
`Roomizi`. `board.py` says what a game's screen must provide.

A move goes down: `Frame` gives a key to the top `Page`, a command of the `Board` calls
`PlayPage.play`, and that calls `Session.play`. A step comes up: `Visit` passes the session's notice
to `PlayPage.catch_up`, `Playback` plays the new `Moment` out, and `Board.show` draws its `Sight`.
"""

import os

from tui.app.openings import Laptop, Opening
from tui.loop import run_loop
from tui.settings import Settings


def launch(opening: Opening, settings: Settings, laptop: Laptop) -> int:
    """Run the app until the person leaves it, and return the exit status.

    Raises the `Refusal` if the table that `opening` names cannot be opened.
    """
    # Textual draws only on a tick, and at its usual 60 a second a key waits up to 17 ms for one.
    os.environ.setdefault("TEXTUAL_FPS", "250")
    from tui.app.parser import amend_parser
    from tui.app.roomizi import Roomizi

    amend_parser()
    app = Roomizi(opening, settings, laptop)
    run_loop(app.run_async())
    return app.conclude()
