"""The map: 48 cities in four colours, and the links between them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files
from typing import Final, TypeAlias

City: TypeAlias = str
"""An id, such as `sao-paulo`. It also names the city's player card and its infection card."""


class Colour(StrEnum):
    BLACK = "black"
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"


@dataclass(frozen=True, slots=True)
class Place:
    names: Mapping[str, str]
    """By language."""
    colour: Colour
    longitude: float
    population: int
    links: tuple[City, ...]


WORLD: Final[Mapping[City, Place]] = {
    city["id"]: Place(
        names={"en": city["name"], "fa": city["name_fa"], "ar": city["name_ar"]},
        colour=Colour(city["colour"]),
        longitude=city["lon"],
        population=city["population"],
        links=tuple(city["links"]),
    )
    for city in json.loads(files(__package__).joinpath("world.json").read_bytes())["cities"]
}

CITIES: Final = tuple(sorted(WORLD))
COLOURS: Final = tuple(Colour)
ATLANTA: Final = "atlanta"
