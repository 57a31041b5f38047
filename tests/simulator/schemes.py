"""Histories that a modified program, Eve, makes up to show an honest one, Bob."""

from core.flow import Decision
from net.record import dice
from net.record.ballots import ballot_hash, peers_after
from net.record.formats import Ballot, Entry, Move, Moves, Reveal, Spoken, Vote, Voted, Yes, Yield
from net.record.signing import ENTRY, VOTE
from net.table.inputs import (
    Behaviour,
    Choose,
)
from net.table.messages import Steps
from net.wire import encode
from tests.simulator.liars import go_to, voted_alone
from tests.simulator.office import Disk
from tests.simulator.scenes import seated


def on_screen(laptop, **more):
    laptop.behaviour = Behaviour(on_screen=True, **more)
    laptop.do(laptop.behaviour)


def unchecked(office):
    """The simulator's own checks would stop the game before the assertion that says why."""
    office.checks.liars.update(office.laptops)


def pair(game="pig", *, on_screen=False, **more):
    office = seated(2, game, **more)
    eve, bob = office.laptops
    office.checks.liars.add(eve)
    bob.behaviour = Behaviour(on_screen=on_screen)
    bob.do(bob.behaviour)
    return office, eve, bob


def alone_from(eve, base, attempt=0):
    chain = eve.chain.up_to(base)
    chain.add(voted_alone(eve, base, attempt=attempt))
    return chain


def play_alone(eve, chain, until):
    """Rolls, and holds whenever that wins."""
    while not until(tip := chain.tip):
        if tip.drawing:
            upcoming = dice.commit(eve.signer, tip.company.id, tip.draw + 1, tip.head)
            body = Reveal(tip.owed_secret(eve.signer), upcoming)
        else:
            body = Moves((Move("hold" if tip.state.at_stake >= 10 else "roll", ()),))
        entry = Entry(tip.company.table, tip.step + 1, tip.head, eve.key, tip.position, body)
        chain.add(Spoken((ENTRY.sign(eve.signer, entry).signed,)))
    return chain


def chatterer(people):
    """A table at which Eve, its founder, can give way to her own bot and pass for it, for ever."""
    for seed in range(50):
        office = seated(people, "pandemic", bots=1, seed=seed, options={"rules": "classic"})
        eve = office.laptops[0]
        if eve.tip.speakers == (eve.key,) and _own_interrupters(eve, eve.tip):
            office.checks.liars.add(eve)
            return office
    raise AssertionError("Her bot is never dealt an event.")


def _own_interrupters(eve, tip):
    return [seat for seat in tip.awaited.interrupters if tip.company.controllers[seat] == eve.key]


def chatter(eve, chain):
    """Add one such step to a chain of hers."""
    tip = chain.tip
    if isinstance(tip.awaited, Decision):
        body = Yield(_own_interrupters(eve, tip)[0])
    else:
        body = Moves((Move("pass", ()),))
    entry = Entry(tip.company.table, tip.step + 1, tip.head, eve.key, tip.position, body)
    chain.add(Spoken((ENTRY.sign(eve.signer, entry).signed,)))
    return Steps(tip.head, (chain.steps[-1],))


def ballot_on(base, change):
    peers = peers_after(base.company, change)
    table = base.company.table
    return encode(Ballot(table, base.step + 1, base.head, change, peers, (), (), (), 0))


def yes_of(laptop, base, ballot):
    name, company = ballot_hash(ballot), base.company
    answer = Yes(None, dice.commit(laptop.signer, company.id, base.draw + 1, name))
    return VOTE.sign(laptop.signer, Vote(company.table, base.head, name, laptop.key, answer)).signed


def pass_ballot(chain, change, *voters):
    ballot = ballot_on(chain.tip, change)
    chain.add(Voted(ballot, tuple(yes_of(voter, chain.tip, ballot) for voter in voters)))


def go_back_behind_a_lost_record(office, eve, bob):
    """Bob rolls and loses his record, and Eve goes back. Gives the history that she left."""
    eve.do(Choose("roll"))
    office.run(1)
    start = eve.tip
    eve.do(Choose("hold"))
    office.run(1)
    bob.do(Choose("roll"))
    office.run(1)
    first, _ = eve.chain, bob.kill()
    office.checks.forged_heads.update(standing.head for standing in first.standings)
    bob.record = Disk()
    go_to(eve, first.up_to(start))
    return first


def corrupt(office, laptop, kind=None):
    office.checks.liars.add(laptop)
    return kind and kind(laptop, office.checks.forged_heads)
