"""What makes a ballot sound, and what it does once every peer in it has said yes."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from core.flow import Regather
from net import keys
from net.keys import Hash, Key
from net.notices import Motion, Passed
from net.record.decks import Decks
from net.record.formats import Ballot, Chair, Change, Farewell, Newcomer, Vote, Voted, Yes
from net.record.signing import FAREWELL
from net.record.standing import Company, Pledge, Standing
from net.record.stepping import begin_step, given, rolled, run_on
from net.trouble import Trouble, Why
from net.wire import Decoder

read_ballot: Final = Decoder[Ballot](Ballot)


def ballot_hash(ballot: bytes) -> Hash:
    return keys.digest("ballot", ballot)


def peers_after(company: Company, change: Change) -> tuple[Key, ...]:
    staying = tuple(peer for peer in company.peers if peer not in change.leaving)
    return (*staying, change.newcomer.key) if change.newcomer else staying


def is_possible(company: Company, change: Change) -> bool:
    leaving = tuple(peer for peer in company.peers if peer in change.leaving)
    if change.leaving != leaving or leaving == company.peers:
        return False
    if (newcomer := change.newcomer) is None:
        return True
    return (
        not change.ends
        and newcomer.key not in company.peers
        and newcomer.key not in company.banned
        and keys.is_valid(newcomer.key)
        and newcomer.seat < len(company.chairs)
        and company.chairs[newcomer.seat].bot
    )


def check_ballot(standing: Standing, ballot: Ballot) -> None:
    """All but its proofs of cheating, which need the whole chain."""
    company, change = standing.company, ballot.change
    farewells = _farewells(company, ballot)
    if not (
        (ballot.table, ballot.step, ballot.head)
        == (company.table, standing.step + 1, standing.head)
        and standing.result is None
        and is_possible(company, change)
        and ballot.peers == peers_after(company, change)
        and not (change.newcomer and standing.drawing)
        and len(farewells) == len(ballot.farewells)
        and all(f.author in change.leaving for f in farewells.values())
        and all(company.branch in f.branches for f in farewells.values())
        and len(leavers_secrets(standing, change, ballot.secrets)) == len(ballot.secrets)
    ):
        raise Trouble(Why.MALFORMED)


def leavers_secrets(standing: Standing, change: Change, heard: Sequence[bytes]) -> dict[Key, bytes]:
    """Those among some secrets that the leavers owe to a pending draw."""
    leaving = change.leaving if standing.drawing else ()
    return {peer: secret for peer in leaving for secret in heard if standing.opens(peer, secret)}


def reveals_rightly(standing: Standing, author: Key, yes: Yes) -> bool:
    if standing.drawing and author in standing.company.peers:
        return standing.opens(author, yes.secret)
    return yes.secret is None


def redeals(standing: Standing, change: Change, farewells: Mapping[Key, Farewell]) -> bool:
    """Whether the card keys are lost. They survive only if every leaver hands its own over."""
    decks = standing.decks
    handed_over = all(
        peer in farewells and decks.unlocks(peer, farewells[peer].card_secret)
        for peer in change.leaving
        if decks.keepers
    )
    return bool(decks.keepers) and not change.ends and (bool(change.newcomer) or not handed_over)


def motion_of(standing: Standing, change: Change, farewells: Mapping[Key, Farewell]) -> Motion:
    newcomer, company = change.newcomer, standing.company
    leavings = _leavings_before(company, newcomer) if newcomer else []
    return Motion(
        leaving=tuple(sorted(company.veterans[peer] for peer in change.leaving)),
        joining=(newcomer.seat,) if newcomer else (),
        newcomer=newcomer.name if newcomer else "",
        ends=change.ends,
        redeals=redeals(standing, change, farewells),
        returns=newcomer is not None and _is_as_before(company, newcomer),
        fingerprint=keys.fingerprint(newcomer.key) if newcomer else None,
        forced_draw=any(ballot.redrawn for ballot in leavings),
        forced_deal=any(ballot.motion.redeals for ballot in leavings),
    )


def after_ballot(
    before: Standing, step: Voted, ballot: Ballot, votes: Sequence[Vote], cheats: Sequence[Key]
) -> Standing:
    change, branch = ballot.change, ballot_hash(step.ballot)
    yeses = {vote.author: vote.yes for vote in votes if vote.yes}
    farewells = _farewells(before.company, ballot)
    motion = dataclasses.replace(motion_of(before, change, farewells), id=branch[:8].hex())

    now, redrawn = begin_step(before, step), False
    if before.drawing and not change.ends:
        secrets = leavers_secrets(before, change, ballot.secrets)
        secrets |= {peer: yes.secret for peer, yes in yeses.items() if yes.secret}
        redrawn = len(secrets) < len(before.company.peers)
        if not redrawn:
            now = rolled(now, {peer: secrets[peer] for peer in before.company.peers})

    if motion.redeals and now.result is None:
        now = given(now, Regather(), Decks(epoch=now.head))
    elif not now.decks.keepers:
        now = replace(now, decks=Decks(epoch=now.head))
    elif not motion.redeals and not change.ends:
        published = {peer: farewells[peer].card_secret for peer in change.leaving}
        now = replace(now, decks=now.decks.with_published(published))

    after, veterans = _reseated(before.company, change), before.company.veterans
    passed = Passed(
        now.step,
        motion,
        redrawn,
        voters=tuple(after.players[after.veterans[peer]] for peer in after.peers),
        farewells=tuple(sorted(veterans[peer] for peer in farewells)),
        same_key=change.newcomer.key in veterans if change.newcomer else None,
    )
    company = dataclasses.replace(
        after,
        branch=branch,
        banned=before.company.banned.union(cheats),
        ballots=(*after.ballots, passed),
        last_votes={**after.last_votes, **dict.fromkeys(after.peers, len(after.ballots) + 1)},
        ended=change.ends,
    )
    pledges = {peer: Pledge(yes.commitment, branch) for peer, yes in yeses.items()}
    return run_on(replace(now, company=company, draw=before.draw + 1, pledges=pledges))


def _is_as_before(company: Company, newcomer: Newcomer) -> bool:
    before = company.veterans.get(newcomer.key), company.names.get(newcomer.key)
    return before == (newcomer.seat, newcomer.name)


def _leavings_before(company: Company, newcomer: Newcomer) -> list[Passed]:
    """The ballots that emptied its own seat or the one that it asks for, since it last voted."""
    seats = {newcomer.seat, company.veterans.get(newcomer.key)}
    since = company.ballots[company.last_votes.get(newcomer.key, 0) :]
    return [ballot for ballot in since if not seats.isdisjoint(ballot.motion.leaving)]


def _farewells(company: Company, ballot: Ballot) -> dict[Key, Farewell]:
    farewells = (FAREWELL.verify(signed, company.table).value for signed in ballot.farewells)
    return {farewell.author: farewell for farewell in farewells}


def _reseated(company: Company, change: Change) -> Company:
    """The first peer who stays runs the leavers' seats as bots."""
    peers = peers_after(company, change)
    veterans, names = dict(company.veterans), dict(company.names)
    chairs = [
        Chair(chair.name, peers[0], bot=True) if chair.controller in change.leaving else chair
        for chair in company.chairs
    ]
    if newcomer := change.newcomer:
        chairs[newcomer.seat] = Chair(newcomer.name, newcomer.key, bot=False)
        veterans[newcomer.key], names[newcomer.key] = newcomer.seat, newcomer.name
    return dataclasses.replace(
        company, peers=peers, chairs=tuple(chairs), veterans=veterans, names=names
    )
