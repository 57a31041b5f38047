"""Step 0: the proposal that every peer signs."""

from typing import Any, Final

from core.game import Game, Games
from core.refusal import BadOptions
from net import keys
from net.keys import Hash
from net.record.decks import Decks
from net.record.formats import RECORD_VERSION, Opening, Proposal, Terms
from net.record.standing import Company, Pledge, Standing
from net.trouble import Trouble, Why
from net.wire import Decoder

PURPOSE: Final = "opening"
FIRST_ANCHOR: Final = b""

read_proposal: Final = Decoder[Proposal](Proposal)


def table_hash(proposal: bytes) -> Hash:
    return keys.digest("table", proposal)


def _lacking(version: int, newest: int) -> Trouble:
    return Trouble(Why.WE_MUST_UPGRADE if version > newest else Why.THEY_MUST_UPGRADE)


def game_named(name: str, version: int | None, games: Games) -> Game[Any]:
    """The game under that version of its rules, or else under the newest."""
    if name not in games:
        raise Trouble(Why.UNKNOWN_GAME, game=name)
    newest = games[name]
    if version is None:
        return newest
    if version not in newest.versions:
        raise _lacking(version, newest.version)
    return newest.versions[version]


def game_of(terms: Terms, players: int, games: Games) -> Game[Any]:
    """The game, if it can be played on these terms with nothing left to a default."""
    game = game_named(terms.game, terms.rules_version, games)
    try:
        settled = game.settle(players, dict(terms.options))
    except BadOptions:
        # A later release may well allow an option, a value or a number of seats that this does not.
        raise Trouble(Why.WE_MUST_UPGRADE) from None
    if players not in game.players or tuple(sorted(settled.items())) != terms.options:
        raise Trouble(Why.MALFORMED)
    return game


def proposed(data: bytes, games: Games) -> Standing:
    """Where the table would stand if everyone signed this proposal."""
    proposal = read_proposal(data)
    if proposal.record_version != RECORD_VERSION:
        raise _lacking(proposal.record_version, RECORD_VERSION)
    game = game_of(proposal.terms, len(proposal.chairs), games)
    peers = tuple(key for key, _ in proposal.peers)
    people = [(c.controller, seat) for seat, c in enumerate(proposal.chairs) if not c.bot]
    if (
        len(set(peers)) != len(peers)
        or not all(map(keys.is_valid, peers))
        or sorted(key for key, _ in people) != sorted(peers)
        or any(c.controller not in peers or c.bot != (c.name is None) for c in proposal.chairs)
    ):
        raise Trouble(Why.MALFORMED)
    table = table_hash(data)
    company = Company(
        id=keys.table_id(peers[0]),
        table=table,
        terms=proposal.terms,
        game=game,
        branch=table,
        peers=peers,
        chairs=proposal.chairs,
        veterans=dict(people),
        names={chair.controller: chair.name for chair in proposal.chairs if chair.name},
    )
    state = game.start(len(proposal.chairs), dict(proposal.terms.options))
    pledges = {key: Pledge(commitment, FIRST_ANCHOR) for key, commitment in proposal.peers}
    return Standing(company, 0, table, state, draw=0, pledges=pledges, decks=Decks(epoch=table))


def opened(opening: Opening, games: Games) -> Standing:
    peers = [key for key, _ in read_proposal(opening.proposal).peers]
    if len(peers) != len(opening.signatures) or not all(
        keys.verify(key, PURPOSE, opening.proposal, signature)
        for key, signature in zip(peers, opening.signatures, strict=True)
    ):
        raise Trouble(Why.BAD_SIGNATURE)
    return proposed(opening.proposal, games)
