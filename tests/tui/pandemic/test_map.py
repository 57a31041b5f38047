from dataclasses import replace
from fractions import Fraction

import pytest
from rich.cells import cell_len
from textual.color import Color
from textual.geometry import Region

from core.pandemic.world import CITIES, WORLD
from tests.tui.kit import CALM
from tests.tui.pandemic.sights import staged
from tui.app import look
from tui.app.terminal.shades import fill_of_256
from tui.pandemic.map import geometry
from tui.pandemic.map.land import terrain
from tui.pandemic.map.markings import Markings
from tui.pandemic.map.painting import Painting
from tui.pandemic.map.palette import palette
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
    return ["".join(tile[0] for tile in row) for row in painting.rows]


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
    markings = Markings(staged(*PAIR).board, badges=dict.fromkeys(CITIES, "1"))
    painting = Painting(markings, CHART, WHOLE)
    lines = rows(painting)
    assert {cell_len(line) for line in lines} == {CHART.width}
    for city, (x, y) in CHART.cities.items():
        name = local_name(geometry.SHORT_NAMES.get(city, WORLD[city].names))
        label = draw(name).plain
        assert (f"1{label}" if language == "en" else f"{label}1") in lines[y]
        assert painting.city_at(x, y) == city


def test_each_disease_has_its_own_shape_and_a_full_city_a_warning():
    cubes = {"paris": {"blue": 3}, "lima": {"yellow": 1, "black": 1, "red": 2}}
    markings = Markings(staged(*PAIR, cubes=cubes).board, risks={"paris": Fraction(2, 5)})
    text = "\n".join(rows(Painting(markings, CHART, WHOLE)))
    assert " B  ● ● ● 40%" in text
    assert "▲▪◆◆" in text
    assert " ⌂  A " in text


def test_ascii_mode_draws_only_ascii():
    replace(CALM, ascii=True).apply()
    board = staged(*PAIR, cubes={"lima": {"yellow": 3, "black": 3, "red": 2, "blue": 1}}).board
    text = "".join(rows(Painting(Markings(board, cursor="paris", struck=["lima"]), CHART, WHOLE)))
    assert text.isascii()
    assert "1@3^3#2*" in text


@pytest.mark.parametrize("window", [1, 13, 80, 119])
def test_panning_keeps_the_target_in_view_and_the_window_on_the_map(window):
    start = 0
    for target in (0, 119, 60, 61, 3, 118):
        start = geometry.pan(start, target, window, 120, window // 4)
        assert 0 <= start <= target < start + window <= 120


@pytest.mark.parametrize("language", ["en", "fa", "ar"])
@pytest.mark.parametrize("width", [80, 100, 112, 120, 200])
def test_at_any_size_no_citys_cubes_cover_anothers_name_or_cubes(language, width):
    replace(CALM, language=language).apply()
    board = staged(*PAIR).board.copy()
    for city in CITIES:
        board.set_cubes(city, WORLD[city].colour, 3)
    for height in range(geometry.LEAST_HEIGHT, 30):
        chart = geometry.chart(width, height)
        lines = rows(Painting(Markings(board), chart, Region(0, 0, chart.width, chart.height)))
        assert sum("".join(lines).count(shape) for shape in "●▲▪■◆") == 3 * len(CITIES)
        short = geometry.SHORTEST_NAMES if chart.narrow else geometry.SHORT_NAMES
        for city, (_x, y) in chart.cities.items():
            name = draw(local_name(short.get(city, WORLD[city].names))).plain
            assert name in lines[y], (city, height)


@pytest.mark.parametrize("size", [(80, 18), (120, 24), (120, 28), (200, 50)])
def test_every_city_stands_on_land_of_its_own_colour(size):
    chart = geometry.chart(*size)
    pixels = terrain(chart.width, chart.height)
    for city, (x, y) in chart.cities.items():
        assert WORLD[city].colour in (pixels[2 * y][x], pixels[2 * y + 1][x]), city


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_regions_and_the_sea_stay_apart_in_256_colours(theme, monkeypatch):
    monkeypatch.setattr(look, "_depth", look.Depth.C256)
    monkeypatch.setattr(look, "_colours", look.THEMES[theme])
    shades = [palette().sea, palette().imagined, *palette().land.values()]
    assert len({fill_of_256(Color.parse(shade).rgb) for shade in shades}) == 6


def test_without_tints_the_sea_has_waves(monkeypatch):
    def waves():
        return "".join(rows(Painting(Markings(staged(*PAIR).board), CHART, WHOLE))).count("~")

    assert waves() == 0
    monkeypatch.setattr(look, "_depth", look.Depth.C16)
    assert waves() > 100


def test_a_city_whose_card_is_held_is_marked():
    board = staged(("medic", "atlanta", "essen"), PAIR[1]).board
    text = "".join(rows(Painting(Markings(board), CHART, WHOLE)))
    assert "Essen▮" in text
    assert text.count("▮") == 1
