"""Text that this peer's person has typed, made fit to send."""

from net import limits
from net.trouble import Trouble, Why


def encodable(text: str) -> str:
    """A terminal can deliver a lone surrogate, which UTF-8 cannot carry."""
    return text.encode(errors="replace").decode().strip()


def checked_name(text: str) -> str:
    name = encodable(text)
    if not name:
        raise Trouble(Why.NAME_EMPTY)
    if len(name) > limits.NAME_CHARACTERS:
        raise Trouble(Why.NAME_TOO_LONG, limit=limits.NAME_CHARACTERS)
    return name
