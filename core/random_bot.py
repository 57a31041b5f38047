"""The weakest level of every game."""

from random import Random

from core.game import Advice, State, View


class RandomBot:
    """Picks a kind of move and then one of that kind, lest hundreds of bids drown one pass."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def advise(self, view: View[State]) -> Advice:
        kinds: dict[str, list[str]] = {}
        for move in view.legal_moves():
            kinds.setdefault(move.partition(" ")[0], []).append(move)
        return Advice(self._random.choice(self._random.choice(list(kinds.values()))))
