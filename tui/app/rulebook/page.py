"""A rulebook with its contents beside it. Typing searches it."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tui.app.keys import Command, Key
from tui.app.rulebook.book import Section, sections
from tui.app.widgets.banner import Banner
from tui.app.widgets.choices import Item, ItemList
from tui.app.widgets.field import Field
from tui.app.widgets.page import Page
from tui.app.widgets.reader import Reader
from tui.app.widgets.text import lines_of
from tui.text import _, fold, language, reading_order
from tui.words.game import words_for


class SectionReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._section: Section | None = None
        self._marked: list[str] = []

    def open(self, section: Section | None, marked: list[str]) -> None:
        self._section, self._marked, self.top = section, marked, 0
        self.redraw()

    def all_lines(self, width: int) -> list[Content]:
        if self._section is None:
            return lines_of(_("Nothing matches."), width)
        return self._section.lay_out(width, self._marked)


class RulebookPage(Page):
    DEFAULT_CSS = """
    RulebookPage Horizontal { align-horizontal: center; }
    RulebookPage #contents { width: 35%; max-width: 36; padding: 1 1 0 1; background: $surface; }
    RulebookPage ItemList { height: 1fr; margin-top: 1; }
    RulebookPage SectionReader { width: 1fr; max-width: 92; height: 1fr; padding: 1 2 0 2; }
    """

    def __init__(self, game: str, section: str | None = None) -> None:
        super().__init__()
        self._game = game
        self._sections = sections(game, language())
        self._field = Field(placeholder=lambda: _("Type to search"))
        self._reader = SectionReader()
        self._contents: ItemList[Section] = ItemList(lambda item: None, self._open)
        self._list(next((each for each in self._sections if each.id == section), None))

    def compose(self) -> ComposeResult:
        title = _("Rules of {game}").format(game=words_for(self._game).title())
        yield Banner(lambda: title, lambda room: "")
        parts = [Vertical(self._field, self._contents, id="contents"), self._reader]
        yield Horizontal(*reading_order(parts))
        yield self.footer

    def commands(self) -> Iterable[Command]:
        yield Command("down", _("Read on"), lambda: self._read(Key("down")))
        yield Command("tab", _("Next section"), lambda: self._contents.press(Key("tab")))
        yield Command("escape", _("Back"), self.close, pinned=True)

    def press(self, key: Key) -> bool:
        if key.name in ("up", "pageup", "pagedown", "enter"):
            self._read(Key("pagedown") if key.name == "enter" else key)
        elif key.name in ("left", "right"):
            self._contents.press(Key("down" if key.name == "right" else "up"))
        elif not (super().press(key) or self._contents.press(key)) and self._field.press(key):
            self._list()
        return True

    def paste(self, text: str) -> None:
        self._field.paste(text)
        self._list()

    def _read(self, key: Key) -> None:
        if not self._reader.press(key):
            self._contents.press(Key("down" if key.name.endswith("down") else "up"))

    def _searched(self) -> list[str]:
        return [fold(word) for word in self._field.value.split()]

    def _list(self, at: Section | None = None) -> None:
        words = self._searched()
        found = [section for section in self._sections if section.mentions(words)]
        found.sort(key=lambda section: not all(word in fold(section.title) for word in words))
        self._contents.offer([Item(section, section.title) for section in found], at)
        self._open()

    def _open(self) -> None:
        item = self._contents.current
        self._reader.open(item.value if item else None, self._searched())
