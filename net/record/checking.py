"""Whether a signed entry is one that its author may make. If not, it proves the author a cheat."""

from collections.abc import Sequence

from core.flow import (
    Card,
    Chance,
    Claim,
    Deal,
    Decision,
    Handle,
    Play,
    Seat,
    Shuffle,
    Tell,
    TurnUp,
    Window,
)
from core.refusal import Refusal
from net import cards
from net.keys import Key
from net.notices import Offence
from net.record.decks import MOST_CARDS, Decks
from net.record.formats import (
    Body,
    CardKey,
    Entry,
    Move,
    Moves,
    Reveal,
    Shares,
    Shuffles,
    Telling,
    Yield,
)
from net.record.standing import Standing
from net.trouble import Trouble, Why


class Cheating(Exception):
    def __init__(self, offence: Offence) -> None:
        super().__init__(offence)
        self.offence = offence


def check_entry(standing: Standing, entry: Entry) -> None:
    """For an entry on this standing's head. Raises `Cheating`, or `Trouble` if it may be a bug."""
    if entry.position != standing.position:
        raise Trouble(Why.RULES_DIVERGED, step=standing.step)
    _insist(entry.author in standing.speakers, Offence.OUT_OF_TURN)
    _insist(entry.step == standing.step + 1, Offence.OUT_OF_TURN)
    try:
        _check_body(standing, entry.author, entry.body)
    except cards.BadProof:
        raise Cheating(Offence.BAD_PROOF) from None
    except Refusal:
        raise Cheating(Offence.ILLEGAL_MOVE) from None


def seats_asked(standing: Standing, peer: Key) -> list[Seat]:
    return [seat for seat in standing.choosers if standing.company.controllers[seat] == peer]


def play_of(seat: Seat, move: Move) -> Play:
    return Play(seat, move.text, tuple(Claim(Handle(*c.handle), c.among) for c in move.claims))


def _insist(condition: bool, offence: Offence) -> None:
    if not condition:
        raise Cheating(offence)


def _check_body(standing: Standing, author: Key, body: Body) -> None:
    decks, company = standing.decks, standing.company
    match standing.awaited, body:
        case Decision() | Window(), Moves(moves):
            seats = seats_asked(standing, author)
            _insist(len(seats) == len(moves), Offence.ILLEGAL_MOVE)
            for seat, move in zip(seats, moves, strict=True):
                standing.state.check(play_of(seat, move))
                for claim in move.claims:
                    _check_claim(decks, seat, Handle(*claim.handle), claim.among, claim.proof)
        case Decision(_, interrupters), Yield(seat):
            _insist(seat in interrupters, Offence.ILLEGAL_MOVE)
        case Chance(), Reveal(secret):
            _insist(standing.opens(author, secret), Offence.WRONG_REVEAL)
        case Shuffle() | Deal() | TurnUp() | Tell(), _ if not decks.keepers:
            if not isinstance(body, CardKey):
                raise Cheating(Offence.OUT_OF_TURN)
            cards.verify_key(cards.Prover(decks.epoch, company.peers.index(author)), body.message)
        case Shuffle(piles), Shuffles(messages):
            _insist(len(piles) == len(messages), Offence.BAD_PROOF)
            for pile, deck, message in zip(piles, decks.to_shuffle(piles), messages, strict=True):
                cards.verify_shuffle(decks.keepers[author].prover, decks.round(pile), deck, message)
        case (Deal() | TurnUp()) as step, Shares(messages):
            handles, keeper = decks.owed(author, step, company.controllers), decks.keepers[author]
            _insist(len(handles) == len(messages), Offence.BAD_PROOF)
            for handle, message in zip(handles, messages, strict=True):
                cards.verify_share(keeper.prover, *decks.slots[handle], keeper.key, message)
        case Tell(seat, handle, groups), Telling(group, proof):
            _insist(group < len(groups), Offence.BAD_PROOF)
            _check_claim(decks, seat, handle, groups[group], proof)
        case _:
            raise Cheating(Offence.OUT_OF_TURN)


def _check_claim(
    decks: Decks, seat: Seat, handle: Handle, among: Sequence[Card], proof: bytes
) -> None:
    held = decks.held.get(handle)
    if held is None or held.seat != seat or max(among, default=0) > MOST_CARDS:
        raise Cheating(Offence.BAD_PROOF)
    keeper, (place, _) = decks.keepers[held.keeper], decks.slots[handle]
    cards.verify_claim(keeper.prover, place, held.pair, among, keeper.key, proof)
