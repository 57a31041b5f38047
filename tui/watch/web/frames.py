"""A row of the screen, as pieces that a browser can pin to their cells whatever its fonts are.

    {"fills": [[column, cells, colour, scale], ...],
     "texts": [[column, cells, kind, text, colour, emphasis, scale], ...]}

The screen's right-to-left text is already joined and turned round. A browser does both better,
so it is given the plain letters in reading order.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import Final, TypeVar

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from core.game import Json
from tui.app.look import colours
from tui.text import glyphs
from tui.text.cleaning import HALF_SPACE
from tui.watch.large import Lens

T = TypeVar("T")
_PLAIN: Final = Style()
_JOINER: Final = "\N{ZERO WIDTH JOINER}"


class Kind(StrEnum):
    WORDS = auto()
    LEFTWARD = auto()
    DRAWN = auto()
    """Lines, blocks and dots, which must meet their neighbours' exactly."""
    SYMBOL = auto()
    """One character, which no font can be trusted to make a cell wide."""


def encode_row(segments: Sequence[Segment], lenses: Sequence[Lens] = ()) -> Json:
    foreground, background = colours().text, colours().background
    looks = [_look(each.style or _PLAIN, foreground, background) for each in segments]
    papers = _stretches(segments, [paper for _ink, paper, _emphasis in looks])
    fills = [fill for fill in _fills(papers, lenses) if fill[2] != background]
    texts = []
    # A word stays whole over a change of background, as a city's name does over a coast.
    inks = _stretches(segments, [(ink, emphasis) for ink, _paper, emphasis in looks])
    for column, text, (ink, emphasis) in inks:
        for offset, cells, kind, piece in _pieces(text):
            start, scale = _magnified(column + offset, lenses)
            texts.append((start, cells, kind, piece, ink, emphasis, scale))
    return {"fills": fills, "texts": texts}


def _stretches(segments: Sequence[Segment], traits: Sequence[T]) -> Iterator[tuple[int, str, T]]:
    """Where each run of segments with one trait begins, and its text."""
    column = 0
    for trait, alike in groupby(zip(traits, segments, strict=True), lambda pair: pair[0]):
        text = "".join(segment.text for _same, segment in alike)
        yield column, text, trait
        column += cell_len(text)


def _fills(
    papers: Iterable[tuple[int, str, str]], lenses: Sequence[Lens]
) -> list[tuple[int, int, str, int]]:
    """A chip under a lens moves and grows with its letters, and the paper closes behind it."""
    fills: list[tuple[int, int, str, int]] = []
    chips = []
    for column, text, paper in papers:
        cells = cell_len(text)
        start, scale = _magnified(column, lenses)
        if fills and 1 < scale == _magnified(column + cells - 1, lenses)[1]:
            chips.append((start, cells, paper, scale))
            paper = fills[-1][2]
        fills.append((column, cells, paper, 1))
    return fills + chips


def _magnified(column: int, lenses: Sequence[Lens]) -> tuple[int, int]:
    for columns, scale in lenses:
        if column in columns:
            return columns.start + (column - columns.start) * scale, scale
    return column, 1


@lru_cache(maxsize=1024)
def _look(style: Style, foreground: str, background: str) -> tuple[str, str, str]:
    ink, paper = (
        default if colour is None or colour.is_default else colour.get_truecolor().hex
        for colour, default in ((style.color, foreground), (style.bgcolor, background))
    )
    emphases = ("bold", "dim", "italic", "underline", "strike")
    emphasis = " ".join(name for name in emphases if getattr(style, name))
    return (paper, ink, emphasis) if style.reverse else (ink, paper, emphasis)


@lru_cache(maxsize=2048)
def _pieces(text: str) -> tuple[tuple[int, int, Kind, str], ...]:
    pieces = []
    column = 0
    for kind, run in _runs(glyphs.clusters(text)):
        cells = cell_len("".join(run))
        if kind is not None:
            piece = _as_read(run[::-1]) if kind is Kind.LEFTWARD else "".join(run)
            pieces.append((column, cells, kind, piece))
        column += cells
    return tuple(pieces)


def _runs(clusters: Sequence[str]) -> Iterator[tuple[Kind | None, list[str]]]:
    """Stretches of one kind. A single space between two words belongs to their phrase."""
    kinds = [_kind(cluster[0]) for cluster in clusters]
    for index in range(1, len(kinds) - 1):
        before, this, after = kinds[index - 1 : index + 2]
        if this is None and before is after and before in (Kind.WORDS, Kind.LEFTWARD):
            kinds[index] = before
    for kind, run in groupby(zip(kinds, clusters, strict=True), lambda pair: pair[0]):
        alike = [cluster for _same, cluster in run]
        if kind is Kind.SYMBOL:
            yield from ((kind, [cluster]) for cluster in alike)
        else:
            yield kind, alike


@lru_cache(maxsize=2048)
def _kind(character: str) -> Kind | None:
    if character == " ":
        return None
    if "─" <= character <= "▟" or "\u2800" <= character <= "\u28ff":
        return Kind.DRAWN
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return Kind.LEFTWARD
    return Kind.WORDS if character < "\u0530" else Kind.SYMBOL


def _as_read(clusters: list[str]) -> str:
    """Plain letters, with a half-space wherever two that could join were drawn apart."""
    letters = "".join(
        unicodedata.normalize("NFKC", cluster)
        + (HALF_SPACE if following[0].isalpha() and _stands_apart(cluster[0]) else "")
        for cluster, following in pairwise([*clusters, " "])
    )
    # Part of a word still joins the rest, which is in another colour.
    before = _JOINER if _form(clusters[0][0])[1] in ("MEDIAL", "FINAL") else ""
    after = _JOINER if _form(clusters[-1][0])[1] in ("INITIAL", "MEDIAL") else ""
    return before + letters + after


def _form(character: str) -> tuple[str, str]:
    """A joined letter's name, and its place in the word."""
    letter, _space, place = unicodedata.name(character, "").removesuffix(" FORM").rpartition(" ")
    return letter, place


@cache
def _stands_apart(form: str) -> bool:
    letter, place = _form(form)
    try:
        unicodedata.lookup(f"{letter} INITIAL FORM")
    except KeyError:
        return False
    return place in ("FINAL", "ISOLATED")
