"""Sentences for everything that `core` and `net` say in reasons and events."""

from core.refusal import Refusal
from tui.words import trouble
from tui.words.game import words_for


def explain(refusal: Refusal) -> str:
    """One sentence for any refusal, in the language in use.

    Reasons are strings, and two enums may share one, so the enum's home decides who words it.
    """
    match type(refusal.reason).__module__.split("."):
        case ["net", "link", *_]:
            from tui.words import link

            sentence = link.refusal(refusal)
        case ["core", game, _, *_]:
            sentence = words_for(game).refusal(refusal)
        case _:
            sentence = trouble.refusal(refusal)
    return sentence or str(refusal)
