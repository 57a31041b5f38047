from dataclasses import replace

import pytest
from rich.cells import cell_len
from textual.geometry import Region

from core.pandemic.world import CITIES, WORLD
from tests.tui.kit import CALM
from tests.tui.pandemic.sights import staged
from tui.pandemic.map import geometry
from tui.pandemic.map.painting import Painting, Picture
from tui.text import local_name
from tui.text.drawing import draw

PAIR = (("medic", "atlanta"), ("scientist", "paris"))
CHART = geometry.chart(geometry.WIDTH, geometry.HEIGHT)
WHOLE = Region(0, 0, CHART.width, CHART.height)


@pytest.fixture(autouse=True)
def _restore_settings():
    CALM.apply()
    yield
    CALM.apply()


def rows(painting):
    return [line.plain for line in painting.lines()]


def test_every_link_is_drawn():
    links = {frozenset((city, other)) for city in WORLD for other in WORLD[city].links}
    assert set(CHART.links) == links
    assert len(links) == 93


def test_links_across_the_pacific_leave_by_the_sides():
    cells = CHART.links[frozenset(("tokyo", "san-francisco"))]
    assert not [cell for cell in cells if 20 < cell.x < 100]


@pytest.mark.parametrize("start", CITIES)
def test_arrows_reach_every_city(start):
    reached, frontier = {start}, {start}
    for _ in CITIES:
        frontier = {geometry.beside(c, way) for c in frontier for way in geometry.DIRECTIONS}
        frontier -= reached
        reached |= frontier
    assert reached == set(CITIES)


@pytest.mark.parametrize("language", ["en", "fa", "ar"])
@pytest.mark.parametrize("reorder", ["app", "terminal"])
def test_every_name_is_whole_and_can_be_clicked(language, reorder):
    replace(CALM, language=language, reorder=reorder).apply()
    picture = Picture(staged(*PAIR).board, badges=dict.fromkeys(CITIES, "1"))
    painting = Painting(picture, CHART, WHOLE)
    lines = rows(painting)
    assert {cell_len(line) for line in lines} == {CHART.width}
    for city, (x, y) in CHART.cities.items():
        name = local_name(geometry.SHORT_NAMES.get(city, WORLD[city].names))
        label = draw(name).plain
        assert (f"1{label}" if language == "en" else f"{label}1") in lines[y]
        assert painting.city_at(x, y) == city


def test_each_disease_has_its_own_shape_and_a_full_city_a_warning():
    cubes = {"paris": {"blue": 3}, "lima": {"yellow": 1, "black": 1, "red": 2}}
    text = "\n".join(rows(Painting(Picture(staged(*PAIR, cubes=cubes).board), CHART, WHOLE)))
    assert "●●●!B" in text
    assert "▲▪◆◆" in text
    assert "⌂A" in text


def test_ascii_mode_draws_only_ascii():
    replace(CALM, ascii=True).apply()
    board = staged(*PAIR, cubes={"lima": {"yellow": 3, "black": 3, "red": 2, "blue": 1}}).board
    text = "".join(rows(Painting(Picture(board, cursor="paris", struck="lima"), CHART, WHOLE)))
    assert text.isascii()
    assert "1@3^3#2*!" in text


@pytest.mark.parametrize("window", [1, 13, 80, 119])
def test_panning_keeps_the_target_in_view_and_the_window_on_the_map(window):
    start = 0
    for target in (0, 119, 60, 61, 3, 118):
        start = geometry.pan(start, target, window, 120, window // 4)
        assert 0 <= start <= target < start + window <= 120
