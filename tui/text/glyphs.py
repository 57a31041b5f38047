"""The unit of layout, which remembers where it came from so that its style can follow it."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rich.cells import cell_len

from tui.text.cleaning import END_ISOLATE, ISOLATE, printable
from tui.text.terminal import in_ascii

_MOST_MARKS = 4
"""More than any script needs, and too few to spill over the lines above and below."""


@dataclass(frozen=True, slots=True)
class Glyph:
    base: str
    source: int
    """Its offset in the text as it was given, or -1 for padding and line breaks."""
    marks: str = ""
    level: int = 0
    """Odd where text runs leftward."""

    def __str__(self) -> str:
        return self.base + self.marks

    @property
    def width(self) -> int:
        return cell_len(self.base + self.marks)


def paragraphs(text: str, *, ascii: bool) -> list[list[Glyph]]:
    """The glyphs between line breaks, without anything that must not reach a terminal."""
    found: list[list[Glyph]] = [[]]
    for source, character in enumerate(text):
        glyphs = found[-1]
        if character == "\n":
            found.append([])
        elif character in (ISOLATE, END_ISOLATE):
            glyphs.append(Glyph(character, source))
        elif unicodedata.category(character) in ("Mn", "Me"):
            if glyphs and len(glyphs[-1].marks) < _MOST_MARKS and not ascii:
                glyphs[-1] = replace(glyphs[-1], marks=glyphs[-1].marks + character)
        elif shown := printable(character):
            glyphs.append(Glyph(shown, source))
    return found


def look_alikes(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """The same line in ASCII. It must be in order already: `<` is mirrored, but `←` is not."""
    return [replace(glyph, base=in_ascii(glyph.base)) for glyph in glyphs]


def wrap(glyphs: Sequence[Glyph], width: int) -> Iterator[Sequence[Glyph]]:
    """Lines that break at spaces, or inside a word that is longer than a line."""
    start = 0
    while True:
        end, used = start, 0
        while end < len(glyphs) and (used := used + glyphs[end].width) <= width:
            end += 1
        if end == len(glyphs):
            yield glyphs[start:]
            return
        gaps = (i for i in range(end, start, -1) if glyphs[i].base == " " != glyphs[i - 1].base)
        end = next(gaps, max(end, start + 1))
        yield glyphs[start:end]
        start = next((i for i in range(end, len(glyphs)) if glyphs[i].base != " "), len(glyphs))
        if start == len(glyphs):
            return


@lru_cache(maxsize=512)
def clusters(text: str) -> tuple[str, ...]:
    """Each character of a drawn text, with any marks upon it that take no room of their own."""
    found: list[str] = []
    for character in text:
        if found and not cell_len(character):
            found[-1] += character
        else:
            found.append(character)
    return tuple(found)
