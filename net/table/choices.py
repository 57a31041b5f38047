"""The moves of this peer's seats: whom to prompt, what to pass unasked, and when to give way.

A *turn* is one question put to the players. It is numbered by the step that raised it, and lasts
through any windows for raised hands in which nothing is played, which people never see.
"""

from core.flow import PASS, RAISED_HAND, Decision, Play, Seat, Window
from core.refusal import Refusal
from net.notices import Prompt, Refused
from net.record.chain import Chain
from net.record.checking import seats_asked
from net.record.formats import Body, Moves, Spoken, Yield
from net.record.signing import ENTRY
from net.record.standing import Standing
from net.table.desk import Desk
from net.table.ledger import Ledger
from net.table.presence import Presence
from net.table.voice import Voice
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


class Choices:
    def __init__(self, desk: Desk, ledger: Ledger, presence: Presence, voice: Voice) -> None:
        self._desk, self._ledger, self._presence, self._voice = desk, ledger, presence, voice
        self.attentive = False
        """Whether the person's seat is prompted even in windows that call for no reaction."""
        self.prompts: dict[Seat, Prompt] = {}
        self._turn = ledger.tip
        self._seen = b""
        self._chosen: dict[Seat, Play] = {}
        self._waiting_card: str | None = None

    @property
    def hand(self) -> tuple[Seat, int] | None:
        seat = self._own_seat
        return (seat, self._turn.step) if self._waiting_card and seat is not None else None

    def play(self, seat: Seat, move: str, turn: int | None) -> None:
        prompt, tip = self.prompts.get(seat), self._ledger.tip
        if turn is not None and (prompt is None or prompt.turn != turn):
            raise Trouble(Why.TOO_LATE)
        if prompt:
            self._chosen[seat] = prompt.view.declare(move)
            del self.prompts[seat]
            return
        # Any-time cards are judged by the decision in hand, not by a window that flickers by.
        view = self._voice.view(
            self._turn if isinstance(self._turn.awaited, Decision) else tip, seat
        )
        if seat in self._chosen and isinstance(self._turn.awaited, Decision):
            raise Trouble(Why.NOT_YOUR_TURN)
        card = view.declare(move).move
        if card == PASS:
            raise Trouble(Why.NOT_YOUR_TURN)
        self._waiting_card = card

    def body(self) -> Body | None:
        """This peer's entry for a decision or a window, once all its seats have chosen."""
        tip = self._ledger.tip
        if (raised := _hand_raised(tip)) is not None:
            play = self._card_for(raised) or Play(raised, PASS)
            return Moves((self._voice.move(tip, play),))
        if (interrupter := self._interrupter()) is not None:
            return Yield(interrupter)
        seats = seats_asked(tip, self._desk.key)
        if any(seat not in self._chosen for seat in seats):
            return None
        return Moves(tuple(self._voice.move(tip, self._chosen[seat]) for seat in seats))

    def follow(self) -> None:
        """Forget the answers to a turn that has passed."""
        chain = self._ledger.chain
        if self._seen == chain.tip.head:
            return
        self._seen, number = chain.tip.head, chain.tip.step
        while number and _is_aside(chain, number):
            number -= 1
        if chain.standings[number].head != self._turn.head:
            self._turn, self._chosen, self.prompts = chain.standings[number], {}, {}

    def ask(self) -> None:
        """Prompt each seat of this peer that must choose, unless it can be answered for."""
        tip = self._ledger.tip
        if _hand_raised(tip) is not None:
            return
        window = tip.awaited if isinstance(tip.awaited, Window) else None
        for seat in seats_asked(tip, self._desk.key):
            if seat in self._chosen or seat in self.prompts:
                continue
            if card := self._card_for(seat):
                self._chosen[seat] = card
            elif window and not window.reaction and seat == self._own_seat and not self.attentive:
                self._chosen[seat] = Play(seat, PASS)
            else:
                self.prompts[seat] = Prompt(self._voice.view(tip, seat), self._turn.step, window)
                self._desk.tell(self.prompts[seat])

    def ask_again(self) -> None:
        """The person's seat has passed to a bot, or back."""
        if self._own_seat in self.prompts:
            self._desk.tell(self.prompts[self._own_seat])

    @property
    def _own_seat(self) -> Seat | None:
        return self._ledger.company.seat_of(self._desk.key)

    def _card_for(self, seat: Seat) -> Play | None:
        if self._waiting_card is None or seat != self._own_seat:
            return None
        tip, card = self._ledger.tip, self._waiting_card
        try:
            play = self._voice.view(tip, seat).declare(card)
        except Refusal as refusal:
            if not (isinstance(tip.awaited, Window) and tip.awaited.reaction):
                self._waiting_card = None
                self._desk.tell(Refused(refusal))
            return None
        self._waiting_card = None
        return play

    def _interrupter(self) -> Seat | None:
        """A seat whose hand is up, and that has not yet been given way to in this turn."""
        tip = self._ledger.tip
        if not isinstance(tip.awaited, Decision) or not tip.awaited.interrupters:
            return None
        hands = {peer: stance.hand for peer, stance in self._presence.stances().items()}
        hands[self._desk.key] = self.hand
        served = map(_hand_raised, self._ledger.chain.standings[self._turn.step :])
        waiting = set(tip.awaited.interrupters).difference(served)
        for seat in tip.awaited.interrupters:
            hand = hands.get(tip.company.controllers[seat])
            if seat in waiting and hand == (seat, self._turn.step):
                return seat
        return None
