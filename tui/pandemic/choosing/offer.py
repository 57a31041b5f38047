"""The viewer's legal moves at one moment, and why any other is not allowed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from textual.content import Content

from core.flow import Decision, Play, Seat
from core.game import View
from core.pandemic import notation
from core.pandemic.components import PlayerCard
from core.pandemic.moves import CARD_PLAYED, Move, Travel, Undo
from core.pandemic.reasons import Illegal
from core.pandemic.routes import Route, routes
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Phase
from core.pandemic.world import WORLD, City
from core.refusal import IllegalMove, Refusal
from net.notices import Prompt
from tui.app.board import Sight
from tui.app.widgets.choices import Item
from tui.pandemic.choosing.questions import Deny, MoveT, city_item
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import effect, role_name
from tui.text import _, isolate


class Offer:
    def __init__(self, sight: Sight[PandemicState]) -> None:
        self._sight = sight
        self.board = sight.state.board
        self.names = sight.names
        self.seat = self.board.turn if sight.you is None else sight.you
        """The viewer's, or for a watcher the one whose turn it is."""
        self.player = self.board.players[self.seat]
        self.imagined = False
        self._undoable = False
        self._routes: dict[tuple[City, Seat], list[Route]] = {}

    @classmethod
    def imagining(
        cls, state: PandemicState, real: Sight[PandemicState], *, undoable: bool = False
    ) -> "Offer":
        """In a what-if the viewer chooses for whoever must, and may play anyone's event."""
        awaited = state.awaiting()
        view = View(state, awaited.seat if isinstance(awaited, Decision) else state.board.turn, {})
        everyone = tuple(range(len(real.names)))
        offer = cls(
            replace(real, state=state, view=view, prompt=Prompt(view, 0, None), yours=everyone)
        )
        offer.imagined, offer._undoable = True, undoable
        return offer

    @cached_property
    def moves(self) -> Mapping[Move, Seat]:
        """Each with the seat that would make it: one of the viewer's other pawns, for an event."""
        sight = self._sight
        if sight.view is None:
            return {}
        legal = map(notation.parse, sight.view.legal_moves())
        own = (move for move in legal if sight.prompt or type(move) in CARD_PLAYED)
        moves = dict.fromkeys(own, self.seat)
        for seat in sight.yours if isinstance(sight.state.awaiting(), Decision) else ():
            theirs = sight.state.legal_moves(seat, {}) if seat != self.seat else ()
            moves |= {m: seat for m in map(notation.parse, theirs) if type(m) in CARD_PLAYED}
        if self.imagined:
            moves.pop(Undo(), None)
            moves |= {Undo(): self.seat} if self._undoable else {}
        return moves

    def player_of(self, move: str) -> Seat:
        return self.moves.get(notation.parse(move), self.seat)

    @cached_property
    def _by_kind(self) -> dict[type, list[Any]]:
        kinds: dict[type, list[Any]] = {}
        for move in self.moves:
            kinds.setdefault(type(move), []).append(move)
        return kinds

    def of(self, kind: type[MoveT]) -> Sequence[MoveT]:
        return self._by_kind.get(kind, ())

    def can(self, *kinds: type[Move]) -> bool:
        return any(kind in self._by_kind for kind in kinds)

    @cached_property
    def acting(self) -> bool:
        """Whether the viewer has an action to take. A pawn can always drive."""
        return bool(self.of(Travel))

    def routes(self, city: City, pawn: Seat) -> list[Route]:
        """The mover's cheapest ways to get a pawn to a city, even if they outlast the turn."""
        if (city, pawn) not in self._routes:
            moving = self.board.phase is Phase.ACTIONS and self.board.actions_left
            self._routes[city, pawn] = routes(self.board, city, pawn) if moving else []
        return self._routes[city, pawn]

    def deny(self, move: Move) -> Deny:
        """What the rules say against a move that is not on offer."""
        if self.imagined and move == Undo():
            return Deny(IllegalMove(Illegal.NOTHING_TO_UNDO))
        try:
            self._sight.state.check(Play(self.seat, notation.spell(move)))
        except Refusal as refusal:
            return Deny(refusal)
        return Deny(_("Wait for the table to catch up."))

    def city_item(self, city: City) -> Item[Any]:
        return city_item(self.board, city)

    def city_title(self, city: City) -> Content:
        item = self.city_item(city)
        return marks.spaced([item.label, item.detail])

    def card_item(self, card: PlayerCard) -> Item[Any]:
        if card not in WORLD:
            return Item(card, marks.card(card), help=effect(card))
        cured = WORLD[card].colour in self.board.cured
        return Item(card, marks.card(card), _("already cured") if cured else "")

    def seat_item(self, seat: Seat) -> Item[Any]:
        role, city = self.board.players[seat][:2]
        name = marks.spaced([marks.pawn(seat), isolate(self.names[seat])])
        return Item(seat, name, marks.spaced([role_name(role) if role else "", marks.card(city)]))
