"""Words that can be read across a room.

A terminal has one size of type, so there they are built of blocks, which works for Latin letters
and for figures. A browser can magnify any script: it is given ordinary text and a `Lens`.
"""

import unicodedata
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import Final, NamedTuple

from textual.content import Content

from tui.app.art.large import large
from tui.app.art.pictures import Picture
from tui.app.art.shapes import centre, centred
from tui.app.look import colours
from tui.app.widgets.text import Canvas, Words, cell, content
from tui.text import clean

BLOCK_ROWS: Final = 3
_WORD_GAP: Final = 3


class Lettering(Enum):
    ORDINARY = auto()
    BLOCKS = auto()
    MAGNIFIED = auto()


class Lens(NamedTuple):
    """Columns of one row, which a browser magnifies from their bottom left corner."""

    columns: range
    scale: int


class LargeText(Canvas):
    """Centred, and as large as its room allows. It needs a height."""

    def __init__(
        self,
        lettering: Lettering,
        words: Callable[[], Words],
        colour: Callable[[], str] = lambda: colours().text,
        *,
        most: int = 3,
        brief: Callable[[], str] = str,
        classes: str | None = None,
    ) -> None:
        """`most` bounds the magnification. `brief` stands in for words too long for blocks."""
        super().__init__(classes=classes)
        self._lettering, self._words, self._colour = lettering, words, colour
        self._brief = brief
        self._most = most if lettering is Lettering.MAGNIFIED else 1
        self._magnified: dict[int, Lens] = {}

    def lenses(self) -> Iterator[tuple[int, Lens]]:
        """For the lines last made, each with its row of the screen."""
        left, top = self.content_region.offset
        for y, (columns, scale) in self._magnified.items() if self.region else ():
            yield top + y, Lens(range(left + columns.start, left + columns.stop), scale)

    def lines(self, width: int) -> list[Content]:
        words, colour, height = content(self._words()), self._colour(), self.size.height
        self._magnified = {}
        if not (words and height):
            return []
        for text in (words.plain, self._brief()) if self._lettering is Lettering.BLOCKS else ():
            if blocks := in_blocks(text, colour, width, height):
                return [*[Content()] * ((height - len(blocks) + 1) // 2), *blocks]
        words = words.stylize_before(f"bold {colour}")
        for scale in range(min(self._most, height), 0, -1):
            lines = centred(words, max(1, width // scale))
            if len(lines) * scale <= height:
                return self._spread(lines, scale, width)
        return [cell(words, width)] if height == 1 else lines[:height]

    def _spread(self, lines: list[Content], scale: int, width: int) -> list[Content]:
        """Each line goes at the bottom left of the room that it fills once it is magnified."""
        rows = [Content()] * ((self.size.height - len(lines) * scale) // 2)
        for padded in lines:
            line = padded[len(padded) - len(padded.plain.lstrip()) :].rstrip()
            left = (width - line.cell_length * scale) // 2
            rows += [*[Content()] * (scale - 1), line.pad_left(left)]
            self._magnified[len(rows) - 1] = Lens(range(left, left + line.cell_length), scale)
        return rows


def in_blocks(text: str, colour: str, width: int, height: int) -> list[Content] | None:
    """None if it does not fit, or if a letter has no such form."""
    words = [large(word, colour) for word in _spelled(clean(text), colour).split()]
    pictures = [word for word in words if word and word.height == BLOCK_ROWS]
    if not pictures or len(pictures) < len(words):
        return None
    for scale in range(height // BLOCK_ROWS, 0, -1):
        rows = list(_wrapped(pictures, width // scale))
        fits = all(row.width * scale <= width for row in rows)
        if fits and len(rows) * BLOCK_ROWS * scale <= height:
            return [centre(line, width) for row in rows for line in row.scaled(scale).lines()]
    return None


def _spelled(text: str, colour: str) -> str:
    """Without the accents, the punctuation and the symbols that the blocks lack."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKD", text)
        if unicodedata.category(character)[0] not in "MPS" or large(character, colour)
    )


def _wrapped(words: list[Picture], width: int) -> Iterator[Picture]:
    line, *rest = words
    for word in rest:
        if line.width + _WORD_GAP + word.width > width:
            yield line
            line = word
        else:
            rows = zip(line.pixels, word.pixels, strict=True)
            line = Picture(tuple((*left, *[""] * _WORD_GAP, *right) for left, right in rows))
    yield line
