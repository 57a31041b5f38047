"""Whether to go over to a branch that others play on without this peer.

One who has played gives up no draw and no other player's move unless its person says so. At a
screen the person is always asked, and is told of every draw made without them before they sit
down again. A script is followed over unasked where that loses nothing and the game goes on.
"""

from typing import Final

from core.flow import Seat
from net.keys import Hash
from net.notices import Branched
from net.record.chain import Chain
from net.record.formats import Ballot
from net.record.standing import Standing
from net.table.catching_up.costs import describe, has_more_draws, loses_nothing
from net.table.catching_up.restart import Restart
from net.table.catching_up.rivals import Rivals
from net.table.changing_players.changes import PlayerChanges
from net.table.context import Context
from net.table.links import SILENCE_SECONDS
from net.table.play.gameplay import Gameplay
from net.trouble import Trouble, Why

_NO_DRAWS: Final = Branched(())


class Branches:
    def __init__(
        self,
        context: Context,
        play: Gameplay,
        changes: PlayerChanges,
        rivals: Rivals,
        restart: Restart,
    ) -> None:
        self._context, self._play, self._ledger = context, play, play.ledger
        self._votes, self._consent, self._rivals = changes.votes, changes.consent, rivals
        self._restart = restart
        self.offer: Branched | None = None
        self._accepted: dict[Hash, Branched] = {}
        """What the person said yes to, under the head that it was true of."""
        self._in_reach_at = context.now
        self._asked_for_seat = False
        self._chosen: Hash | None = None
        """The branch to which the person last went back. It is not left unasked."""

    @property
    def has_own_branch(self) -> bool:
        """Whether this peer, though it has no seat here, could go on from where it last had one."""
        ledger, me = self._ledger, self._context.key
        if ledger.playing or ledger.visiting:
            return ledger.visiting
        alone = self._context.now - self._in_reach_at > SILENCE_SECONDS
        could = self._has_played and me not in ledger.verdicts and not ledger.tip.result
        return could and (alone or self._asked_for_seat)

    @property
    def last_companions(self) -> tuple[Seat, ...]:
        """The other people's seats on its own branch, which another may have given out anew."""
        company, me = self._last_seated().company, self._context.key
        return tuple(sorted(company.veterans[peer] for peer in company.peers if peer != me))

    def review(self) -> None:
        ledger = self._ledger
        self._asked_for_seat = not ledger.playing and (
            self._asked_for_seat or self._consent.wants_seat
        )
        if ledger.playing:
            self._accepted.clear()
        elif any(n not in self._rivals for n in self._context.links.to(ledger.company.peers)):
            self._in_reach_at = self._context.now
        if ledger.visiting:
            self._review_visit()
        elif self._rivals and (
            rival := next(filter(self._follows_unasked, self._candidates()), None)
        ):
            self._go_over(rival)

    def make_offer(self) -> None:
        offer, rival = None, self._on_offer()
        if rival:
            me, own = self._context.key, self._ledger.recorded
            offer = describe(me, own, rival)
        if offer and offer != self.offer:
            self._context.tell(offer)
        self.offer = offer

    def holds(self, ballot: Ballot) -> bool:
        """Whether it would seat this peer after draws that its person has not been told of."""
        newcomer = ballot.change.newcomer
        return (
            newcomer is not None
            and newcomer.key == self._context.key
            and not self._ledger.playing
            and self._context.behaviour.on_screen
            and self._context.memory.began
            and self._missed_more_than_accepted()
        )

    def holds_vote(self, ballot: Ballot) -> bool:
        """Any other ballot can be refused at once."""
        wanted = self._consent.wants_seat and ballot.head == self._ledger.tip.head
        return wanted and self.holds(ballot)

    def rejoin(self, shown: Branched | None) -> None:
        shown = shown or self.offer
        self.make_offer()  # Time alone can change it.
        rival, offer = self._on_offer(), self.offer
        if rival is None or offer is None or shown is None:
            raise Trouble(Why.NO_OTHER_BRANCH)
        # Where no ballot is yet to seat it, there will be no later time to ask again.
        final = offer.over or self._context.key in rival.tip.company.peers
        if (
            shown != offer
            or shown.undoes < offer.undoes
            or (final and has_more_draws(offer, shown))
        ):
            raise Trouble(Why.BRANCH_CHANGED)
        self._accepted, self._chosen = {rival.tip.head: shown}, None
        self._consent.ask_for_seat()
        if rival is not self._ledger.chain:
            self._go_over(rival)
        if offer.over:
            self._ledger.stay()

    def go_back(self) -> None:
        """To the last standing in which this peer had a seat."""
        ledger = self._ledger
        if ledger.visiting:
            ledger.go_back()
        if not ledger.playing:
            ledger.switch_to(ledger.chain.up_to(self._last_seated()))
        self._chosen = ledger.company.branch

    def _last_seated(self) -> Standing:
        standings, me = self._ledger.recorded.standings, self._context.key
        return next(s for s in reversed(standings) if me in s.company.peers)

    @property
    def _has_played(self) -> bool:
        return self._context.key in self._ledger.recorded.tip.company.veterans

    @property
    def _would_play(self) -> bool:
        stays = self._ledger.playing and not self._play.has_left_for_good
        return stays or (self._has_played and self._consent.wants_seat)

    def _missed_more_than_accepted(self) -> bool:
        chain = self._ledger.chain
        missed = describe(self._context.key, self._ledger.recorded, chain)
        accepted = next((at for head, at in self._accepted.items() if chain.find(head)), _NO_DRAWS)
        return has_more_draws(missed, accepted)

    def _review_visit(self) -> None:
        ledger = self._ledger
        script_ended = ledger.tip.result and not self._context.behaviour.on_screen
        if script_ended and loses_nothing(self._context.key, ledger.recorded, ledger.chain):
            ledger.stay()
        elif ledger.tip.result or self._context.now - self._in_reach_at > SILENCE_SECONDS:
            ledger.go_back()

    def _go_over(self, rival: Chain) -> None:
        """A copy is taken, since the rival may yet grow."""
        ledger, chain = self._ledger, rival.up_to(rival.tip)
        self._in_reach_at = self._context.now
        seated_there = self._context.key in chain.tip.company.peers
        if self._would_play and not seated_there:
            ledger.visit(chain)
        else:
            ledger.switch_to(chain)
        self._rivals.review()

    def _on_offer(self) -> Chain | None:
        if self._ledger.playing and not self._rivals:
            return None
        if any(self.holds_vote(box.ballot) for box in self._votes.unanswered()):
            return self._ledger.chain
        if any(self.holds(box.ballot) for box, _ in self._votes.passed()):
            return self._ledger.chain  # Its yes is an old one, from an earlier time on this branch.
        return next(iter(self._candidates()), None)

    def _candidates(self) -> list[Chain]:
        """Real branches, read to their ends, that it would be safe to take."""
        ledger = self._ledger
        if ledger.visiting or ledger.tip.result:
            return []
        # A watcher has no history of its own to defend. It goes where its players go.
        heeded = ledger.company.veterans if self._has_played else ledger.company.peers
        return [
            rival
            for neighbour, rival in self._rivals.whole().items()
            if neighbour.key in heeded
            and self._is_a_branch(rival)
            and not (self._has_played and self._is_a_cheats(rival))
            and not self._would_revive(rival)
        ]

    def _is_a_branch(self, rival: Chain) -> bool:
        """Without a ballot of its own, it is only the past of someone who has yet to catch up."""
        latest = (rival.standings[ballot.step] for ballot in rival.tip.company.ballots[-1:])
        return any(self._ledger.chain.find(standing.head) is None for standing in latest)

    def _is_a_cheats(self, rival: Chain) -> bool:
        others = set(rival.tip.company.peers) - {self._context.key}
        return bool(others) and others <= self._ledger.verdicts.keys()

    def _would_revive(self, rival: Chain) -> bool:
        """Whether this peer would have a seat there only by going back on a yes, or may yet."""
        peers = rival.tip.company.peers
        if self._context.key not in peers:
            return False
        return self._votes.rule_out(rival) or not self._restart.allows_step_with(peers)

    def _follows_unasked(self, rival: Chain) -> bool:
        ledger, me = self._ledger, self._context.key
        if not self._has_played:
            return True
        if ledger.company.branch == self._chosen:
            return False
        there = rival.standings[ledger.chain.fork_with(rival).step + 1].company.peers
        if me in there or not loses_nothing(me, ledger.chain, rival):
            return False
        if ledger.playing and {me, *self._consent.wanted().leaving} == set(ledger.company.peers):
            return False  # It has chosen to go on alone.
        seated = me in rival.tip.company.peers
        if seated and self._context.behaviour.on_screen:
            # Its yes to that seat may have been kept back, to undo a roll that the others foresaw.
            cost = describe(me, ledger.chain, rival)
            if cost.undoes or cost.draws:
                return False
        if self._play.has_left:
            return not (self._would_play and rival.tip.result)
        if any(set(there).isdisjoint(box.ballot.peers) for box in self._votes.binding()):
            return False  # That ballot may yet pass, and its voters would be left behind.
        if seated:
            return True  # It has taken a seat there since, and lost its record of that.
        left_out = set(ledger.company.peers) - {me, *rival.tip.company.peers}
        leaves_someone = any(map(self._play.presence.is_present, left_out))
        return not (leaves_someone or rival.tip.result or self._context.behaviour.on_screen)
