"""Playing scripted moves and draws from a position."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from core import flow
from core.documents import Fields, quoted
from core.flow import Card, Handle, Input, Play, Seat
from core.game import Json, Scene
from core.payday import components as box
from core.payday.components import DEAL_DECK, EVENT_DECK, EVENT_NUMBERS, Face
from core.payday.notation import parse
from core.payday.reasons import Reason
from core.payday.rules.deals import BuyOrAuction, OpenOrNot, possible_cards
from core.payday.rules.mail import LETTER
from core.payday.rules.set_up import FIRST_PLAYER
from core.payday.rules.turn import PAY_DAY_FACE
from core.payday.scenarios.loading import POSITION, hidden_handles, load
from core.payday.state import PayDayState
from core.payday.versions import VERSIONS
from core.refusal import BadScenario, Refusal
from core.script import Dealer, naming, rules_version, seat_and_move

_FIELDS: Final = (
    *("game", "rules_version", "months", "minimum_repayment", "position", "moves"),
    *("first_player", "rolls", "faces", "mail_draws", "deal_draws", "event_draws"),
)
_DRAWS: Final = {DEAL_DECK: "deal_draws", EVENT_DECK: "event_draws"}


def stage(scenario: Json) -> Scene[PayDayState]:
    fields = Fields(scenario, _FIELDS)
    fields.name("game", ["payday"], "payday")
    try:
        return _Dealer(fields).scene()
    except (LookupError, ValueError):
        # Each step of an agenda is checked on loading, but only play shows that they fit together.
        if "agenda" not in fields.inner("position", POSITION):
            raise
        raise BadScenario(Reason.IMPOSSIBLE_AGENDA) from None


def _seat_and_move(line: str, players: int) -> tuple[Seat, str]:
    seat, move = seat_and_move(line) or (None, "")
    if seat is None or seat >= players:
        raise BadScenario(Reason.BAD_SCRIPT_LINE, text=quoted(line))
    with naming(line):
        return seat, parse(move).text


class _Dealer(Dealer[PayDayState]):
    """A dealer that gives a hidden card its face only when the script needs one."""

    def __init__(self, fields: Fields) -> None:
        months = fields.integer("months", box.USUAL_MONTHS, low=box.MONTHS[0], high=box.MONTHS[-1])
        position = fields.inner("position", POSITION)
        version = rules_version(fields, VERSIONS)
        table, self._faces = load(position, version, months, fields.flag("minimum_repayment"))
        players = len(table.players)
        script = (_seat_and_move(line, players) for line in fields.texts("moves"))
        self._script = [f"{seat}: {move}" for seat, move in script]
        self._first_player = fields.integer("first_player", 0, high=players - 1)
        self._draws = {
            "rolls": deque(map(str, fields.integers("rolls", low=1, high=box.DIE_SIDES))),
            "faces": deque(fields.names("faces", list(Face))),
            "mail_draws": deque(fields.names("mail_draws", box.MAIL)),
            "deal_draws": deque(fields.names("deal_draws", box.DEALS)),
            "event_draws": deque(fields.names("event_draws", box.EVENTS)),
        }
        super().__init__(PayDayState(table))

    def scene(self) -> Scene[PayDayState]:
        happened = (*self.state.table.log, *self.play(self._script))
        self._fix_the_rest()
        return Scene(self.state, self._faces, happened)

    def draw(self, awaited: flow.Chance | flow.CardStep) -> Input:
        match awaited:
            case flow.Chance(_, occasion):
                return flow.Outcome(self._outcome(occasion))
            case flow.Shuffle():
                return flow.Done()
            case flow.Deal(cards):
                for handle, _ in cards:
                    self._face(handle)
                return flow.Done()
            case flow.TurnUp(handles):
                return flow.Faces(tuple(map(self._face, handles)))
            case flow.Tell(_, handle, groups):
                card = self._face(handle)
                return flow.Told([card in group for group in groups].index(True))

    def declare(self, line: str) -> Play:
        """A card in hand that has no face yet becomes the one that is played."""
        seat, move = _seat_and_move(line, len(self.state.table.players))
        table, card = self.state.table, parse(move).card
        if table.offer and isinstance(self.state.step, BuyOrAuction | OpenOrNot):
            self._face(table.offer.cards[0])
        blanks = [handle for handle in table.players[seat].hand if handle not in self._faces]
        copies = self._free(EVENT_DECK, EVENT_NUMBERS[card]) if card else []
        if blanks and copies and card not in self.state.private(seat, self._faces)["hand"]:
            play = self.state.declare(seat, move, self._faces | {blanks[0]: copies[0]})
            self._faces[blanks[0]] = copies[0]
            return play
        return self.state.declare(seat, move, self._faces)

    def _outcome(self, occasion: str) -> int:
        if occasion == FIRST_PLAYER:
            return self._first_player
        if occasion == PAY_DAY_FACE:
            return self.state.table.rules.die.index(Face(self._draw("faces")))
        if occasion != LETTER:
            return int(self._draw("rolls")) - 1
        letter = self._draw("mail_draws")
        if letter not in self.state.table.mail:
            raise BadScenario(Reason.IMPOSSIBLE_DRAW, field="mail_draws", name=letter)
        return self.state.table.mail.index(letter)

    def _draw(self, field: str) -> str:
        if not self._draws[field]:
            raise BadScenario(Reason.MISSING_DRAW, field=field)
        return self._draws[field].popleft()

    def _face(self, handle: Handle) -> Card:
        if handle not in self._faces:
            name = self._draw(_DRAWS[handle.deck])
            copies = EVENT_NUMBERS[name] if handle.deck == EVENT_DECK else [box.DEAL_NUMBERS[name]]
            free = [card for card in self._free(handle.deck, copies) if self._fits(handle, card)]
            if not free:
                raise BadScenario(Reason.IMPOSSIBLE_DRAW, field=_DRAWS[handle.deck], name=name)
            self._faces[handle] = free[0]
        return self._faces[handle]

    def _free(self, deck: int, cards: Iterable[Card]) -> list[Card]:
        table = self.state.table
        hidden = (*hidden_handles(table, deck), *table.deck(deck).top(table.deck(deck).left))
        placed = {*table.face_up(deck), *(self._faces.get(handle) for handle in hidden)}
        return [card for card in cards if card not in placed]

    def _fits(self, handle: Handle, card: Card) -> bool:
        """Whether a card agrees with what has been announced of it."""
        offer = self.state.table.offer
        if not offer or not offer.kind or handle not in offer.cards:
            return True
        return card in possible_cards(offer)

    def _fix_the_rest(self) -> None:
        """Give every hidden card a face, so that play can go on. Draws left over come up next."""
        table, faces = self.state.table, {}
        for deck in (table.deals, table.events):
            undrawn = deck.top(deck.left)
            handles = (*reversed(hidden_handles(table, deck.number)), *undrawn)
            for handle in undrawn[: len(self._draws[_DRAWS[deck.number]])]:
                with suppress(Refusal):
                    self._face(handle)
            free = self._free(deck.number, box.ALL_CARDS[deck.number])
            for handle in handles:
                if handle not in self._faces:
                    card = next((card for card in free if self._fits(handle, card)), free[0])
                    self._faces[handle] = free.pop(free.index(card))
                faces[handle] = self._faces[handle]
        self._faces = faces
