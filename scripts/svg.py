"""Screens as SVG, still or moving. Blocks are drawn as shapes, so that no font leaves gaps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate, groupby
from typing import Final, NamedTuple

from rich.cells import cell_len
from rich.style import Style
from textual.strip import Strip

WIDTH: Final = 8
HEIGHT: Final = 16
_MARGIN: Final = 8
_TILE_COLUMNS: Final = 20
_FONT: Final = "13.3px Menlo, 'DejaVu Sans Mono', Consolas, monospace"
_BRAILLE: Final = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
"""The column and row of each bit's dot."""
_BLOCKS: Final = {
    "▀": (0, 0, WIDTH, HEIGHT // 2),
    "▐": (WIDTH // 2, 0, WIDTH // 2, HEIGHT),
    **{mark: (0, 0, n, HEIGHT) for n, mark in enumerate("▏▎▍▌▋▊▉", 1)},
    **{mark: (0, HEIGHT - 2 * n, WIDTH, 2 * n) for n, mark in enumerate("▁▂▃▄▅▆▇█", 1)},
}
"""Left, top, width and height, within a cell."""


class Frame(NamedTuple):
    rows: Sequence[Strip]
    seconds: float = 0


class _Cell(NamedTuple):
    mark: str
    ink: str
    paper: str
    bold: bool


def svg(frames: Sequence[Frame], ground: str) -> str:
    """More than one frame makes a loop. A tile is written once, however often it is shown."""
    width, height = frames[0].rows[0].cell_length, len(frames[0].rows)
    columns = _TILE_COLUMNS if len(frames) > 1 else width
    tiles: dict[str, int] = {}
    stretches: defaultdict[range, str] = defaultdict(str)
    for y in range(height):
        rows = [list(_cells(frame.rows[y], ground)) for frame in frames]
        for x in range(0, width, columns):
            start = 0
            for cells, run in groupby(row[x : x + columns] for row in rows):
                stretch = range(start, start := start + len(list(run)))
                if drawn := _tile(cells, ground):
                    number = tiles.setdefault(drawn, len(tiles))
                    stretches[stretch] += (
                        f'<use href="#t{number}" x="{x * WIDTH}" y="{y * HEIGHT}"/>'
                    )
    width, height = width * WIDTH + 2 * _MARGIN, height * HEIGHT + 2 * _MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">',
        f"<style>text{{font:{_FONT};unicode-bidi:bidi-override}}.b{{font-weight:bold}}"
        "path{shape-rendering:crispEdges}</style>",
        f'<rect width="{width}" height="{height}" rx="{_MARGIN}" fill="{ground}"/><defs>',
        *(f'<g id="t{number}">{tile}</g>' for tile, number in tiles.items()),
        f'</defs><g transform="translate({_MARGIN} {_MARGIN})">',
        *(_timed(uses, stretch, frames) for stretch, uses in stretches.items()),
        "</g></svg>\n",
    ]
    return "\n".join(lines)


def _timed(uses: str, stretch: range, frames: Sequence[Frame]) -> str:
    """Shown for a stretch of the frames. A viewer that cannot animate shows the first frame."""
    if len(stretch) == len(frames):
        return uses
    times = [0, *accumulate(frame.seconds for frame in frames)]
    start, stop = (times[frame] / times[-1] for frame in (stretch.start, stretch.stop))
    return (
        f'<g display="{"none" if start else "inline"}"><animate attributeName="display" '
        f'values="none;inline;none" keyTimes="0;{start:.4f};{stop:.4f}" calcMode="discrete" '
        f'dur="{times[-1]:.2f}s" repeatCount="indefinite"/>{uses}</g>'
    )


def _cells(strip: Strip, ground: str) -> Iterator[_Cell]:
    for text, given, _control in strip:
        style = given or Style()
        ink, paper = (c.get_truecolor().hex if c else ground for c in (style.color, style.bgcolor))
        if style.reverse:
            ink, paper = paper, ink
        yield from (_Cell(mark, ink, paper, bool(style.bold)) for mark in text if cell_len(mark))


def _tile(cells: Sequence[_Cell], ground: str) -> str:
    papers: defaultdict[str, str] = defaultdict(str)
    shapes: defaultdict[str, str] = defaultdict(str)
    letters: defaultdict[tuple[str, bool], list[tuple[int, str]]] = defaultdict(list)
    for paper, run in groupby(enumerate(cells), key=lambda placed: placed[1].paper):
        columns = [x for x, _cell in run]
        if paper != ground:
            papers[paper] += _box(columns[0] * WIDTH, 0, len(columns) * WIDTH, HEIGHT)
    for x, (mark, ink, _paper, bold) in enumerate(cells):
        if mark in _BLOCKS:
            left, top, width, height = _BLOCKS[mark]
            if width < WIDTH:
                shapes[ink] += _box(x * WIDTH + left, top, width, height)
            elif not x or cells[x - 1][:2] != (mark, ink):
                run_of = len(list(next(groupby(cell[:2] for cell in cells[x:]))[1]))
                shapes[ink] += _box(x * WIDTH, top, run_of * WIDTH, height)
        elif "\u2800" <= mark <= "\u28ff":
            dots = (dot for bit, dot in enumerate(_BRAILLE) if ord(mark) >> bit & 1)
            shapes[ink] += "".join(_box(x * WIDTH + 4 * i + 1, 4 * j + 1, 2, 2) for i, j in dots)
        elif not mark.isspace():
            letters[ink, bold].append((x * WIDTH, mark))
    parts = [f'<path fill="{fill}" d="{d}"/>' for fill, d in (*papers.items(), *shapes.items())]
    for (ink, bold), placed in letters.items():
        places, text = " ".join(str(x) for x, _ in placed), "".join(mark for _, mark in placed)
        weight = ' class="b"' if bold else ""
        parts.append(f'<text fill="{ink}"{weight} y="12.5" x="{places}">{escape(text)}</text>')
    return "".join(parts)


def _box(left: int, top: int, width: int, height: int) -> str:
    return f"M{left} {top}h{width}v{height}h-{width}z"
