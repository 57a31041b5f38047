"""What is translated outside the catalogues: the rulebooks, and the names in the data files."""

import re

import pytest

from core.catalogue import GAMES
from core.pandemic.world import CITIES
from core.payday.components import DEALS, EVENTS, MAIL
from scripts.catalogues import TRANSLATED
from tui.app.rulebook.book import sections
from tui.pandemic.names import city_name
from tui.payday.names import card_name
from tui.text import set_language


def outline(section):
    """What survives translation: the paragraphs, list items and table rows, and the money."""
    blocks = re.findall(r"^(?:$|- |\d+\. |\|)", section.markdown, re.MULTILINE)
    return section.id, blocks, set(re.findall(r"\$\d+(?:,\d{3})*", section.markdown))


def english_in(texts):
    return re.findall("[A-Za-z]+", " ".join(texts))


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("game", GAMES)
def test_a_rulebook_keeps_in_step_with_the_english(game, code):
    translated = sections(game, code)
    assert list(map(outline, translated)) == list(map(outline, sections(game, "en")))
    assert english_in(section.title + section.markdown for section in translated) == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_city_and_card_has_a_name_of_its_own(code):
    set_language(code)
    names = [*map(city_name, CITIES), *map(card_name, (*DEALS, *MAIL, *EVENTS))]
    assert english_in(names) == []
    assert len(set(names)) == len(names)
