"""An account of a game, laid out: the verdict, the placings, and the story."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from textual.content import Content

from tui.app.art.large import large
from tui.app.art.pictures import pictures
from tui.app.art.shapes import bar, beside, centre, centred
from tui.app.board import Trophy
from tui.app.look import colours
from tui.app.table.ending.account import Account, Verdict
from tui.app.table.log.narrator import names_in_colour
from tui.app.widgets.text import Words, cell, content, lines_of
from tui.text import isolate, right_to_left
from tui.words.game import Fact, Names, Placing
from tui.words.table import short_names

_PICTURES: Final = Path(__file__).with_name("pictures.toml")
_GAP: Final = 4
_FEWEST_FACTS: Final = 3
_TROPHY_COLUMNS: Final = 26
_GOLD: Final = "#dfa81c"


def lay_out(
    account: Account,
    more: Sequence[Words],
    width: int,
    height: int,
    trophies: Sequence[Trophy] = (),
) -> list[Content]:
    """In the middle of the space, as large as fits. Trophies go first, then the last facts."""
    column = max(1, min(width - 2, 108 if width >= 116 else 78))
    story, names = account.story(), account.names
    ballots = (Content.styled(each, colours().warning) for each in account.ballots())
    notes = [line for words in (*more, *ballots) for line in centred(words, column)]
    placings = list(_placings(story.placings, names, column))
    brief = short_names(names)
    shelf = _shelf(trophies, brief, column)

    def arranged(scale: int, spacing: int, facts: int, shelved: bool) -> list[Content]:
        lines = [*_heading(account, column, scale), *[Content()] * (1 - spacing)]
        parts = placings, shelf * shelved, _facts(story.facts[:facts], brief, column), notes
        for part in filter(None, parts):
            lines += [*[Content()] * spacing, *part]
        return lines

    every = len(story.facts)
    fewer = ((1, 0, facts, False) for facts in range(every - 1, _FEWEST_FACTS - 1, -1))
    largest = 2 if column >= 100 else 1
    with_shelf = (largest, 1, every, True), (1, 1, every, True), (1, 0, every, True)
    for choice in (*with_shelf, (1, 1, every, False), (1, 0, every, False), *fewer):
        if len(lines := arranged(*choice)) <= height:
            break
    above = [Content()] * ((height - len(lines)) // 2)
    return above + [centre(line + " " * (column - line.cell_length), width) for line in lines]


def _heading(account: Account, width: int, scale: int) -> list[Content]:
    theme = colours()
    colour = {Verdict.VICTORY: _GOLD, Verdict.DEFEAT: theme.danger}.get(
        account.verdict, theme.muted
    )
    picture = pictures(_PICTURES)[account.verdict].scaled(scale)
    room = width - picture.width - _GAP
    titles = filter(None, (large(each, colour) for each in account.titles()))
    title = next((each for each in titles if each.width <= room), None)
    title = title and title.scaled(min(scale, room // title.width))
    widest = max(len(account.sentence()), len(account.circumstances()), title.width if title else 0)
    room = width if room < 30 else min(room, widest)
    if title:
        words = [centre(line, room) for line in title.lines()]
    else:
        words = centred(Content.styled(account.title(), "bold"), room)
    sentence = Content.assemble(names_in_colour(account.sentence(), account.names))
    words += [Content()] * (scale - 1) + centred(sentence.stylize("bold"), room)
    words += centred(Content.styled(account.circumstances(), theme.muted), room)
    if room == width:
        return words
    words[:0] = [Content()] * ((picture.height - len(words) + 1) // 2)
    both = beside([(picture.lines(), picture.width), ([], _GAP), (words, room)])
    return [centre(line, width) for line in both]


def _placings(placings: Sequence[Placing], names: Names, width: int) -> Iterator[Content]:
    if not placings:
        return
    best = max(1, *(each.score for each in placings))
    name_room = min(width // 3, max(Content(name).cell_length for name in names))
    figures = max(Content(each.text).cell_length for each in placings)
    bar_room = max(0, min(44, width - name_room - figures - 7))
    for each in placings:
        colour = colours().seat(each.seat)
        place = 1 + sum(other.score > each.score for other in placings)
        gap = 0 if right_to_left() else figures - Content(each.text).cell_length
        cells = [
            (cell(Content.styled(str(place), colours().muted), 3), 3),
            (
                cell(Content.styled(isolate(names[each.seat]), f"bold {colour}"), name_room),
                name_room,
            ),
            (Content(), 2),
            (cell(Content.styled(" " * gap + each.text, "bold"), figures), figures),
            (Content(), 2),
            (bar(max(0, each.score) / best, bar_room, colour), bar_room),
        ]
        yield centre(beside([([line], room) for line, room in cells])[0], width)


def _shelf(trophies: Sequence[Trophy], names: Names, width: int) -> list[Content]:
    each = min(_TROPHY_COLUMNS, width // max(1, len(trophies)))
    if any(trophy.picture.width >= each for trophy in trophies):
        return []
    columns = []
    for picture, caption in trophies:
        words = (content(names_in_colour(line, names)) for line in caption)
        lines = *picture.lines(), *(cell(line, min(line.cell_length, each - 1)) for line in words)
        columns.append(([centre(line, each) for line in lines], each))
    return [centre(line, width) for line in beside(columns)]


def _facts(facts: Sequence[Fact], names: Names, width: int) -> list[Content]:
    if not facts:
        return []
    labels = min(width // 3, max(Content(fact.label).cell_length for fact in facts))
    texts = min(width - labels - 2, max(Content(fact.text).cell_length for fact in facts))
    lines = []
    for fact in facts:
        label = cell(Content.styled(fact.label, f"bold {colours().accent}"), labels)
        text = lines_of(names_in_colour(fact.text, names), texts)
        lines += beside([([label], labels), ([], 2), (text, texts)])
    return [centre(line, width) for line in lines]
