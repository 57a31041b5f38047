"""What `--help` prints, in the person's language. Only the words to be typed stay in English."""

import sys
from collections.abc import Iterable, Iterator

import click

from tui.cli.output import is_terminal
from tui.text import _, clean, right_to_left
from tui.text.emulators import Reorder, kept_in_order
from tui.text.terminal import terminal


class Explained(click.Command):
    """A command whose `help`, `epilog` and options' `help` are messages of the catalogues."""

    def get_help(self, context: click.Context) -> str:
        """A terminal gets the page laid out. A file or a pipe gets logical order."""
        if right_to_left() and is_terminal(sys.stdout):
            mirrored = _RightToLeft(width=context.make_formatter().width)
            self.format_help(context, mirrored)
            page = mirrored.getvalue().rstrip("\n")
            return kept_in_order(page) if terminal().reorder is Reorder.APP else page
        return "\n".join(map(clean, super().get_help(context).splitlines()))

    def format_help(self, context: click.Context, page: click.HelpFormatter) -> None:
        call = " ".join([context.command_path, *self.collect_usage_pieces(context)])
        page.write_text(_("Usage: {call}").format(call=call))
        for paragraph in filter(None, (self.help, self.epilog)):
            page.write_paragraph()
            with page.indentation():
                page.write_text(_(paragraph))
        for heading, rows in self._lists(context):
            with page.section(heading):
                page.write_dl([(term, _(meaning)) for term, meaning in rows])

    def _lists(self, context: click.Context) -> Iterator[tuple[str, Iterable[tuple[str, str]]]]:
        if isinstance(self, click.Group):
            yield _("Commands"), [(name, each.help or "") for name, each in self.commands.items()]
        options = (each for each in self.params if isinstance(each, click.Option))
        yield _("Options"), filter(None, (option.get_help_record(context) for option in options))


class _RightToLeft(click.HelpFormatter):
    """Click's page in a mirror, laid out as on a screen."""

    def write_heading(self, heading: str) -> None:
        self.write_text(f"{heading}:")

    def write_text(self, text: str) -> None:
        for line in self._lines(text, self.width - self.current_indent):
            self.write(f"{line}\n")

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        rows = list(rows)
        terms_width = col_spacing + max(len(term) for term, _meaning in rows)
        for term, meaning in rows:
            first, *rest = self._lines(meaning, self.width - self.current_indent - terms_width)
            for line in (first + " " * col_spacing + term, *rest):
                self.write(f"{line}\n")

    @staticmethod
    def _lines(text: str, width: int) -> list[str]:
        # Imported here, so that English never pays for it.
        from tui.text.layout import lay_out

        return lay_out(text, width).text.split("\n")
