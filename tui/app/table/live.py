"""A game at a real table: all that `PlayPage` does, and the other people."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Final, cast

from textual.content import Content

from core.flow import Decision, Seat
from net import limits
from net.notices import Cheat, Finished, Manner, Notice, Prompt, Said
from net.session import Session
from tui.app.keys import Command
from tui.app.launcher import Launcher
from tui.app.look import colours
from tui.app.openings import Review
from tui.app.table import company, headline
from tui.app.table.alerts import alerts
from tui.app.table.alerts.alert import Alert
from tui.app.table.alerts.asker import Asker
from tui.app.table.alerts.players import go_on_without
from tui.app.table.exits import Exits, leave_command, rematch_commands
from tui.app.table.play import PlayPage
from tui.app.table.replay import ReplayPage
from tui.app.table.talk import cheers
from tui.app.widgets.entry import Entry
from tui.app.widgets.menu import confirm
from tui.app.widgets.text import Words
from tui.league.screens.ending import LeagueEnding
from tui.review.opening import review_command
from tui.text import _
from tui.words import table

_SECONDS_BETWEEN_NUDGES: Final = 3


class TablePage(PlayPage):
    def __init__(self, session: Session, exits: Exits) -> None:
        self._session = session
        self._exits = exits
        self._asker = Asker(self)
        self._league = LeagueEnding(self, session)
        self._nudgeable_from = 0.0
        self._called = False
        """Whether the bell has rung since another player last decided."""
        super().__init__(session)

    def notice(self, notice: Notice) -> None:
        super().notice(notice)
        match notice:
            case Said(_, Manner.NUDGE):
                self._nudged()
            case Cheat():
                sentence = partial(table.cheat, notice, self._session.snapshot.players)
                self.log_panel.add(lambda: Content.styled(sentence(), colours().danger))
                self.window.ring()
            case Finished():
                self.window.ring()
                self.guard()

    def catch_up(self) -> None:
        super().catch_up()
        now = self._session.snapshot
        if now.rematch and now.finished and now.you is None and not self.closed:
            self._exits.rematch()
        self._call(self.asked)
        self._asker.review(self._alerts())
        if self._asker.is_asking and self.countdown.left is not None:
            self.countdown.stop()  # The question has the keys, so the person could not react.
            self.update_edges()

    def on_screen_resume(self) -> None:
        if not self.closed:
            self.catch_up()

    def _call(self, prompt: Prompt | None) -> None:
        now = self._session.snapshot
        awaited = self._session.history[-1].state.awaiting()
        if prompt and not self._called:
            self._called = True
            self.window.ring()
        elif isinstance(awaited, Decision) and awaited.seat not in now.seats:
            self._called = False
        call = ["● " + _("Your turn")] if prompt else []
        self.window.name_window(*call, self._session.title)

    def _alerts(self) -> list[Alert]:
        if self._session.snapshot.finished:
            return []
        return list(alerts(self._session, self.words.names(self._session.snapshot.players)))

    def _nudged(self) -> None:
        if self.asked and monotonic() >= self._nudgeable_from:
            self._nudgeable_from = monotonic() + _SECONDS_BETWEEN_NUDGES
            self.window.ring()

    def headline(self) -> Words:
        now = self._session.snapshot
        if now.finished and not self.playback.busy:
            return table.result(self.game, now.finished.result, self.names)
        if self.prompt is None and not self.playback.busy:
            if not now.connected:
                return _("Reaching the table…")
            if absent := [seat for seat in now.waiting if not now.players[seat].bot]:
                return _("Waiting for {people}").format(people=table.people(absent, self.names))
        if shuffling := headline.shuffling(self.playback.shown):
            return shuffling
        if self._session.covered and self._is_ours(headline.last_to_decide(self.playback.shown)):
            return _("A bot is playing for you")
        return super().headline()

    @property
    def _covered(self) -> bool:
        return self._session.covered and self._session.snapshot.you is not None

    def _is_ours(self, seat: Seat | None) -> bool:
        return seat in self._session.snapshot.seats

    def aside(self, room: int) -> Words:
        if cheering := super().aside(room):
            return cheering
        now = self._session.snapshot
        role = Content(_("Watching") + " · " if now.you is None else "")
        return role + company.presence(now, self.names, room - role.cell_length)

    def standing_remark(self) -> Words:
        if offer := self._session.snapshot.rematch:
            sentence = _("{name} has set up a rematch.").format(name=self.names[offer.seat])
            return Content.styled(sentence, colours().accent)
        if self._session.snapshot.finished:
            return ""
        lines = [Content.assemble(super().standing_remark())]
        if standing := self._alerts():
            lines.append(Content.styled(standing[0].sentence, colours().warning))
        if self._covered:
            lines.append(Content.styled(_("A bot is covering for you."), colours().warning))
        return Content("\n").join(line for line in lines if line)

    def ending_lines(self) -> Sequence[Words]:
        return list(self._league.lines())

    def own_commands(self) -> Iterable[Command]:
        now = self._session.snapshot
        yield from super().own_commands()
        if alert := next((each for each in self._alerts() if each.question), None):
            yield self._asker.command(alert)
        if self._covered and not now.finished:
            yield Command("" if alert else "!", _("I am back"), lambda: self._set_cover(False))
        if now.finished and now.plan and not self.playback.busy:
            review = Review(now.plan, self._session.history)
            yield review_command(partial(cast(Launcher, self.app).open, review))
        if now.finished and now.you is not None and not self.playback.busy:
            yield from rematch_commands(self._exits, now, self.words)

    def later_commands(self) -> Iterable[Command]:
        now = self._session.snapshot
        yield from super().later_commands()
        if now.finished:
            yield from self._league.commands()
            yield replace(leave_command(self._exits), pinned=True)
        if now.you is not None:
            help = _("Send a message to the table.")
            idle = self.prompt is None and not now.finished
            yield Command("m", _("Chat"), self._chat, help, pinned=idle)
            yield from cheers.commands(
                lambda id: self.say(id, Manner.CHEER),
                footer=self.prompt is None and now.people > len(now.seats),
            )
        if not now.finished:
            yield from self._watchers_commands() if now.you is None else self._players_commands()
        yield Command("[", _("Look back"), self._look_back, _("Step back through the game so far."))
        yield from self._exits.web.commands(self._session)
        yield Command(
            "", _("Who is here"), self._roll_call, _("See who is connected and watching.")
        )
        yield leave_command(self._exits)

    def _watchers_commands(self) -> Iterable[Command]:
        if any(player.bot for player in self._session.snapshot.players):
            help = _("Ask the players to let you take over from a bot.")
            yield Command("", _("Take a seat"), self._session.take_seat, help)

    def _players_commands(self) -> Iterable[Command]:
        session, decider = self._session, headline.last_to_decide(self.playback.shown)
        if self.prompt is None:
            yield Command(
                "n",
                _("Nudge"),
                lambda: session.say("", Manner.NUDGE),
                _("Ring the bell of whoever must choose."),
                footer=decider is not None
                and not (session.snapshot.players[decider].bot or self._is_ours(decider)),
            )
        if not session.covered:
            help = _("A bot plays your seat until you are back.")
            yield Command("", _("Let a bot cover for me"), lambda: self._set_cover(True), help)
        yield Command(
            "",
            _("Ask me only at key moments")
            if self.always_asked
            else _("Ask me at every chance to react"),
            self._switch_prompts,
            _("How often the table stops to ask whether you will play a card."),
        )
        note = _("If the other players agree, the game ends with no winner.")
        question = partial(
            confirm, _("End the game early?"), note, _("Propose it"), session.end_early
        )
        yield Command("", _("End the game early"), lambda: self.app.push_screen(question()), note)

    def _set_cover(self, on: bool) -> None:
        self._session.cover(on)
        self.catch_up()

    def _switch_prompts(self) -> None:
        self.always_asked = not self.always_asked
        self._session.prompt_always(self.always_asked)

    def _chat(self) -> None:
        def send(text: str) -> None:
            if text:
                self._session.say(text)

        entry = Entry(_("Say to the table"), str, send, limit=limits.CHAT_CHARACTERS, low=True)
        self.app.push_screen(entry)

    def _roll_call(self) -> None:
        session, names = self._session, self.names

        def drop(seat: Seat) -> None:
            note = _("They can ask for their seat back later.")
            self.app.push_screen(go_on_without(session, (seat,), names, note))

        note = _("Others can watch at {address}.") if session.addresses else ""
        note = note.format(address=next(iter(session.addresses), ""))
        self.app.push_screen(company.roll_call(session.snapshot, names, note, drop))

    def _look_back(self) -> None:
        self.app.push_screen(ReplayPage.of_game_in_play(self._session))
