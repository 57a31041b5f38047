"""From logical text to what is sent to the terminal: clean, join, wrap, reorder, align."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from unicodedata import bidirectional

from tui.text.cleaning import END_ISOLATE, ISOLATE
from tui.text.digits import in_numerals, numerals
from tui.text.emulators import kept_in_order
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
    on = on or terminal()
    digits = None if on.ascii else numerals()
    if fits and not digits and text.isascii() and text.isprintable():
        return Layout(text, range(len(text)))
    return _lay_out(text, width and max(width, 1), right_to_left(), on, digits)


def printed(text: str, width: int | None = None) -> str:
    """A paragraph to print among a shell's output, down to its last line's end."""
    lines = lay_out(text, width).text + "\n"
    ordered = terminal().reorder is Reorder.APP and any(map(_moves, lines))
    return kept_in_order(lines) if ordered else lines


@lru_cache(maxsize=4096)
def _lay_out(
    text: str, width: int | None, leftward: bool, on: Terminal, digits: str | None
) -> Layout:
    glyphs: list[Glyph] = []
    numbered = in_numerals(text, digits) if digits else text
    for paragraph in paragraphs(text, ascii=on.ascii):
        for line in _lines(paragraph, width, leftward):
            if on.ascii:
                line = look_alikes(line)
            if numbered != text:
                # Only now, so that a number takes the same place whatever its digits.
                line = [_renumbered(glyph, text, numbered) for glyph in line]
            if on.reorder is Reorder.TERMINAL and any(_moves(glyph.base) for glyph in line):
                from tui.text.ordering import undo_for_terminal

                line = undo_for_terminal(line)
            if width and leftward and line:
                glyphs += [Glyph(" ", -1)] * (width - sum(glyph.width for glyph in line))
            glyphs += [*line, Glyph("\n", -1)]
    del glyphs[-1]
    sources = tuple(glyph.source for glyph in glyphs for _ in str(glyph))
    return Layout("".join(map(str, glyphs)), sources)


def _renumbered(glyph: Glyph, text: str, numbered: str) -> Glyph:
    shown = numbered[glyph.source]
    return glyph if shown == text[glyph.source] else replace(glyph, base=shown)


def _moves(character: str) -> bool:
    """Whether a terminal that reorders would move it."""
    return bidirectional(character) in ("R", "AL", "AN")


def _lines(paragraph: list[Glyph], width: int | None, leftward: bool) -> Iterator[Sequence[Glyph]]:
    if not any(_needs_ordering(glyph.base, leftward) for glyph in paragraph):
        plain = [glyph for glyph in paragraph if glyph.base not in (ISOLATE, END_ISOLATE)]
        yield from wrap(plain, width) if width else [plain]
        return

    # Imported here, so that a screen with no right-to-left text never pays for it.
    from tui.text import ordering

    resolved = ordering.resolve(ordering.join(paragraph), leftward)
    for line in wrap(resolved, width) if width else [resolved]:
        yield ordering.reorder(line)


def _needs_ordering(character: str, leftward: bool) -> bool:
    """A list of amounts or of Latin names has no letter to show that it is part of a Persian
    screen. Its commas and its isolates do."""
    return bidirectional(character) in ("R", "AL") or (leftward and character in ("،", ISOLATE))
