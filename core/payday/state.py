"""A moment of Pay Day, behind the interface that every game shares."""

from collections.abc import Sequence
from typing import Self

from core import flow
from core.flow import Awaited, Card, Input, Over, Play, Seat, Secrets
from core.game import Event, Json, State
from core.payday import legal
from core.payday.claims import check_claims, claims_for, hand_of
from core.payday.components import ALL_CARDS, LOAN
from core.payday.moves import Verb
from core.payday.notation import parse
from core.payday.position import describe, describe_secrets
from core.payday.reasons import Reason
from core.payday.rules.event_cards import PlayEvent, RaisedHand
from core.payday.rules.set_up import regather
from core.payday.rules.settlement import result
from core.payday.rules.steps import Announcement, Choice, EventWindow, Played, Reveal, Roll
from core.payday.tabletop import AgendaStep, Tabletop, without
from core.refusal import IllegalMove, MalformedMove


class PayDayState(State):
    __slots__ = ("_awaited", "table")

    def __init__(self, table: Tabletop) -> None:
        """Take the table over, and run its agenda up to the first step that awaits something."""
        self.table = table
        self._awaited = _run(table)

    @property
    def step(self) -> AgendaStep | None:
        return self.table.agenda[0] if self.table.agenda else None

    def awaiting(self) -> Awaited:
        return self._awaited

    def legal_moves(self, seat: Seat, secrets: Secrets) -> Sequence[str]:
        return legal.legal_moves(self.table, self._awaited, seat, secrets)

    def declare(self, seat: Seat, move: str, secrets: Secrets) -> Play:
        table, parsed = self.table, parse(move)
        legal.check_asked(self._awaited, seat)
        if parsed.card and all(c.id != parsed.card for c in hand_of(table.players[seat], secrets)):
            raise IllegalMove(Reason.CARD_NOT_HELD, card=parsed.card)
        text = parsed.text
        legal.check_move(table, seat, parsed, text, secrets)
        return Play(seat, text, claims_for(table, seat, parsed, secrets))

    def check(self, play: Play) -> None:
        move = parse(play.move)
        if move.text != play.move:
            raise MalformedMove(Reason.WRONG_FORM, form=move.text)
        legal.check_asked(self._awaited, play.seat)
        legal.check_move(self.table, play.seat, move, play.move, {})
        check_claims(self.table, play, move)

    def apply(self, given: Input) -> tuple[Self, tuple[Event, ...]]:
        if isinstance(self._awaited, Over) and not isinstance(given, flow.Regather):
            raise IllegalMove(Reason.GAME_OVER)
        table = self.table.copy()
        if not isinstance(given, flow.Regather):
            step, table.agenda = table.agenda[0], table.agenda[1:]
            self._answer(table, step, given)
        elif table.agenda:
            regather(table)
        return type(self)(table), tuple(table.log)

    def position(self) -> Json:
        return describe(self.table)

    def private(self, seat: Seat, secrets: Secrets) -> Json:
        return describe_secrets(self.table, seat, secrets)

    def _answer(self, table: Tabletop, step: AgendaStep, given: Input) -> None:
        match given, self._awaited, step:
            case Play() as play, _, Choice() as choice:
                self.check(play)
                _decide(table, choice, play)
            case flow.Outcome(index), flow.Chance(sides), Roll() as roll if 0 <= index < sides:
                roll.fall(table, index)
            case flow.Answers(plays), flow.Window(seats), EventWindow() as opening if (
                tuple([play.seat for play in plays]) == seats
            ):
                for play in plays:
                    self.check(play)
                opening.close(table, [_lay(table, p) for p in plays if p.move != flow.PASS])
            case flow.Done(), flow.Shuffle() | flow.Deal(), _:
                step.run(table)
            case flow.Told(group), flow.Tell(_, _, groups), Announcement() as announcement if (
                0 <= group < len(groups)
            ):
                announcement.hear(table, group)
            case flow.Faces(cards), flow.TurnUp(handles), Reveal() as reveal if _could_be(
                table, handles, cards
            ):
                reveal.see(table, cards)
            case flow.GiveWay(to), flow.Decision(_, interrupters), _ if to in interrupters:
                table.do(RaisedHand(to), step)
            case _:
                raise IllegalMove(Reason.NOT_AWAITED)


def _run(table: Tabletop) -> Awaited:
    while table.agenda:
        step = table.agenda[0]
        if (awaited := step.awaits(table)) is not None:
            return awaited
        table.agenda = table.agenda[1:]
        step.run(table)
    return Over(result(table))


def _decide(table: Tabletop, choice: Choice, play: Play) -> None:
    """Borrowing and anyone's event cards interrupt a decision, which then comes back."""
    move = parse(play.move)
    if move.verb is Verb.PLAY:
        table.do(PlayEvent(_lay(table, play)), choice)
    elif move.verb is Verb.BORROW:
        table.lend(play.seat, LOAN)
        table.do(choice)
    else:
        shown = play.claims[0].among[0] if play.claims and move.verb is Verb.BUY else None
        choice.choose(table, move, shown)


def _lay(table: Tabletop, play: Play) -> Played:
    player = table.players[play.seat]
    for claim in play.claims:
        player.hand = without(player.hand, claim.handle)
        player.shown += claim.among
    return Played(play.seat, play.move)


def _could_be(table: Tabletop, handles: tuple[flow.Handle, ...], cards: tuple[Card, ...]) -> bool:
    deck = handles[0].deck
    unseen = set(ALL_CARDS[deck]).difference(table.face_up(deck))
    return len(handles) == len(cards) == len(unseen.intersection(cards))
