"""How many actions lie between two cities for a player who spends no card."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeAlias

from core.pandemic.world import CITIES, WORLD, City

Distances: TypeAlias = Mapping[City, int]


@cache
def by_road(origin: City) -> Distances:
    distances = {origin: 0}
    queue = [origin]
    for city in queue:
        for neighbour in WORLD[city].links:
            if neighbour not in distances:
                distances[neighbour] = distances[city] + 1
                queue.append(neighbour)
    return distances


@lru_cache(maxsize=256)
def to_station(stations: tuple[City, ...]) -> Distances:
    roads = [by_road(station) for station in stations]
    return {city: min([road[city] for road in roads], default=FARTHEST) for city in CITIES}


@lru_cache(maxsize=1024)
def by_shuttle(origin: City, stations: tuple[City, ...]) -> Distances:
    if len(stations) < 2:
        return by_road(origin)
    nearest = to_station(stations)
    landed = nearest[origin] + 1
    return {
        city: road if road <= landed + nearest[city] else landed + nearest[city]
        for city, road in by_road(origin).items()
    }


@lru_cache(maxsize=256)
def remoteness(stations: tuple[City, ...]) -> int:
    return sum(to_station(stations).values())


FARTHEST = max(max(by_road(city).values()) for city in CITIES)
