"""Compiling the C, and handing it the product's map, boards and weights."""

import ctypes
import os
import struct
import subprocess
from collections.abc import Iterable
from functools import cache
from itertools import islice, product
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.pandemic.bots.planning import network
from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.distances import by_road
from core.pandemic.bots.planning.foresight import Effort
from core.pandemic.bots.planning.network import Weights
from core.pandemic.bots.planning.outlook import ROLE_NUMBERS, Outlook
from core.pandemic.bots.planning.search import MOVE_COST, Plan
from core.pandemic.bots.planning.sketch import Sketch, sketch_of, spots
from core.pandemic.bots.planning.successors import Successors
from core.pandemic.components import EVENT_CARDS, PLAYER_CARDS, EventCard, Rules
from core.pandemic.world import ATLANTA, CITIES, COLOURS, WORLD

UNITS: Final = 32
CARDS: Final = PLAYER_CARDS[Rules.CLASSIC]
NUMBER: Final = {card: number for number, card in enumerate(CARDS)}
_NONE: Final = 63
_LAYERS: Final = 24


class Table(NamedTuple):
    name: str
    is_scaled: bool
    shape: tuple[int, ...]
    rows: range


def bits(cards: Iterable[str]) -> int:
    return sum({1 << NUMBER[card] for card in cards})


def bits_twice(cards: tuple[str, ...]) -> int:
    return bits(card for card in cards if cards.count(card) > 1)


@cache
def library() -> ctypes.CDLL:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built, source = Path(folder, "selfplay.so"), Path(__file__).with_name("selfplay.c")
        flags = [
            "-O3",
            "-fno-math-errno",
            "-march=native",
            "-shared",
            "-fPIC",
            "-Wl,-Bsymbolic",
            f"-DHIDDEN={UNITS}",
        ]
        subprocess.run([os.environ.get("CC", "cc"), *flags, source, "-o", built, "-lm"], check=True)
        loaded = ctypes.CDLL(str(built))
    world = [
        *(bits(WORLD[card].links) if card in WORLD else 0 for card in CARDS),
        *(bits(city for city in CITIES if WORLD[city].colour is colour) for colour in COLOURS),
        bits_twice(PLAYER_CARDS[Rules.GUIDE]),
        *(NUMBER[card] for card in (*EventCard, ATLANTA)),
        *(WORLD[card].population if card in WORLD else 0 for card in CARDS),
        *(by_road(a).get(b, 0) if a in WORLD else 0 for a in CARDS for b in CARDS),
    ]
    write(loaded, "world", struct.pack(f"{len(world)}Q", *world))
    loaded.read_world()
    return loaded


def write(loaded: ctypes.CDLL, name: str, data: bytes) -> None:
    ctypes.memmove(ctypes.addressof(ctypes.c_char.in_dll(loaded, name)), data, len(data))


@cache
def tables() -> list[Table]:
    found, first = [], 0
    for line in (ctypes.c_char_p.in_dll(library(), "layout").value or b"").decode().splitlines():
        name, is_scaled, *sizes = line.split()
        shape = tuple(int(size) for size in sizes if size != "1")
        found.append(Table(name, is_scaled == "1", shape, range(first, first + prod(shape))))
        first += prod(shape)
    return found


def load(rows: NDArray[np.int32], heads: NDArray[np.int32]) -> None:
    write(library(), "weights", rows.tobytes())
    write(library(), "heads", heads.tobytes())


def load_weights(weights: Weights) -> None:
    stored = b"".join(weights.tables[table.name].weights for table in tables())
    rows = np.frombuffer(stored, "<i2").astype(np.int32)
    load(rows, np.array([weights.merit, weights.chance], np.int32))


def as_weights(
    rows: NDArray[np.int32], heads: NDArray[np.int32], openings: dict[int, dict[int, float]]
) -> Weights:
    if np.abs(rows).max() > np.iinfo(np.int16).max:
        raise OverflowError("a weight does not fit in two bytes")
    stored = {
        name: network.Table(shape, is_scaled, rows[span].astype("<i2").tobytes())
        for name, is_scaled, shape, span in tables()
    }
    return Weights(stored, heads[0].tolist(), heads[1].tolist(), openings)


def _padded(values: Iterable[int], size: int) -> list[int]:
    return [*values, *[0] * size][:size]


def pack(outlook: Outlook, sketch: Sketch) -> bytes:
    """As the `Board` of `board.h`."""
    board = outlook.board
    hands = [part for hand in sketch.hands for part in (bits(hand), bits_twice(hand))]
    cubes = dict.fromkeys(product((1, 2), COLOURS), 0)
    for (city, colour), count in zip(spots(board), sketch.cubes, strict=True):
        for bit in (1, 2):
            cubes[bit, colour] |= bool(count & bit) << NUMBER[city]
    small = [
        *_padded(map(NUMBER.__getitem__, sketch.pawns), 4),
        sum(1 << COLOURS.index(colour) for colour in sketch.cured),
        NUMBER[sketch.stored] if sketch.stored else _NONE,
        sketch.ability_used,
    ]
    words = [
        *(*_padded(hands, 8), *cubes.values(), bits(sketch.stations)),
        *(int.from_bytes(small, "little"), bits(board.pool), bits_twice(board.pool)),
        *(*_padded(map(bits, outlook.layers), _LAYERS), bits(outlook.discard)),
        bits(EVENT_CARDS.intersection(board.player_discard)),
        *_padded((pile.cards for pile in board.player_deck), 6),
        *_padded((pile.epidemic for pile in board.player_deck), 6),
        *_padded(map(ROLE_NUMBERS.__getitem__, outlook.roles), 4),
        *(len(outlook.layers), not outlook.classic, len(board.players), board.turn),
        *(outlook.draws, outlook.pending, board.infections_done, board.quiet_night, 0),
        *(board.outbreaks, outlook.epidemics, 0),
    ]
    return struct.pack(f"{len(words)}Q", *words)


def choose(appraisal: Appraisal, effort: Effort, seed: int) -> Plan:
    """As the product's `choose`, once `load_weights` has had its weights.

    The plan is spelt out by the product's own moves, and judged again.
    """
    board, codes = appraisal.board, (ctypes.c_int32 * 16)()
    sketch, moves = sketch_of(board), []
    numbers = board.actions_left, effort.width, effort.finalists, effort.work, ctypes.c_uint64(seed)
    worth = library().choose(pack(appraisal.outlook, sketch), *numbers, codes)
    successors = Successors(appraisal, board.turn, sketch)
    for option, is_free in (divmod(code, 2) for code in codes[1 : 1 + codes[0]]):
        options = successors.free_moves if is_free else successors.actions
        move, sketch = next(islice(options(sketch), option, None))
        moves.append(move)
    if appraisal.worth(sketch) - MOVE_COST * len(moves) != worth:
        raise AssertionError(f"the C and the product disagree on {moves}")
    return Plan(worth, tuple(moves), sketch)
