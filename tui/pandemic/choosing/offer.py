"""The viewer's legal moves at one moment, and why any other is not allowed."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from textual.content import Content

from core.flow import Play, Seat
from core.pandemic import notation
from core.pandemic.components import PlayerCard
from core.pandemic.moves import CARD_PLAYED, Move, Travel
from core.pandemic.routes import Route, routes
from core.pandemic.state import PandemicState
from core.pandemic.world import WORLD, City
from core.refusal import Refusal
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
        self._routes: dict[tuple[City, Seat], list[Route]] = {}

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        view = self._sight.view
        if view is None:
            return ()
        legal = map(notation.parse, view.legal_moves())
        if self._sight.prompt:
            return tuple(legal)
        return tuple(move for move in legal if type(move) in CARD_PLAYED)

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
        """The cheapest ways to get a pawn to a city, whether or not they fit in this turn."""
        if (city, pawn) not in self._routes:
            there = self.board.players[pawn].city == city
            teammate = None if pawn == self.seat else pawn
            found = routes(self.board, city, teammate) if self.acting and not there else []
            self._routes[city, pawn] = found
        return self._routes[city, pawn]

    def deny(self, move: Move) -> Deny:
        """What the rules say against a move that is not on offer."""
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
