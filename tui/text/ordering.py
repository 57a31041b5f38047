"""Joining Arabic script, and putting mixed text in the order in which it is seen.

python-bidi's algorithm reports each character's level, which lets styles follow their letters,
but it predates isolates and bracket pairs (Unicode Annex 9, rules X5 and N0). They are added here.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, Final
from unicodedata import bidirectional

from arabic_reshaper import ArabicReshaper
from bidi import algorithm
from bidi.mirror import MIRRORED

from tui.text.cleaning import END_ISOLATE, HALF_SPACE, ISOLATE
from tui.text.glyphs import Glyph

_RESHAPER: Final = ArabicReshaper(
    {"support_ligatures": False, "delete_harakat": False, "use_unshaped_instead_of_isolated": False}
)
_LAM_ALEF: Final = {
    (lam, alef): chr(ligature + joined)
    for joined, lam in enumerate("\ufedf\ufee0")
    for alef, ligature in zip("\ufe82\ufe84\ufe88\ufe8e", range(0xFEF5, 0xFEFD, 2), strict=True)
}
_AMOUNT: Final = re.compile(r"(?<![\w$])(?:[-+−$]{1,2}\d+(?:[.,٬٫]\d+)*%?|\d+(?:[.,٬٫]\d+)*%)")
_OPTION: Final = re.compile(r"(?<![\w-])--(?=[a-z])")
_BRACKETS: Final = {")": "(", "]": "[", "}": "{"}
_SIDES: Final = {"L": 0, "R": 1, "AL": 1}
_KNOWN: Final = frozenset({"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS"})
_DEEPEST: Final = 16
_LEFT_TO_RIGHT_MARK: Final = "\u200e"


def join(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Give each letter the form that its neighbours call for. Half-spaces are then dropped."""
    forms = _RESHAPER.reshape("".join(_letter(glyph) for glyph in glyphs))
    joined: list[Glyph] = []
    for glyph, form in zip(glyphs, forms, strict=True):
        if joined and (ligature := _LAM_ALEF.get((joined[-1].base, form))):
            joined[-1] = replace(joined[-1], base=ligature, marks=joined[-1].marks + glyph.marks)
        elif form != " ":
            joined.append(replace(glyph, base=form))
        elif glyph.base != HALF_SPACE:
            joined.append(glyph)
    return joined


def _letter(glyph: Glyph) -> str:
    return glyph.base if glyph.base.isalpha() else " "


def resolve(glyphs: Sequence[Glyph], leftward: bool) -> list[Glyph]:
    """Give each glyph of a paragraph its level, and drop the isolates' markers.

    The paragraph runs the language's way unless it both starts and mostly runs the other way.
    """
    sides = list(_sides(glyphs))
    foreign = bool(sides) and sides[0] != leftward and sides.count(sides[0]) * 2 > len(sides)
    return _resolve(glyphs, int(leftward != foreign))


def _sides(glyphs: Sequence[Glyph]) -> Iterator[int]:
    """The direction of each letter outside any isolate."""
    for piece in _pieces(glyphs):
        if isinstance(piece, Glyph) and (kind := bidirectional(piece.base)) in _SIDES:
            yield _SIDES[kind]


def _pieces(glyphs: Sequence[Glyph]) -> Iterator[Glyph | list[Glyph]]:
    """Single glyphs, and the contents of each outermost isolate."""
    depth = 0
    inner: list[Glyph] = []
    for glyph in glyphs:
        if glyph.base == END_ISOLATE and depth <= 1:
            if depth:
                yield inner
            depth, inner = 0, []
            continue
        if depth:
            inner.append(glyph)
        elif glyph.base != ISOLATE:
            yield glyph
        depth += (glyph.base == ISOLATE) - (glyph.base == END_ISOLATE)
    if inner:
        yield inner


def _resolve(glyphs: Sequence[Glyph], level: int) -> list[Glyph]:
    if level > _DEEPEST:
        glyphs = [glyph for glyph in glyphs if glyph.base not in (ISOLATE, END_ISOLATE)]
    pieces = list(_pieces(glyphs))
    text = "".join(piece.base if isinstance(piece, Glyph) else "\ufffc" for piece in pieces)
    resolved: list[Glyph] = []
    for piece, own in zip(pieces, _levels(text, level, keep_whole=True), strict=True):
        if isinstance(piece, Glyph):
            resolved.append(replace(piece, level=own))
        else:
            side = next(_sides(piece), 0)
            resolved += _resolve(piece, own + 1 if (own + 1) % 2 == side else own + 2)
    return resolved


def _levels(text: str, level: int, *, keep_whole: bool) -> list[int]:
    kinds = [kind if kind in _KNOWN else "ON" for kind in map(bidirectional, text)]
    if keep_whole:
        # With its sign and its unit counted as digits, an amount stays in one piece.
        for amount in _AMOUNT.finditer(text):
            kinds[amount.start() : amount.end()] = ["EN"] * len(amount[0])
        # So does a command's option, with its dashes counted as letters.
        for dashes in _OPTION.finditer(text):
            kinds[dashes.start() : dashes.end()] = "LL"
    characters: list[dict[str, Any]] = [{"type": kind, "level": level} for kind in kinds]
    storage = algorithm.get_empty_storage() | {"base_level": level, "chars": characters}
    algorithm.calc_level_runs(storage)
    algorithm.resolve_weak_types(storage)
    _resolve_brackets(text, characters, "LR"[level % 2])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in characters]


def _resolve_brackets(text: str, characters: list[dict[str, Any]], embedding: str) -> None:
    """Both brackets of a pair face the same way: that of their contents and their context."""

    def strong(start: int, end: int) -> list[str]:
        kinds = (character["type"] for character in characters[start:end])
        return ["L" if kind == "L" else "R" for kind in kinds if kind in ("L", "R", "EN", "AN")]

    for start, end in sorted(_bracket_pairs(text)):
        if inside := strong(start, end):
            before = [embedding, *strong(0, start)][-1]
            side = embedding if embedding in inside else before
            characters[start]["type"] = characters[end]["type"] = side


def _bracket_pairs(text: str) -> Iterator[tuple[int, int]]:
    opened: list[int] = []
    for index, character in enumerate(text):
        if character in _BRACKETS.values():
            opened.append(index)
        elif character in _BRACKETS:
            for depth in reversed(range(len(opened))):
                if text[opened[depth]] == _BRACKETS[character]:
                    yield opened[depth], index
                    del opened[depth:]
                    break


def reorder(line: Sequence[Glyph]) -> list[Glyph]:
    """One line from left to right, with its brackets mirrored where it runs leftward."""
    glyphs = [
        replace(glyph, base=MIRRORED[glyph.base])
        if glyph.level % 2 and glyph.base in MIRRORED
        else glyph
        for glyph in line
    ]
    for level in range(max((glyph.level for glyph in glyphs), default=0), 0, -1):
        runs = [
            (deep, list(run))
            for deep, run in groupby(glyphs, lambda glyph: glyph.level >= level)  # noqa: B023
        ]
        glyphs = [glyph for deep, run in runs for glyph in (run[::-1] if deep else run)]
    return glyphs


def undo_for_terminal(seen: Sequence[Glyph]) -> list[Glyph]:
    """What to send to a terminal that reorders, so that it shows this.

    Such a terminal takes each row for a left-to-right paragraph, and turns round each stretch
    from one leftward letter to another. So each is turned beforehand, and a mark ends it, lest
    it run on into a number or the next panel. Arabic digits pull their neighbours as letters do.
    """
    pulls = _SIDES | {"AN": 1}
    sides = "".join("LR."[pulls.get(bidirectional(glyph.base), 2)] for glyph in seen)
    sent = list(seen)
    for stretch in re.finditer(r"R(?:[R.]*R)?", sides):
        glyphs = seen[stretch.start() : stretch.end()]
        levels = _levels("".join(glyph.base for glyph in glyphs), 0, keep_whole=False)
        turned = reorder([replace(g, level=n) for g, n in zip(glyphs, levels, strict=True)])
        turned[-1] = replace(turned[-1], marks=turned[-1].marks + _LEFT_TO_RIGHT_MARK)
        sent[stretch.start() : stretch.end()] = turned
    return sent
