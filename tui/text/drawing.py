"""The one way for text to reach the screen."""

from collections.abc import Iterator, Sequence

from textual.content import Content, Span

from tui.text.layout import lay_out
from tui.text.terminal import Terminal


def draw(text: str | Content, width: int | None = None, *, on: Terminal | None = None) -> Content:
    """Clean, join, wrap, reorder and align text, keeping its styles. A `str` is never markup.

    Draw whole lines, and only once: the result is no longer in logical order. Give the width of
    anything that may wrap, or a right-to-left paragraph will be read from the bottom up.
    `on` draws for another kind of terminal than the one in the settings, as a sample does.
    """
    plain, spans = (str(text), ()) if isinstance(text, str) else (text.plain, text.spans)
    layout = lay_out(plain, width, on)
    if isinstance(layout.sources, range):
        return Content(layout.text, list(spans))
    return Content(layout.text, [part for span in spans for part in _follow(span, layout.sources)])


def _follow(span: Span, sources: Sequence[int]) -> Iterator[Span]:
    """The places where a span's characters have ended up."""
    start = None
    for offset, source in enumerate((*sources, -1)):
        if span.start <= source < span.end:
            start = offset if start is None else start
        elif start is not None:
            yield Span(start, offset, span.style)
            start = None
