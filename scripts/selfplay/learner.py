"""Fitting the network to what self-play found, by Adam."""

import ctypes
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from selfplay.native import UNITS, library, tables

Floats: TypeAlias = NDArray[np.float32]
Entries: TypeAlias = NDArray[np.int16]
"""A sparse matrix. Each line has pairs of a row and an amount, up to an amount of nought."""

ONE: Final = 64
SCALE: Final = 1024
"""What a weight of 1 is stored as."""
_NOISE: Final = 0.02
_HEAD: Final = 0.15
_FLOOR: Final = 1e-5
_DECAY: Final = 0.01
_AVERAGING: Final = 0.005


def pointer(array: NDArray[Any]) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.ctypes.data)


def _gather(entries: Entries, picks: NDArray[np.int64], dense: Floats) -> Floats:
    out = np.empty((len(picks), UNITS), np.float32)
    arguments = pointer(entries), entries.shape[1], pointer(picks), len(picks)
    library().gather(*arguments, pointer(dense), pointer(out))
    return out


def _scatter(entries: Entries, picks: NDArray[np.int64], errors: Floats, rows: int) -> Floats:
    out = np.zeros((rows, UNITS), np.float32)
    arguments = pointer(entries), entries.shape[1], pointer(picks), len(picks)
    library().scatter(*arguments, pointer(errors), pointer(out))
    return out


def _shares() -> tuple[Entries, int]:
    """A row is learnt as a part of its own, plus one for each of its indexes in its table.

    So a row that is seldom seen takes after its neighbours.
    """
    parts = rows = tables()[-1].rows.stop
    shares = np.zeros((rows, 5, 2), np.int16)
    for table in tables():
        shares[table.rows, 0] = [(row, ONE // 2) for row in table.rows]
        for axis, indexes in enumerate(np.indices(table.shape), 1):
            shares[table.rows, axis] = [(parts + index, ONE // 2) for index in indexes.flat]
            parts += table.shape[axis - 1]
    return shares, parts


def _rule_of_thumb() -> Floats:
    """A first weight for each row. Without it, no game would ever be won to learn from."""
    weights = np.zeros(tables()[-1].rows.stop, np.float32)
    for table in tables():
        first, *_, last = [*np.indices(table.shape).reshape(len(table.shape), -1)] * 2
        weights[table.rows] = {
            "pace": -0.4 * first,
            "turns": 0.4 * first + 0.25 * last,
            "outbreaks": -0.3 * first,
            "cubes": -0.04 * (first + 1) ** 2 * np.where(last, 1, 0.4),
            "station": -0.06 * last * (first == 0),
            "trade": 0.2 - 0.03 * last,
            "event": 0.3,
        }.get(table.name, 0)
    return weights


class Learner:
    """Each row's amount is taken less its usual amount. Otherwise most units soon fall silent."""

    def __init__(self, random: np.random.Generator) -> None:
        self._shares, parts = _shares()
        self._rows = np.arange(len(self._shares))
        self._usual = np.zeros(len(self._rows), np.float32)
        self._batches = 0
        first = random.normal(0, _NOISE, (parts, UNITS)).astype(np.float32)
        biases = np.zeros(UNITS, np.float32)
        heads = np.zeros((2, UNITS + 1), np.float32)
        heads[:, :UNITS] = _HEAD * (-1) ** np.arange(UNITS)
        first[self._rows, 0] = 2 * _rule_of_thumb()
        biases[0], heads[:, 0], heads[:, UNITS] = 8, 1, -8.5
        self._states = [np.stack([x, x, 0 * x, 0 * x + 1e-6]) for x in (first, biases, heads)]

    def watch(self, entries: Entries, picks: NDArray[np.int64]) -> None:
        """Takes note of what is usual."""
        ones = np.full((len(picks), UNITS), 1 / len(picks), np.float32)
        self._batches += 1
        self._usual += (
            _scatter(entries, picks, ones, len(self._rows))[:, 0] - self._usual
        ) / self._batches

    def step(
        self, entries: Entries, links: Floats, picks: NDArray[np.int64], rate: float, memory: float
    ) -> float:
        """Learns from whole games by cross-entropy. Returns the mean square error in the chance."""
        first, biases, heads = (state[0] for state in self._states)
        rows = _gather(self._shares, self._rows, first)
        hidden = np.maximum(_gather(entries, picks, rows) + (biases - self._usual @ rows), 0)
        logits = np.clip(hidden @ heads[:, :UNITS].T + heads[:, UNITS], -20, 20)
        values, chosen, targets = 1 / (1 + np.exp(-logits)), links[picks], np.empty_like(logits)
        arguments = pointer(chosen), pointer(values), len(picks), ctypes.c_float(memory)
        library().find_targets(*arguments, pointer(targets))
        errors = values - targets

        by_logit = errors * np.array([1, 0.3], np.float32) / len(picks)
        by_unit = by_logit @ heads[:, :UNITS] * (hidden > 0)
        by_bias = by_unit.sum(0)
        by_row = _scatter(entries, picks, by_unit, len(rows)) - np.outer(self._usual, by_bias)
        by_head = np.column_stack([by_logit.T @ hidden, by_logit.sum(0)])
        gradients = _scatter(self._shares, self._rows, by_row, len(first)), by_bias, by_head
        for state, gradient, decay in zip(self._states, gradients, (_DECAY, 0, 0), strict=True):
            settings = map(ctypes.c_float, (rate, _FLOOR, decay, _AVERAGING))
            library().descend(pointer(state), pointer(gradient), gradient.size, *settings)
        return float(np.mean(errors[:, 1] ** 2))

    def rounded(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The rows and the heads to play by: a running average, which is steadier than the last."""
        first, biases, heads = (state[1] for state in self._states)
        rows = _gather(self._shares, self._rows, first)
        # Every position has exactly one row of the first table, so that can carry the biases.
        rows[tables()[0].rows] += biases - self._usual @ rows
        return np.rint(rows * SCALE).astype(np.int32), np.rint(heads * SCALE).astype(np.int32)
