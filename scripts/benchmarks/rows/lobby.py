"""How soon the lobby opens, beside a minimal Textual app, and how soon it then shows a table."""

import secrets
from collections.abc import Iterator
from statistics import median
from typing import Final

from benchmarks.report import Row, Run, ms
from benchmarks.terminal import Terminal

LAUNCHES: Final = 11


def measure(run: Run) -> Iterator[Row]:
    title = f"Table{secrets.token_hex(3)}"
    minimal, opened, listed = [], [], []
    with Terminal.roomizi(run.memory, "new", "pandemic", "--title", title) as founder:
        founder.expect(title)
        founder.frames(quiet=2)
        # The first launch of each fills the caches, and is left out.
        for _ in range(1 + run.samples(LAUNCHES)):
            with Terminal.minimal() as app:
                minimal.append(app.expect("Hello") - app.started)
            with Terminal.roomizi(run.memory) as app:
                shown = app.expect("New table")
                opened.append(shown - app.started)
                listed.append(app.expect(title) - shown)
    ours, theirs = ms(median(opened[1:])), ms(median(minimal[1:]))
    yield Row.within(1.5, "From the command to the lobby", ours, "a minimal Textual app", theirs)
    yield Row.under(ms(0.5), "From the lobby to an existing table", ms(median(listed[1:])))
