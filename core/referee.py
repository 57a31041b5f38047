"""A trusted dealer, for play on one machine: simulations, lessons and tests."""

from collections import defaultdict
from random import Random
from typing import Generic

from core.flow import (
    Card,
    Chance,
    Deal,
    Decision,
    Done,
    Faces,
    Handle,
    Input,
    Outcome,
    Over,
    Pile,
    Regather,
    Seat,
    Secrets,
    Shuffle,
    Tell,
    Told,
    TurnUp,
    Window,
)
from core.game import Event, StateT, View


class Referee(Generic[StateT]):
    """Rolls the dice and handles the secret cards, so that only the players' choices remain."""

    def __init__(self, state: StateT, seed: int) -> None:
        self.state = state
        self._random = Random(seed)
        self._cards: dict[Handle, Card] = {}
        self._dealt: dict[Seat, dict[Handle, Card]] = defaultdict(dict)

    def place(self, cards: Secrets, seat: Seat | None = None) -> None:
        """Fix face-down cards of a staged position, and show them to the seat that holds them."""
        self._cards |= cards
        if seat is not None:
            self._dealt[seat] |= cards

    def view(self, seat: Seat) -> View[StateT]:
        return View(self.state, seat, self._dealt[seat])

    def apply(self, given: Input) -> tuple[Event, ...]:
        self.state, events = self.state.apply(given)
        if isinstance(given, Regather):
            self._dealt.clear()
        return events

    def automatic(self) -> Input | None:
        """The input that needs no player, if the game awaits one."""
        match self.state.awaiting():
            case Decision() | Window() | Over():
                return None
            case Chance(sides):
                return Outcome(self._random.randrange(sides))
            case Shuffle(piles):
                for pile in piles:
                    self._shuffle(pile)
                return Done()
            case Deal(cards):
                for handle, seat in cards:
                    self._dealt[seat][handle] = self._cards[handle]
                return Done()
            case TurnUp(handles):
                return Faces(tuple(self._cards[handle] for handle in handles))
            case Tell(_, handle, groups):
                return Told(
                    next(i for i, group in enumerate(groups) if self._cards[handle] in group)
                )

    def run_on(self) -> list[Event]:
        """Play on to the next decision or window, or to the end."""
        events: list[Event] = []
        while (given := self.automatic()) is not None:
            events += self.apply(given)
        return events

    def _shuffle(self, pile: Pile) -> None:
        cards = [*(self._cards[handle] for handle in pile.face_down), *pile.face_up]
        self._random.shuffle(cards)
        for position, card in enumerate(cards, 1):
            self._cards[Handle(pile.deck, pile.round, position)] = card
