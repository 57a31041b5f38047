"""One table, three languages."""

import re

import pytest

from core.catalogue import GAMES
from tests.tui.app.laptops import office, whoever_must_choose
from tests.tui.kit import Person
from tui.text import LANGUAGES, _
from tui.text.drawing import draw

NAMES = {"en": "سارا", "fa": "رضا", "ar": "ليلى"}
CHOICES_BY_KEYS = 20
"""Bots play the rest, which is much quicker."""
NOT_PROSE = re.compile(
    r"English|Enter|Esc|Tab|Space|PgUp|PgDn|Del|Home|End|Ctrl"  # A name, and key caps
    r"|roomizi \w+|python|\bpy |scripts/play\.py|\bjoin\b"  # Commands
    r"|\b[0-9a-f]{8,}\b"  # Fingerprints and hashes
)
LOGICAL_LETTERS = re.compile(r"[\u0622-\u063a\u0641-\u064a\u067e\u0686\u0698\u06a9\u06af\u06cc]{2}")


def assert_translated(person):
    text = person.text()
    if person.app.settings.language != "en":
        # Pawns on one city stand side by side, as AB.
        assert not re.findall(r"[A-Za-z][a-z]+", NOT_PROSE.sub("", text)), text
    assert not LOGICAL_LETTERS.search(text), f"unjoined letters:\n{text}"


async def visit(person, *keys):
    """Open something, read it, and come back."""
    page = person.page
    assert_translated(person)
    for key in keys:
        await person.press(key)
        assert_translated(person)
    while_open = len(person.app.pages) - person.app.pages.index(page) - 1
    assert while_open > 0, keys
    await person.press(*["escape"] * while_open)
    assert person.page is page


@pytest.mark.parametrize("game", GAMES)
async def test_a_peer_in_each_language_reaches_one_head_and_sees_no_english(game):
    async with office() as room:
        founder = await room.found(game, 3, title="ناهار", name=NAMES["fa"], language="fa")
        assert_translated(founder)
        people = [founder]
        for code in ("ar", "en"):
            people.append(await room.join(founder, NAMES[code], language=code))
        await founder.until(lambda: all(p.table for p in people) and whoever_must_choose(*people))
        for person in people:
            await visit(person, ":")
            await visit(person, "l")
            await visit(person, "q")

        for choice in range(CHOICES_BY_KEYS):
            await founder.until(lambda: whoever_must_choose(*people))
            person = whoever_must_choose(*people)
            if choice % 2:
                assert_translated(person)
            await person.play_the_hint()
        for person in people:
            person.session.cover(True)
        await founder.until(lambda: all(person.now.finished for person in people), seconds=120)
        for person in people:
            await person.until(lambda person=person: person.table.board.sight.prompt is None)
            assert_translated(person)
            await visit(person, "[", "up")
        assert len({person.now.finished.head for person in people}) == 1


@pytest.mark.parametrize("language", ["fa", "ar"])
async def test_the_lobby_and_all_that_it_opens_is_translated(language):
    async with office() as room:
        person = await room.open(name=NAMES[language], language=language)
        assert_translated(person)
        for keys in ("n", "b", "l", "a", "r", "s", ":", "?1", "?2"):
            await visit(person, *keys)


@pytest.mark.parametrize("game", GAMES)
async def test_the_language_changes_in_mid_game_log_and_all(game):
    async with office() as room:
        person = await room.found(game, bots=1, name=NAMES["fa"], title="ناهار", size=(120, 40))
        await person.until("Your turn")
        await person.command(LANGUAGES["fa"])
        # Read as it stands, without the redrawing that a colleague's reading brings.
        onlooker = Person(person.app)
        assert draw(_("Your turn")).plain in onlooker.text()
        assert_translated(onlooker)
