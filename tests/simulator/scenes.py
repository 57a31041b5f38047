"""Short cuts for tests that put a simulated table in one particular situation."""

from core.flow import Decision
from net.keys import fingerprint
from net.notices import Cheat, Plan, Refused
from net.record.file import read_record
from net.record.formats import Entry
from net.record.signing import ENTRY
from net.table.inputs import Answer, Drop
from net.table.messages import Speak
from net.wire import encode
from tests.simulator.checks import Checks
from tests.simulator.office import GAMES, Office
from tests.simulator.people import Players


def seated(people=3, game="pig", bots=0, seed=0, options=None, pawns=(), **plan):
    """An office whose table has just begun, with everyone linked and no one moving yet."""
    office = Office(seed)
    office.checks = Checks(office)
    others = bots + len(pawns)
    plan |= {"open": True, "pawns": pawns}
    office.found(Plan(game, "Lunch", people + others, bots, options or {}, **plan))
    for count in range(2, people + 1):
        newest = office.visit()
        assert office.run(5, until=lambda: len(newest.peer.snapshot().players) >= count + others)  # noqa: B023
    assert office.run(10, until=lambda: all(laptop.table for laptop in office.laptops))
    office.run(2)
    return office


def let_play(office):
    """From now on everyone answers their prompts, those already open included."""
    players = Players(office, thought=0.01)
    for laptop in office.laptops:
        for prompt in list(laptop.table.play.prompts.open.values()) if laptop.table else ():
            players.prompted(laptop, prompt)
    return players


def finish(office, *laptops):
    """Play to the end, and see these laptops, or else all, seal the same head."""
    laptops = laptops or office.laptops
    let_play(office)
    assert office.run(300, until=lambda: all(x.table and x.finished for x in laptops))
    assert len({laptop.tip.head for laptop in laptops}) == 1


def decider(office):
    tip = office.laptops[0].tip
    assert isinstance(tip.awaited, Decision)
    return next(laptop for laptop in office.laptops if laptop.key == tip.speakers[0])


def entry_by(laptop, body, signer=None):
    tip = laptop.tip
    entry = Entry(tip.company.table, tip.step + 1, tip.head, laptop.key, tip.position, body)
    return Speak(ENTRY.sign(signer or laptop.signer, entry).signed)


def inject(sender, receiver, message):
    """Send something that the sender's own program never would."""
    link = sender.links.get(receiver.key).link
    frame = message if isinstance(message, bytes) else encode(message)
    sender.office.send(sender.ends[link], frame)


def refusals(laptop):
    return [notice.refusal.reason for notice in laptop.told(Refused)]


def named(office, seat, offence):
    """What everyone should be told of the cheat who began in this seat."""
    cheat = office.laptops[seat]
    return Cheat((seat,), offence, cheat.name, fingerprint(cheat.key))


def drop(seats, *voters):
    for voter in voters:
        voter.do(Drop(seats))


def vote(yes, *voters):
    for voter in voters:
        assert voter.office.run(10, until=lambda: voter.peer.snapshot().motion)  # noqa: B023
        voter.do(Answer(yes))


def play_until(office, condition):
    """Let everyone play until it holds, and then until nothing is on its way."""
    players = let_play(office)
    assert office.run(120, until=condition)
    office.observers.remove(players.prompted)
    office.run(1)


def ballots(laptop):
    return laptop.tip.company.ballots


def stop_after_a_deal(office):
    """Play until a card is dealt face down. No one signs anything after that."""
    for laptop in office.laptops:
        play = laptop.table.play
        play.speak = lambda may_sign, play=play, speak=play.speak: (
            not play.ledger.tip.decks.held and speak(may_sign=may_sign)
        )
    play_until(office, lambda: all(laptop.tip.decks.held for laptop in office.laptops))


def named_in_record(laptop):
    record = read_record(laptop.record.data, GAMES)
    return [verdict.cheat(record.chain.tip.company) for verdict in record.verdicts.values()]
