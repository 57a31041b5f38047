"""What a peer would lose by going over to another branch, and what was drawn there without it."""

from collections.abc import Iterator

from net.keys import Key
from net.notices import Branched
from net.record.chain import Chain
from net.record.formats import Voted
from net.record.standing import Standing


def loses_nothing(me: Key, own: Chain, rival: Chain) -> bool:
    """Whether to go over would undo no draw, no ballot, and no other player's move."""
    fork = own.fork_with(rival)
    there = rival.standings[fork.step + 1]
    for step, after in zip(own.steps[fork.step :], own.standings[fork.step + 1 :], strict=True):
        signers = own.signers(step)
        drew = after.drawn not in (None, there.drawn) or own.draws_a_card(after)
        if isinstance(step, Voted) or drew:
            return False
        # The others' entries may have come, and its own have been lost, as it was cut off.
        cut_off_in = after.step == there.step and me in signers
        if not set(signers) <= {me, *(there.company.peers if cut_off_in else ())}:
            return False
    return True


def _draws_without(me: Key, own: Chain, rival: Chain) -> Iterator[tuple[Standing, bool]]:
    """Since it last had a seat in a step that both chains share, each with whether it was solo."""
    shared = own.standings[: own.fork_with(rival).step + 1]
    since = next((s for s in reversed(shared) if me in s.company.peers), shared[0])
    for after in rival.standings[since.step + 1 :]:
        if me in after.company.peers:
            continue
        if after.drawn:
            yield after, after.drawn.solo
        if rival.draws_a_card(after):
            yield after, len(after.company.peers) == 1


def has_more_draws(now: Branched, shown: Branched) -> bool:
    more = now.draws > shown.draws or now.solo_draws > shown.solo_draws
    return more or not set(now.alone) <= set(shown.alone)


def describe(me: Key, own: Chain, rival: Chain) -> Branched:
    company, draws = rival.tip.company, list(_draws_without(me, own, rival))
    solo = [standing for standing, is_solo in draws if is_solo]
    alone = (s.company.players[s.company.veterans[s.company.peers[0]]] for s in solo)
    return Branched(
        seats=tuple(sorted(company.veterans[peer] for peer in company.peers if peer != me)),
        over=rival.tip.result is not None,
        players=company.players,
        undoes=own.tip.step - own.fork_with(rival).step,
        draws=len(draws),
        solo_draws=len(solo),
        alone=tuple(dict.fromkeys(alone)),
    )
