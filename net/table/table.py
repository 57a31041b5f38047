"""A table in play: hands each input to the part that it concerns, and then moves things on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from net import limits
from net.notices import Refused, Snapshot
from net.record.file import Record
from net.record.formats import NOTHING
from net.table import inputs as i
from net.table import messages as m
from net.table.catching_up.catch_up import CatchUp
from net.table.changing_players.changes import PlayerChanges
from net.table.context import Context
from net.table.gathering.door import Door
from net.table.hold_ups import HoldUps
from net.table.links import Neighbour
from net.table.play.gameplay import Gameplay
from net.trouble import Trouble, Why


class Table:
    def __init__(self, context: Context, door: Door, record: Record, *, restarted: bool) -> None:
        self._context, self._door = context, door
        self.play = Gameplay(context, record)
        self.ledger = self.play.ledger
        self.changes = PlayerChanges(context, self.play)
        self.catch_up = CatchUp(context, self.play, self.changes, restarted=restarted)
        self._hold_ups = HoldUps(context, self.play, self.changes, self.catch_up.restart)
        self._watchers = 0

    def obey(self, order: i.InPlay) -> None:
        play, consent = self.play, self.changes.consent
        match order:
            case i.Choose(move, turn, int(seat), by_bot=True):
                play.prompts.choose_for_bot(move, turn, seat)
            case i.Choose(move, turn, seat):
                self._insist_on_a_seat()
                play.prompts.choose(move, turn, seat)
            case i.Say(text, manner):
                play.talk.say(text, manner)
            case i.Drop(seats):
                self._take_up_own_branch()
                consent.drop(seats)
            case i.EndEarly():
                self._take_up_own_branch()
                consent.end_early()
            case i.Answer(yes, on):
                consent.answer(yes, on)
            case i.Withdraw():
                consent.withdraw(consent.wanted())
            case i.TakeSeat():
                self._take_seat()
            case i.Rejoin(shown):
                self.catch_up.branches.rejoin(shown)
            case i.SayFarewell():
                self._insist_on_a_seat()
                consent.ask_for_seat(False)
                self._say_farewell(for_good=True)
            case i.Invite(invitation):
                play.talk.invite(invitation)
            case _:
                assert_never(order)

    def receive(self, source: Neighbour, message: m.Message) -> bool:
        """Whether things may have to move on. Most entries of a roll only wait for the rest."""
        play, playing = self.play, self.ledger.playing
        # Only a player, or whoever a watcher chose to follow, can make this peer do real work.
        trusted = source.key in self.ledger.company.veterans or (source.dialled and not playing)
        match message:
            case m.Have():
                self.catch_up.rivals.hear_have(source)
                if trusted and not playing:
                    play.presence.learn(message)
                if source.admitted:
                    self.catch_up.serve(source, message)
            case m.Report(status) if source.admitted or trusted:
                play.presence.hear(source, status)
            case m.Cast(ballot, vote) if source.admitted or trusted:
                self.changes.votes.hear(source, ballot, vote)
            case m.OnWeb() if source.admitted:
                play.web_pages.hear(source)
            case m.Steps() if trusted or (playing and self.catch_up.restart.in_doubt):
                if self.catch_up.take(source, message):
                    self._review_branches()
                    self.catch_up.send_have(source)
            case _ if not trusted:
                pass
            case m.Named(pawns):
                play.pawns.hear(pawns)
            case m.Speak(entry):
                only_waits = play.step.hear(source, entry) and play.step.unheard()
                return not only_waits or bool(self._hold_ups.waiting)
            case m.Accuse(proof):
                play.cheats.accuse(proof)
            case m.Leave(farewell):
                play.farewells.hear(source, farewell)
            case m.Countersign(mark):
                play.ending.hear(source, mark)
            case m.Remarked(remark):
                play.talk.hear(source, remark)
        return True

    def move_on(self, *, heartbeat: bool) -> Iterator[None]:
        """As far as things go. It yields before each step, which may be slow to apply."""
        advanced = True
        while advanced:
            self._review()
            yield
            advanced = self._advance()
        self._tell_everyone(heartbeat)

    def due(self) -> list[float]:
        """The times at which there will be something to do, even if nothing arrives."""
        voter = self.changes.voter
        retry = voter.retry_at if voter.expected else None
        times = retry, self.catch_up.feed.due, self.play.step.lull_at
        return [at for at in times if at is not None and at > self._context.now]

    def snapshot(self) -> Snapshot:
        ledger, play, consent = self.ledger, self.play, self.changes.consent
        tip, company, branches = ledger.tip, ledger.company, self.catch_up.branches
        you, players = company.seat_of(self._context.key), play.pawns.as_people(company.players)
        if away := self._hold_ups.away:
            players = tuple(replace(p, present=s not in away) for s, p in enumerate(players))
        question, wanted = consent.question(), consent.wanted()
        seats, prompt, plan = play.pawns.own_seats, play.prompts.own, company.plan
        if len(seats) > 1:
            pawns = tuple(players[seat].name for seat in seats[1:])
            plan = replace(plan, bots=plan.bots - len(pawns), pawns=pawns)
        viewer = prompt.view.seat if prompt else you
        sees = viewer is not None and play.cards.has_key(tip.decks)
        return Snapshot(
            plan=plan,
            players=players,
            you=you,
            knocks=self._door.knocks,
            watchers=play.presence.watchers(),
            connected=ledger.playing or bool(self._context.links.to(company.peers)),
            moment=play.pawns.with_people(tip.moment),
            view=play.cards.view(tip, viewer) if viewer is not None and sees else None,
            prompt=prompt,
            waiting=self._hold_ups.waiting,
            motion=consent.motion(question) if question else None,
            supported=None if wanted == NOTHING or tip.result else consent.motion(wanted),
            cheats=tuple(ledger.verdicts[peer].cheat(company) for peer in ledger.cheats),
            branched=branches.offer,
            rematch=play.talk.rematch[0] if play.talk.rematch else None,
            finished=play.ending.finished,
            held=self._hold_ups.held,
            own_branch=branches.has_own_branch,
            on_web=play.web_pages.any,
            seats=seats,
            last_companions=branches.last_companions if branches.has_own_branch else (),
            undecided=company.seats_of(*consent.undecided()),
        )

    def _insist_on_a_seat(self) -> None:
        if not self.ledger.playing:
            raise Trouble(Why.NOT_SEATED)
        if self.ledger.tip.result:
            raise Trouble(Why.GAME_OVER)

    def _take_up_own_branch(self) -> None:
        if self.catch_up.branches.has_own_branch:
            self.catch_up.branches.go_back()
        self._insist_on_a_seat()

    def _take_seat(self) -> None:
        if self.ledger.tip.result:
            raise Trouble(Why.GAME_OVER)
        self.changes.consent.ask_for_seat()
        if self.play.needs_new_secrets:
            # To leave and come back replaces them, even with release 1.0.0.
            self._say_farewell(for_good=False)

    def _say_farewell(self, *, for_good: bool) -> None:
        if len(self.ledger.company.peers) > 1:
            pending = [box.name for box in self.changes.votes.binding()]
            self.play.farewells.say(pending, for_good=for_good)

    def _review_branches(self) -> None:
        self.catch_up.rivals.review()
        self.catch_up.branches.review()

    def _review(self) -> None:
        """Bring each part up to date with the chain, and with what has been heard."""
        play, changes, catch_up = self.play, self.changes, self.catch_up
        changes.votes.review()
        self._review_branches()
        play.step.review()
        changes.consent.review()
        if play.prompts.review() and catch_up.restart.in_doubt:
            self._context.tell(Refused(Trouble(Why.TOO_LATE)))
        catch_up.restart.review()
        changes.forks.review()
        changes.voter.review(catch_up.allows_vote)

    def _advance(self) -> bool:
        """Add a step whose votes or entries are in, or make this peer's entry. Whether it could."""
        if self.changes.votes.adopt(self.catch_up.branches.holds):
            return True
        if not self.ledger.playing or self.changes.votes.binding():
            return False
        if self.catch_up.allows_step() and self.play.step.complete():
            return True
        may_sign = not self.catch_up.restart.in_doubt
        return self.changes.voter.expected is None and self.play.speak(may_sign=may_sign)

    def _tell_everyone(self, heartbeat: bool) -> None:
        play, catch_up, finished = self.play, self.catch_up, self.play.ending.finished
        play.cheats.announce()
        if not self.ledger.visiting:
            play.ending.review(elsewhere=catch_up.rivals)
        catch_up.feed.send_to_watchers()
        self._hold_ups.review()
        if heartbeat:
            # One who has played is a leaver or is asking to come back, and is no watcher.
            self._watchers = min(self._door.watchers(self.ledger.company.veterans), limits.WATCHERS)
            play.web_pages.heartbeat()
        play.presence.report(self.changes.stance(), self._watchers, always=heartbeat)
        catch_up.branches.make_offer()
        self.changes.consent.give_up_if_full()
        play.step.prepare()
        if heartbeat or play.ending.finished is not finished:
            catch_up.send_have(*self._context.links)
