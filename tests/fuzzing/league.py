"""What players tell each other of themselves and of past games."""

from contextlib import suppress

from net import keys
from net.league import introductions as people
from net.league.past import fits, past_game
from net.league.sharing import messages
from net.league.sharing.exchange import Exchange, Holdings, Send, Serve
from net.league.sharing.who_is_who import WhoIsWho
from net.league.store import parcels
from net.league.summary import summarise
from net.record.file import Cut, framed, frames
from net.trouble import Trouble
from net.wire import encode
from tests.net.league.kit import made_up, played
from tests.simulator.office import GAMES


def introductions(folder):
    """As a file holds them, and then as a table takes them in."""
    game = played()
    ours, theirs = (signer.key for signer in game.signers)

    def parse(data):
        who = WhoIsWho(keys.table_id(ours), ours)
        who.link(theirs)
        who.hear(theirs, people.from_file(data))
        who.review([ours, theirs], (), begun=True)
        assert people.from_file(people.to_file(who.known)) == who.known
        assert {ours, theirs} >= {*who.sharers(), *who.people(), *dict(who.news())}
        return who.known

    yield parse, [people.to_file(game.introductions("sara", "reza"))]


def exchanges(folder):
    """A partner's whole side of a meeting."""
    own, other = made_up(1, "sara", "reza"), made_up(2, "sara", "reza")
    holdings, partner = Holdings.of([own]), bytes(32)

    def parse(data):
        exchange, heard = Exchange(), False
        with suppress(Cut):
            for now, frame in enumerate(frames(data, 0)):
                with suppress(Trouble):
                    message = messages.read_message(frame)
                    if not isinstance(message, messages.Introduce):
                        exchange.hear(partner, message)
                    heard = True
                for effect in exchange.step(holdings, [partner], now):
                    if isinstance(effect, Serve):
                        effect = Send(partner, messages.piece_of(bytes(100), effect.fetch))
                    if isinstance(effect, Send):
                        assert messages.read_message(encode(effect.message)) == effect.message
        return heard

    theirs, head = Holdings.of([other]), other.summary.head
    giving = (
        messages.Digests(theirs.digests),
        messages.Offers(head[0], theirs.buckets[head[0]]),
        messages.Piece(head, 0, 3, b"abc"),
    )
    asking = messages.Compare(), messages.List(1), messages.Fetch(own.summary.head, True, 0)
    sides = giving, (*asking, messages.Done())
    yield parse, [b"".join(map(framed, side)) for side in sides]


def fetched_games(folder):
    def parse(data):
        with suppress(Trouble):
            label, record = parcels.unpack(data)
            summary = summarise(record, GAMES)
            heard = tuple(each for each in label.introductions if fits(each, summary))
            return past_game(summary, heard, "", own=False, date=label.date, size=len(record))

    game = played()
    yield parse, [parcels.pack(parcels.Label(1, game.introductions("sara", "reza")), game.record)]


TARGETS = (introductions, exchanges, fetched_games)
