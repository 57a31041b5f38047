"""From logical text to what is sent to the terminal: clean, join, wrap, reorder, align."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import bidirectional

from tui.text.cleaning import END_ISOLATE, ISOLATE
from tui.text.glyphs import Glyph, look_alikes, paragraphs, wrap
from tui.text.languages import right_to_left
from tui.text.terminal import Reorder, Terminal, terminal


class Layout(NamedTuple):
    text: str
    sources: Sequence[int]
    """For each character, its offset in the logical text, or -1 if it was added."""


def lay_out(text: str, width: int | None = None, on: Terminal | None = None) -> Layout:
    """With a width, lines are wrapped to it, and aligned right in a right-to-left language."""
    fits = width is None or (len(text) <= width and not right_to_left())
    if fits and text.isascii() and text.isprintable():
        return Layout(text, range(len(text)))
    return _lay_out(text, width and max(width, 1), right_to_left(), on or terminal())


@lru_cache(maxsize=4096)
def _lay_out(text: str, width: int | None, leftward: bool, on: Terminal) -> Layout:
    glyphs: list[Glyph] = []
    for paragraph in paragraphs(text, ascii=on.ascii):
        for line in _lines(paragraph, width, leftward, on):
            if width and leftward and line:
                glyphs += [Glyph(" ", -1)] * (width - sum(glyph.width for glyph in line))
            glyphs += [*line, Glyph("\n", -1)]
    del glyphs[-1]
    sources = tuple(glyph.source for glyph in glyphs for _ in str(glyph))
    return Layout("".join(map(str, glyphs)), sources)


def _lines(
    paragraph: list[Glyph], width: int | None, leftward: bool, on: Terminal
) -> Iterator[Sequence[Glyph]]:
    if not any(_needs_ordering(glyph.base, leftward) for glyph in paragraph):
        plain = [glyph for glyph in paragraph if glyph.base not in (ISOLATE, END_ISOLATE)]
        plain = look_alikes(plain) if on.ascii else plain
        yield from wrap(plain, width) if width else [plain]
        return

    # Imported here, so that a screen with no right-to-left text never pays for it.
    from tui.text import ordering

    resolved = ordering.resolve(ordering.join(paragraph), leftward)
    for line in wrap(resolved, width) if width else [resolved]:
        seen = ordering.reorder(line)
        seen = look_alikes(seen) if on.ascii else seen
        yield ordering.undo_for_terminal(seen) if on.reorder is Reorder.TERMINAL else seen


def _needs_ordering(character: str, leftward: bool) -> bool:
    """A list of amounts or of Latin names has no letter to show that it is part of a Persian
    screen. Its commas and its isolates do."""
    return bidirectional(character) in ("R", "AL") or (leftward and character in ("،", ISOLATE))
