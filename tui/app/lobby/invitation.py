"""The text to paste into the office chat."""

from net.listing import Address
from net.notices import Plan
from tui.app.lobby.founding import duration
from tui.text import _, clean
from tui.words.game import words_for


def invitation(plan: Plan, address: Address | None) -> list[str]:
    join = f"join {address}" if address else "join"
    return [
        _("Come and play {game} at {title}! It takes {duration}.").format(
            game=words_for(plan.game).title(), title=clean(plan.title), duration=duration(plan)
        ),
        _("If you have Roomizi, run: {command}").format(command=f"roomizi {join}"),
        _("If not, copy its folder and run one of these there."),
        _("On a Mac or Linux: {command}").format(command=f"python3 scripts/play.py {join}"),
        _("On Windows: {command}").format(command=f"py scripts/play.py {join}"),
    ]
