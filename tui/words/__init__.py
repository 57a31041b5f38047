"""Sentences for everything that `core` and `net` say in reasons and events."""

from core.refusal import Refusal
from tui.text import _, clean
from tui.words import trouble
from tui.words.game import words_for


def explain(refusal: Refusal) -> str:
    """One sentence for any refusal, in the language in use.

    Reasons are strings, and two enums may share one, so the enum's home decides who words it.
    A scenario adds the move that was refused, as the detail `scripted`.
    """
    match type(refusal.reason).__module__.split("."):
        case ["net", "link", _module]:
            from tui.words import link

            sentence = link.refusal(refusal)
        case ["core", game, _module]:
            sentence = words_for(game).refusal(refusal)
        case _:
            sentence = trouble.refusal(refusal)
    sentence = sentence or str(refusal)
    if move := refusal.details.get("scripted"):
        return _("At “{move}”: {problem}").format(move=clean(str(move)), problem=sentence)
    return sentence
