"""What is translated outside the catalogues: the rulebooks, and the names in the data files."""

import re
from dataclasses import replace

import pytest

from core.catalogue import GAMES
from core.pandemic.world import CITIES
from core.payday.components import DEALS, EVENTS, MAIL
from scripts.catalogues import TRANSLATED, rulebook, rulebook_faults, stamp
from tui.app.rulebook.book import Section, sections
from tui.pandemic.words.names import city_name
from tui.payday.words.names import card_name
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
@pytest.mark.parametrize("game", GAMES)
def test_a_rulebook_renders_the_english_as_it_now_reads(game, code):
    faults = list(rulebook_faults(rulebook(game, code), sections(game, "en")))
    assert not faults, "\n".join(faults)


def test_rewording_the_english_makes_a_section_stale_but_rewrapping_does_not():
    original = Section("aim", "The aim", "The richest player\nwins.")
    translation = f"<!--\n{stamp(original)}\n-->"
    rewrapped = replace(original, markdown="The richest\nplayer wins.\n")
    reworded = replace(original, markdown="The poorest player\nwins.")
    assert list(rulebook_faults(translation, [rewrapped])) == []
    (fault,) = rulebook_faults(translation, [reworded])
    assert "The aim" in fault
    assert stamp(reworded) in fault


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_city_and_card_has_a_name_of_its_own(code):
    set_language(code)
    names = [*map(city_name, CITIES), *map(card_name, (*DEALS, *MAIL, *EVENTS))]
    assert english_in(names) == []
    assert len(set(names)) == len(names)
