"""The command palette: everything that can be done on a page, by name."""

from tui.app.keys import Command, key_cap
from tui.app.widgets.menu import Item, Menu
from tui.app.widgets.page import Page
from tui.text import _, isolate


def palette_command(page: Page) -> Command:
    return Command(":", _("Menu"), lambda: open_palette(page), pinned=True)


def open_palette(page: Page) -> None:
    def offered() -> dict[str, Command]:
        commands: dict[str, Command] = {}
        for command in (*page.commands(), *page.window.commands()):
            if command.key != ":":
                commands.setdefault(command.label, command)
        return commands

    def run(label: str) -> None:
        # The game has gone on meanwhile, so the command is looked up afresh.
        if command := offered().get(label):
            command.run()
            page.footer.redraw()

    items = [
        Item(label, label, isolate(key_cap(command.key) or " "), command.help, aliases=command.help)
        for label, command in offered().items()
    ]
    page.app.push_screen(Menu(_("What would you like to do?"), items, run, search=True))
