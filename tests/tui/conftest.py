import pytest

from tui.text import set_language
from tui.text.digits import Digits, set_digits
from tui.text.terminal import Terminal, set_terminal

TERMINALS_VARIABLES = (
    "VTE_VERSION",
    "KONSOLE_VERSION",
    "XTERM_VERSION",
    "MLTERM",
    "TERM_PROGRAM",
    "TERM",
    "TMUX",
    "STY",
    "ZELLIJ",
    "NO_COLOR",
    "SSH_CONNECTION",
    "ESCDELAY",
)


@pytest.fixture(autouse=True)
def english_terminal(monkeypatch):
    """Every test starts in English on a plain terminal, whatever ran before and wherever."""
    monkeypatch.setenv("LANGUAGE", "en")
    for variable in TERMINALS_VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    set_language("en")
    set_digits(Digits.LATIN)
    set_terminal(Terminal())
    yield
    set_language("en")
    set_digits(Digits.LATIN)
    set_terminal(Terminal())
