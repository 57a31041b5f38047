"""From one standing to the next, given entries that have been checked."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from core.flow import (
    Answers,
    Chance,
    Deal,
    Decision,
    Done,
    Faces,
    GiveWay,
    Handle,
    Input,
    Outcome,
    Play,
    Shuffle,
    Told,
    TurnUp,
)
from net import cards, keys
from net.keys import Hash, Key
from net.notices import Draw
from net.record import dice
from net.record.checking import play_of, seats_asked
from net.record.decks import Decks, Held
from net.record.formats import (
    Body,
    CardKey,
    Entry,
    Moves,
    Reveal,
    Shares,
    Shuffles,
    Spoken,
    Step,
    Telling,
    Yield,
)
from net.record.standing import Pledge, Standing

B = TypeVar("B", bound=Body)


def step_hash(previous: Hash, step: Step) -> Hash:
    """Signatures are left out: a signer could make many for one payload."""
    if isinstance(step, Spoken):
        return keys.digest("step", previous, *(entry.payload for entry in step.entries))
    return keys.digest("ballot-step", previous, step.ballot, *(v.payload for v in step.votes))


def begin_step(before: Standing, step: Step) -> Standing:
    head = step_hash(before.head, step)
    return replace(before, step=before.step + 1, head=head, events=(), drawn=None, plays=())


def after_entries(before: Standing, step: Spoken, entries: Sequence[Entry]) -> Standing:
    now = begin_step(before, step)
    match entries[0].body:
        case Moves():
            plays = _plays(before, _bodies(entries, Moves))
            answer = plays[0] if isinstance(before.awaited, Decision) else Answers(plays)
            now = given(replace(now, plays=plays), answer)
        case Yield(seat):
            now = given(now, GiveWay(seat))
        case Reveal():
            reveals = _bodies(entries, Reveal)
            now = rolled(now, {peer: reveal.secret for peer, reveal in reveals.items()})
            pledges = {peer: Pledge(r.commitment, before.head) for peer, r in reveals.items()}
            now = replace(now, draw=before.draw + 1, pledges=pledges)
        case CardKey():
            points = [cards.point_in(b.message) for b in _bodies(entries, CardKey).values()]
            now = replace(now, decks=now.decks.with_keys(now.company.peers, points))
        case Shuffles(messages):
            piles = tuple(map(cards.deck_in, messages))
            now = replace(now, decks=now.decks.with_shuffle(entries[0].author, piles))
        case Shares():
            now = _unmasked(now, _bodies(entries, Shares))
        case Telling(group):
            now = given(now, Told(group))
    return run_on(now)


def given(now: Standing, answer: Input, decks: Decks | None = None) -> Standing:
    state, events = now.state.apply(answer)
    return replace(now, state=state, events=now.events + events, decks=decks or now.decks)


def rolled(now: Standing, secrets: Mapping[Key, bytes]) -> Standing:
    """One round of reveals, in peer order, serves all chance up to the next thing awaited."""
    seed = dice.seed(now.company.table, now.draw, secrets.values())
    rolls, state, events, outcomes = dice.Rolls(seed), now.state, now.events, []
    while isinstance(chance := state.awaiting(), Chance):
        index = rolls.below(chance.sides)
        outcomes.append((chance, index))
        state, more = state.apply(Outcome(index))
        events += more
    by_seat = tuple((now.company.veterans[peer], secret) for peer, secret in secrets.items())
    drawn = Draw(now.draw, by_seat, seed, tuple(outcomes))
    return replace(now, state=state, events=events, drawn=drawn)


def run_on(now: Standing) -> Standing:
    """Finish the card steps for which nothing more is needed from anyone."""
    while not now.speakers and now.result is None:
        if isinstance(now.awaited, Shuffle):
            now = given(now, Done(), now.decks.laid_out(now.awaited.piles))
        else:
            now = _unmasked(now, {})
    return now


def _bodies(entries: Sequence[Entry], kind: type[B]) -> dict[Key, B]:
    return {entry.author: entry.body for entry in entries if isinstance(entry.body, kind)}


def _plays(before: Standing, bodies: Mapping[Key, Moves]) -> tuple[Play, ...]:
    plays = {
        seat: play_of(seat, move)
        for peer, body in bodies.items()
        for seat, move in zip(seats_asked(before, peer), body.moves, strict=True)
    }
    return tuple(plays[seat] for seat in before.choosers)


def _unmasked(now: Standing, bodies: Mapping[Key, Shares]) -> Standing:
    step, decks, controllers = now.awaited, now.decks, now.company.controllers
    assert isinstance(step, Deal | TurnUp)
    shares: dict[Key, dict[Handle, cards.Point]] = {}
    for peer, body in bodies.items():
        handles = decks.owed(peer, step, controllers)
        shares[peer] = dict(zip(handles, map(cards.point_in, body.messages), strict=True))
    if isinstance(step, TurnUp):
        return given(now, Faces(tuple(decks.face(decks.unmasked(h, shares)) for h in step.handles)))
    held = {h: Held(seat, controllers[seat], decks.unmasked(h, shares)) for h, seat in step.cards}
    return given(now, Done(), decks.with_held(held))
