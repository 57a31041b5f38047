import asyncio

import pytest
from textual.app import App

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


@pytest.fixture(autouse=True)
def tasks_as_in_the_real_app(monkeypatch):
    """From Python 3.12, Textual runs an app with eager tasks, but not when it is under test."""
    if hasattr(asyncio, "eager_task_factory"):
        run_test = App.run_test

        def eagerly(app, **how):
            asyncio.get_running_loop().set_task_factory(asyncio.eager_task_factory)
            return run_test(app, **how)

        monkeypatch.setattr(App, "run_test", eagerly)
