"""Reading a rulebook's Markdown into sections, and laying them out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Final

from textual.content import Content

from tui.app.art.shapes import beside
from tui.app.look import colours
from tui.app.widgets.text import cell, lines_of
from tui.games import REGISTER
from tui.text import fold

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_PACKAGE: Final = Path(__file__).parents[2]
_FOLDERS: Final = (_PACKAGE / "rules", _PACKAGE.parent / "docs" / "rules")
"""Where a wheel has the rulebooks, and where a checkout has."""
_HEADING: Final = re.compile(r"^## +(.*?) *<!-- *(\S+) *-->\s*$", re.MULTILINE)
_STYLES: Final = {"strong": "bold", "em": "italic", "code_inline": "bold"}


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    markdown: str

    def mentions(self, words: list[str]) -> bool:
        """Whether it has all these words, which are folded."""
        text = _folded(self)
        return all(word in text for word in words)

    def lay_out(self, width: int, marked: list[str]) -> list[Content]:
        lines = lines_of(Content.styled(self.title, f"bold {colours().accent}"), width)
        for block in _parsed(self.markdown).children:
            lines += [Content(), *_block(block, width, marked)]
        return lines


@cache
def sections(game: str, language: str) -> tuple[Section, ...]:
    files = (REGISTER[game].rulebook.format(language=code) for code in (language, "en"))
    paths = (folder / file for file in files for folder in _FOLDERS)
    _preamble, *parts = _HEADING.split(next(filter(Path.exists, paths)).read_text("utf-8"))
    return tuple(
        Section(id, title, markdown)
        for title, id, markdown in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    )


@cache
def _folded(section: Section) -> str:
    return " ".join(map(fold, f"{section.title} {section.markdown}".split()))


@cache
def _parsed(markdown: str) -> SyntaxTreeNode:
    # Imported here, so that a game in which no one reads the rules never pays for it.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown))


def _block(node: SyntaxTreeNode, width: int, marked: list[str]) -> Iterator[Content]:
    match node.type:
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, 1):
                marker = "•" if node.type == "bullet_list" else str(number)
                lines = [ln for part in item.children for ln in _block(part, width - 3, marked)]
                yield from beside([([cell(marker, 3)], 3), (lines, width - 3)])
        case "table":
            yield from _table(node, width, marked)
        case "heading":
            yield from lines_of(_inline(node).stylize("bold"), width)
        case _:
            yield from lines_of(_mark(_inline(node), marked), width)


def _table(node: SyntaxTreeNode, width: int, marked: list[str]) -> Iterator[Content]:
    rows = [[_inline(c) for c in row.children] for part in node.children for row in part.children]
    widths = [max(c.cell_length for c in column) + 2 for column in zip(*rows, strict=True)]
    while sum(widths) > width and max(widths) > 4:
        widths[widths.index(max(widths))] -= 1
    for index, row in enumerate(rows):
        cells = [_mark(c, marked) if index else c.stylize("bold") for c in row]
        columns: list[tuple[list[Content], int]] = []
        for text, room in zip(cells, widths, strict=True):
            columns += [(lines_of(text, room - 2), room - 2), ([], 2)]
        yield from beside([*columns, ([], width - sum(widths))])
        if index == 0:
            yield cell(Content.styled("─" * min(width, sum(widths)), colours().line), width)


def _inline(node: SyntaxTreeNode) -> Content:
    if node.type in ("softbreak", "hardbreak"):
        return Content(" ")
    if node.type.startswith("html"):
        return Content()
    text = Content().join(map(_inline, node.children)) if node.children else Content(node.content)
    return text.stylize(_STYLES[node.type]) if node.type in _STYLES else text


def _mark(text: Content, marked: list[str]) -> Content:
    for word in re.finditer(r"\S+", text.plain if marked else ""):
        if any(wanted in fold(word[0]) for wanted in marked):
            text = text.stylize("reverse", word.start(), word.end())
    return text
