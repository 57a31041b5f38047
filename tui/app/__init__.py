"""The Textual app: every screen but the games' own boards."""

import os

from tui.app.garbage import collect_seldom
from tui.app.openings import Laptop, Opening
from tui.loop import run_loop
from tui.settings import Settings


def launch(opening: Opening, settings: Settings, laptop: Laptop) -> int:
    """Run the app until the person leaves it, and return the exit status.

    Raises the `Refusal` if the table that `opening` names cannot be opened.
    """
    collect_seldom()
    # Textual draws only on a tick, and at its usual 60 a second a key waits up to 17 ms for one.
    os.environ.setdefault("TEXTUAL_FPS", "250")
    from tui.app.parser import amend_parser
    from tui.app.shell import Roomizi

    amend_parser()
    app = Roomizi(opening, settings, laptop)
    run_loop(app.run_async())
    return app.conclude()
