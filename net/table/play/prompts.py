"""The moves of this peer's seats: whom to prompt, what to pass unasked, and when to give way.

A *turn* is one question put to the players. It is numbered by the step that raised it, and lasts
through any windows for raised hands in which nothing is played, which people never see.
"""

from contextlib import suppress

from core.flow import PASS, RAISED_HAND, Decision, Play, Seat, Window
from core.refusal import Refusal
from net.notices import Prompt, Refused
from net.record.chain import Chain
from net.record.checking import seats_asked
from net.record.formats import Body, Moves, Spoken, Yield
from net.record.signing import ENTRY
from net.record.standing import Standing
from net.table.context import Context
from net.table.play.hidden_cards import HiddenCards
from net.table.play.ledger import Ledger
from net.table.play.pawns import Pawns
from net.table.play.presence import Presence
from net.trouble import Trouble, Why


def _hand_raised(standing: Standing) -> Seat | None:
    match standing.awaited:
        case Window((seat,), occasion) if occasion == RAISED_HAND:
            return seat
        case _:
            return None


def _is_aside(chain: Chain, number: int) -> bool:
    """Whether a step only gave way, or passed after being given way to."""
    step, before = chain.steps[number - 1], chain.standings[number - 1]
    if not isinstance(step, Spoken):
        return False
    if _hand_raised(before) is None:
        return (
            isinstance(before.awaited, Decision)
            and _hand_raised(chain.standings[number]) is not None
        )
    body = ENTRY.trust(step.entries[0]).value.body
    passed = isinstance(body, Moves) and body.moves[0].text == PASS
    return passed and isinstance(chain.standings[number].awaited, Decision)


class Prompts:
    def __init__(
        self, context: Context, ledger: Ledger, presence: Presence, cards: HiddenCards, pawns: Pawns
    ) -> None:
        self._pawns = pawns
        self._context, self._ledger, self._presence, self._cards = context, ledger, presence, cards
        self.open: dict[Seat, Prompt] = {}
        self._turn = ledger.tip
        self._seen = b""
        self._chosen: dict[Seat, Play] = {}
        self._waiting_cards: dict[Seat, str] = {}

    @property
    def hand(self) -> tuple[Seat, int] | None:
        """A status has room for one, so this peer's seats raise theirs in turn."""
        return next(((seat, self._turn.step) for seat in self._waiting_cards), None)

    @property
    def has_chosen(self) -> bool:
        """Whether the person has made a move in this turn."""
        if not self._chosen or self._context.behaviour.covered:
            return False
        own = self._pawns.own_seats
        return any(play.move != PASS for seat, play in self._chosen.items() if seat in own)

    @property
    def own(self) -> Prompt | None:
        """The first that one of this laptop's people must answer."""
        seats = self._pawns.own_seats
        return next((prompt for seat, prompt in self.open.items() if seat in seats), None)

    def choose(self, move: str, turn: int | None, seat: Seat | None) -> None:
        """With no seat given, for the first of the people's seats that can make the move."""
        own = self._pawns.own_seats
        if seat is not None and seat not in own:
            raise Trouble(Why.NOT_SEATED)
        refusals = []
        for each in sorted(own, key=lambda s: s not in self.open) if seat is None else (seat,):
            try:
                return self._choose(each, move, turn)
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def choose_for_bot(self, move: str, turn: int | None, seat: Seat) -> None:
        ours = seat in self._ledger.company.seats_of(self._context.key)
        taken_back = seat in self._pawns.own_seats and not self._context.behaviour.covered
        if ours and not taken_back and (turn is not None or seat not in self.open):
            with suppress(Refusal):
                self._choose(seat, move, turn)

    def _choose(self, seat: Seat, move: str, turn: int | None) -> None:
        prompt, tip = self.open.get(seat), self._ledger.tip
        if turn is not None and (prompt is None or prompt.turn != turn):
            raise Trouble(Why.TOO_LATE)
        if prompt:
            self._chosen[seat] = prompt.view.declare(move)
            del self.open[seat]
            return
        # Any-time cards are judged by the decision in hand, not by a window that flickers by.
        view = self._cards.view(
            self._turn if isinstance(self._turn.awaited, Decision) else tip, seat
        )
        if seat in self._chosen and isinstance(self._turn.awaited, Decision):
            raise Trouble(Why.NOT_YOUR_TURN)
        card = view.declare(move).move
        if card == PASS:
            raise Trouble(Why.NOT_YOUR_TURN)
        self._waiting_cards[seat] = card

    def body(self) -> Body | None:
        """This peer's entry for a decision or a window, once all its seats have chosen."""
        tip = self._ledger.tip
        if (raised := _hand_raised(tip)) is not None:
            play = self._card_for(raised) or Play(raised, PASS)
            return Moves((self._cards.move(tip, play),))
        if (interrupter := self._interrupter()) is not None:
            return Yield(interrupter)
        seats = seats_asked(tip, self._context.key)
        if any(seat not in self._chosen for seat in seats):
            return None
        return Moves(tuple(self._cards.move(tip, self._chosen[seat]) for seat in seats))

    def review(self) -> bool:
        """Forget the answers to a turn that has passed. Whether the person's was among them."""
        chain = self._ledger.chain
        if self._seen == chain.tip.head:
            return False
        self._seen, number = chain.tip.head, chain.tip.step
        while number and _is_aside(chain, number):
            number -= 1
        if chain.standings[number].head == self._turn.head:
            return False
        had_chosen, ours = self.has_chosen, self._ledger.company.seats_of(self._context.key)
        self._turn, self._chosen, self.open = chain.standings[number], {}, {}
        self._waiting_cards = {s: c for s, c in self._waiting_cards.items() if s in ours}
        return had_chosen

    def ask(self) -> None:
        """Prompt each seat of this peer that must choose, unless it can be answered for."""
        tip = self._ledger.tip
        if _hand_raised(tip) is not None:
            return
        window = tip.awaited if isinstance(tip.awaited, Window) else None
        attentive = self._context.behaviour.covered or self._context.behaviour.prompt_always
        for seat in seats_asked(tip, self._context.key):
            if seat in self._chosen or seat in self.open:
                continue
            if card := self._card_for(seat):
                self._chosen[seat] = card
            elif window and not window.reaction and seat in self._pawns.own_seats and not attentive:
                self._chosen[seat] = Play(seat, PASS)
            else:
                self.open[seat] = Prompt(self._cards.view(tip, seat), self._turn.step, window)
                self._context.tell(self.open[seat])

    def ask_again(self) -> None:
        """The people's seats have passed to a bot, or back."""
        for seat in self._pawns.own_seats:
            if seat in self.open:
                self._context.tell(self.open[seat])

    def _card_for(self, seat: Seat) -> Play | None:
        if seat not in self._waiting_cards:
            return None
        tip, card = self._ledger.tip, self._waiting_cards[seat]
        try:
            play = self._cards.view(tip, seat).declare(card)
        except Refusal as refusal:
            if not (isinstance(tip.awaited, Window) and tip.awaited.reaction):
                del self._waiting_cards[seat]
                if seat in self._pawns.own_seats:
                    self._context.tell(Refused(refusal))
            return None
        del self._waiting_cards[seat]
        return play

    def _interrupter(self) -> Seat | None:
        """A seat whose hand is up, and that has not yet been given way to in this turn."""
        tip = self._ledger.tip
        if not isinstance(tip.awaited, Decision) or not tip.awaited.interrupters:
            return None
        hands = {peer: stance.hand for peer, stance in self._presence.stances().items()}
        hands[self._context.key] = self.hand
        served = map(_hand_raised, self._ledger.chain.standings[self._turn.step :])
        waiting = set(tip.awaited.interrupters).difference(served)
        for seat in tip.awaited.interrupters:
            hand = hands.get(tip.company.controllers[seat])
            if seat in waiting and hand == (seat, self._turn.step):
                return seat
        return None
