"""Screens as SVG, still or moving. Blocks are drawn as shapes, so that no font leaves gaps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from typing import Final, NamedTuple

from rich.cells import cell_len
from rich.style import Style
from textual.strip import Strip

WIDTH: Final = 8
HEIGHT: Final = 16
_MARGIN: Final = 8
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
    """More than one frame makes a loop. A row that recurs is written once."""
    rows: dict[str, int] = {}
    scenes = []
    for frame in frames:
        numbers = (rows.setdefault(_row(strip, ground), len(rows)) for strip in frame.rows)
        scenes.append(
            "".join(f'<use href="#r{n}" y="{y * HEIGHT}"/>' for y, n in enumerate(numbers))
        )
    width = frames[0].rows[0].cell_length * WIDTH + 2 * _MARGIN
    height = len(frames[0].rows) * HEIGHT + 2 * _MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">',
        f"<style>text{{font:{_FONT};unicode-bidi:bidi-override}}.b{{font-weight:bold}}"
        "path{shape-rendering:crispEdges}</style>",
        f'<rect width="{width}" height="{height}" rx="{_MARGIN}" fill="{ground}"/><defs>',
        *(f'<g id="r{number}">{row}</g>' for row, number in rows.items()),
        f'</defs><g transform="translate({_MARGIN} {_MARGIN})">',
        *(_timed(scenes, [frame.seconds for frame in frames]) if len(frames) > 1 else scenes),
        "</g></svg>\n",
    ]
    return "\n".join(lines)


def _timed(scenes: Sequence[str], seconds: Sequence[float]) -> Iterator[str]:
    """A viewer that cannot animate shows the first."""
    total, start = sum(seconds), 0.0
    for number, (scene, length) in enumerate(zip(scenes, seconds, strict=True)):
        times = f"0;{start / total:.4f};{min(1, (start + length) / total):.4f}"
        yield (
            f'<g display="{"none" if number else "inline"}"><animate attributeName="display" '
            f'values="none;inline;none" keyTimes="{times}" calcMode="discrete" dur="{total:.2f}s" '
            f'repeatCount="indefinite"/>{scene}</g>'
        )
        start += length


def _cells(strip: Strip, ground: str) -> Iterator[_Cell]:
    for text, given, _control in strip:
        style = given or Style()
        ink, paper = (c.get_truecolor().hex if c else ground for c in (style.color, style.bgcolor))
        if style.reverse:
            ink, paper = paper, ink
        yield from (_Cell(mark, ink, paper, bool(style.bold)) for mark in text if cell_len(mark))


def _row(strip: Strip, ground: str) -> str:
    cells = list(_cells(strip, ground))
    papers: defaultdict[str, str] = defaultdict(str)
    shapes: defaultdict[str, str] = defaultdict(str)
    letters: defaultdict[tuple[str, bool], list[tuple[int, str]]] = defaultdict(list)
    for paper, run in groupby(enumerate(cells), key=lambda placed: placed[1].paper):
        columns = [x for x, _cell in run]
        if paper != ground:
            papers[paper] += _box(columns[0] * WIDTH, 0, len(columns) * WIDTH, HEIGHT)
    for x, (mark, ink, _paper, bold) in enumerate(cells):
        if mark in _BLOCKS:
            left, *rest = _BLOCKS[mark]
            shapes[ink] += _box(x * WIDTH + left, *rest)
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
