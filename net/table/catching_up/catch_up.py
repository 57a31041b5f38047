"""The parts that bring a peer and its neighbours to the same head."""

from itertools import islice
from typing import Final

from net.record.chain import Chain
from net.record.formats import Ballot, Spoken
from net.record.signing import ENTRY
from net.table.catching_up.branches import Branches
from net.table.catching_up.feed import Feed, trail
from net.table.catching_up.intake import Intake
from net.table.catching_up.restart import Restart
from net.table.catching_up.rivals import Rivals
from net.table.changing_players.changes import PlayerChanges
from net.table.context import Context
from net.table.links import Neighbour
from net.table.messages import ECHO, Have, Speak, Steps
from net.table.play.gameplay import Gameplay

_ENTRIES_ECHOED: Final = 128


class CatchUp:
    def __init__(
        self, context: Context, play: Gameplay, changes: PlayerChanges, *, restarted: bool
    ) -> None:
        self._context, self._play = context, play
        self._votes, self._voter = changes.votes, changes.voter
        self.rivals = Rivals(context, play.ledger)
        self.feed = Feed(context, play.ledger)
        self.restart = Restart(context, play.ledger, self.rivals, restarted=restarted)
        self.branches = Branches(context, play, changes, self.rivals, self.restart)
        self._intake = Intake(context, play, changes, self.rivals, self.branches, self.restart)

    def allows_vote(self, ballot: Ballot) -> bool:
        expected = self._voter.expected
        wanted = expected is not None and expected.change == ballot.change
        is_sure = self.restart.allows_signing_with(ballot.peers, wanted=wanted)
        return is_sure and not self.branches.holds_vote(ballot)

    def send_have(self, *neighbours: Neighbour) -> None:
        """One whose branch only goes on from here is told how much of that has been read."""
        ahead = {n: chain for n in neighbours if (chain := self.rivals.going_on_from_here(n))}
        if rest := [neighbour for neighbour in neighbours if neighbour not in ahead]:
            self._context.links.send(self._have(self._play.ledger.chain), *rest)
        for neighbour, chain in ahead.items():
            self._context.links.send(self._have(chain), neighbour)

    def allows_step(self) -> bool:
        return self._intake.allows_step_from(*self._play.ledger.tip.speakers)

    def take(self, source: Neighbour, steps: Steps) -> bool:
        """Whether they were news and all found a place, so that more are welcome."""
        return self._intake.take(source, steps)

    def serve(self, neighbour: Neighbour, have: Have) -> None:
        """Give a neighbour whatever it may have missed. Repeating it is how losses are mended."""
        play = self._play
        self.feed.acknowledge(neighbour, have)
        if not have.trail and neighbour.key in play.ledger.company.veterans:
            self.echo(neighbour)  # Without the opening, it could not read the first.
        if play.presence.is_insider(neighbour):
            self._votes.repeat(neighbour)
            play.farewells.repeat(neighbour)
        if neighbour.key in play.ledger.company.peers:
            if ECHO in neighbour.extras and self.feed.owes(neighbour):
                play.step.echo(neighbour)
            self.feed.send(neighbour)
            play.step.repeat(neighbour)
        play.cheats.repeat(neighbour)
        play.talk.repeat(neighbour)
        play.pawns.repeat(neighbour)
        if not have.sealed and neighbour.head == play.ledger.tip.head:
            play.ending.repeat(neighbour)

    def echo(self, neighbour: Neighbour) -> None:
        """First on a new link: all that it has signed and is in no step, in case it forgot."""
        if ECHO in neighbour.extras:
            self._play.presence.echo(neighbour)
            self._play.step.echo(neighbour)
            self._play.farewells.repeat(neighbour)
            self._votes.echo(neighbour)
            self._echo_own_branch(neighbour)

    def _echo_own_branch(self, neighbour: Neighbour) -> None:
        """While this peer visits another, its Haves and Steps tell nothing of that one."""
        own, visited = self._play.ledger.recorded, self._play.ledger.chain
        steps = (s for s in own.steps[own.fork_with(visited).step :] if isinstance(s, Spoken))
        entries = (ENTRY.trust(signed) for step in steps for signed in step.entries)
        theirs = (entry for entry in entries if entry.value.author == neighbour.key)
        for entry in islice(theirs, _ENTRIES_ECHOED):
            self._context.links.send(Speak(entry.signed), neighbour)

    def _have(self, chain: Chain) -> Have:
        presence, sealed = self._play.presence, self._play.ending.finished is not None
        return Have(
            chain.tip.step, trail(chain), sealed, presence.whereabouts(), presence.watchers()
        )
