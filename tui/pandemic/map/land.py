"""Which parts of a map are land, and whose.

`land.json` outlines the continents, bent to fit the cities of `grid.json`. A later shape covers an
earlier one. A cell of the terminal is two pixels high.
"""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Final, TypeAlias

from core.pandemic.world import Colour

_LAND: Final = json.loads(files(__package__).joinpath("land.json").read_bytes())


Terrain: TypeAlias = Colour | None
"""None is the sea."""


@lru_cache(maxsize=2)
def terrain(width: int, height: int) -> Sequence[Sequence[Terrain]]:
    """Rows of pixels, for a map of so many cells."""
    across, down = width / _LAND["width"], 2 * height / _LAND["height"]
    rows: list[list[Terrain]] = [[None] * width for _ in range(2 * height)]
    for shape in _LAND["shapes"]:
        outline = [(x * across, y * down) for x, y in shape["outline"]]
        fill = Colour(shape["colour"])
        for y, row in enumerate(rows):
            for left, right in _spans(outline, y + 0.5):
                row[left:right] = [fill] * (right - left)
    return rows


def _spans(outline: Sequence[tuple[float, float]], y: float) -> Iterator[tuple[int, int]]:
    """The stretches of a row that lie inside an outline."""
    crossings = sorted(
        round(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
        for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]])
        if (y0 <= y) != (y1 <= y)
    )
    return zip(crossings[::2], crossings[1::2], strict=True)
