"""Sentences for everything that `core` and `net` say in reasons and events."""

from core.documents import Flaw
from core.refusal import Refusal
from net.link.faults import Fault
from net.trouble import Why
from tui.games import game_refusing
from tui.text import _, clean
from tui.words import trouble


def explain(refusal: Refusal) -> str:
    """One sentence for any refusal, in the language in use.

    A scenario adds the move that was refused, as the detail `scripted`.
    """
    sentence = _sentence(refusal) or str(refusal)
    if move := refusal.details.get("scripted"):
        return _("At “{move}”: {problem}").format(move=clean(str(move)), problem=sentence)
    return sentence


def _sentence(refusal: Refusal) -> str | None:
    """Reasons are strings, and two enums may share one, so the enum decides who words it."""
    if isinstance(refusal.reason, Fault):
        from tui.network import words as link

        return link.refusal(refusal)
    if not isinstance(refusal.reason, Why | Flaw) and (game := game_refusing(refusal.reason)):
        from tui.words.game import words_for

        return words_for(game).refusal(refusal)
    return trouble.refusal(refusal)
