"""What the bots are after, and what they answer. Every screen works both out from the board."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from textual.widget import Widget

from core.flow import Seat
from core.game import Intent
from core.pandemic import events
from core.pandemic.bots import requests, teamwork
from core.pandemic.bots.intents import CureDisease, HeadForStation, MeetTeammate, TreatCity
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Phase, Tabletop
from core.pandemic.what_if import Line
from core.refusal import Refusal
from net.notices import Said
from tui.app.background import spawn
from tui.app.board import Host, Sight
from tui.app.look import colours
from tui.app.table.log.lines import speech
from tui.pandemic.drawing import marks
from tui.pandemic.map.markings import Trail
from tui.pandemic.team.suggestions import SuggestionList
from tui.pandemic.words import talk
from tui.words.table import short

_Errand = requests.Meet | requests.Treat

_SETTLING_SECONDS: Final = 0.3
"""A turn that passes sooner is not worth thinking about."""


class Bots:
    def __init__(
        self,
        owner: Widget,
        host: Host,
        sight: Sight[PandemicState],
        suggestions: SuggestionList,
        changed: Callable[[], object],
    ) -> None:
        self._owner, self._host, self._sight, self._changed = owner, host, sight, changed
        self._suggestions = suggestions
        self._agreed: dict[Seat, Seat] = {}
        """The author of the latest suggestion that each bot said yes to."""
        self._aims: dict[Seat, Intent | None] = {}
        self._aimed_on = sight.state.board
        self._question: object = None
        self._errands: dict[Seat, tuple[_Errand, int]] = {}
        """Each with the number of steps there had been when it was agreed to."""

    @property
    def seats(self) -> list[Seat]:
        sight = self._sight
        bots = (seat for seat, player in enumerate(sight.players) if player.bot)
        return [] if sight.finished or sight.state.board.ending else list(bots)

    def see(self, sight: Sight[PandemicState]) -> None:
        """Aims are worked out again when the turn or a hand changes, away from the keys."""
        self._sight, board = sight, sight.state.board
        self._errands = {
            s: each for s, each in self._errands.items() if not self._is_over(s, *each)
        }
        question = board.turn, [player.hand for player in board.players], self.seats
        if self.seats and board.phase is Phase.ACTIONS and question != self._question:
            self._question = question
            spawn(self._owner, partial(self._think, board), replacing="aims")

    def aims(self, shown: Tabletop) -> list[str]:
        """For every seat. Empty for a person's, and for what is already done on the board shown."""
        names, words = self._sight.names, [""] * len(self._sight.names)
        for seat in self.seats:
            if (author := self._leader(seat)) is not None:
                words[seat] = talk.following(short(names[author]))
            elif seat in self._errands:
                words[seat] = talk.errand(self._errands[seat][0])
            elif (aim := self._aims.get(seat)) and not _is_done(aim, shown):
                words[seat] = talk.aim(aim, names)
        return words

    def meetings(self) -> Iterator[tuple[Seat, MeetTeammate]]:
        """Those that a bot wants with a person."""
        for seat in self.seats:
            engaged = seat in self._errands or self._leader(seat) is not None
            aim = None if engaged else self._aims.get(seat)
            if isinstance(aim, MeetTeammate) and aim.seat not in self.seats:
                yield seat, aim

    def flags(self) -> list[Trail]:
        return [
            Trail(colours().seat(seat), (), {meeting.city: f"({marks.letter(seat)}?)"})
            for seat, meeting in self.meetings()
        ]

    def hear(self, said: Said) -> None:
        """A request, which is `SEAT: request` if it is anything."""
        number, _colon, text = said.text.partition(":")
        bot = next((seat for seat in self.seats if str(seat) == number.strip()), None)
        try:
            request = requests.parse(text)
        except Refusal:
            return
        if bot is None:
            return
        objection = teamwork.objection(self._sight.state.board, bot, request)
        self._quote(said.seat, lambda: talk.asked(request, short(self._sight.names[bot])))
        self._quote(bot, partial(talk.reply, objection))
        if objection is None and isinstance(request, _Errand):
            self._errands[bot] = request, len(self._sight.history)
            self._changed()

    def consider(self, author: Seat, lines: Sequence[Line]) -> None:
        """Each bot that has a part in a suggestion answers it."""
        for bot in self.seats:
            if any(seat == bot for seat, _move in lines):
                objection = teamwork.objection_to_moves(self._sight.state.board, bot, lines)
                self._quote(bot, partial(talk.reply, objection))
                if objection is None:
                    self._agreed[bot] = author
                elif self._agreed.get(bot) == author:
                    del self._agreed[bot]
        self._changed()

    def _leader(self, bot: Seat) -> Seat | None:
        """Whose suggestion the bot is following, while it still has a part in it."""
        for each in self._suggestions.standing:
            if each.author == self._agreed.get(bot) and any(s == bot for s, _ in each.plan.lines):
                return each.author
        return None

    async def _think(self, board: Tabletop) -> None:
        await asyncio.sleep(_SETTLING_SECONDS)
        kept = {
            seat: aim for seat, aim in self._aims.items() if self._still_waits(seat, aim, board)
        }
        seats, wanted = [seat for seat in self.seats if seat not in kept], list(self.meetings())
        aims = await asyncio.to_thread(lambda: {s: teamwork.aim(board, s) for s in seats})
        self._aims, self._aimed_on = aims | kept, board
        for seat, meeting in self.meetings() if self._sight.bots_talk else ():
            if (seat, meeting) not in wanted:
                self._quote(seat, partial(self._want, meeting))
        self._changed()

    def _still_waits(self, bot: Seat, aim: Intent | None, board: Tabletop) -> bool:
        """A bot that went to be met wants that until its next turn, whatever it would do then."""
        if not isinstance(aim, MeetTeammate) or board.turn == bot:
            return False
        hands = [(self._aimed_on.players[s].hand, board.players[s].hand) for s in (bot, aim.seat)]
        unmoved = any(aim.card in before and aim.card in now for before, now in hands)
        return unmoved and board.players[bot].city == aim.city

    def _want(self, meeting: MeetTeammate) -> str:
        return talk.aim(meeting, self._sight.names)

    def _quote(self, seat: Seat, words: Callable[[], str]) -> None:
        self._host.note(lambda: speech(seat, words(), self._sight.names[seat]))

    def _is_over(self, bot: Seat, errand: _Errand, since: int) -> bool:
        """A bot may drop an errand unsaid, so none is shown after its second turn."""
        if isinstance(errand, requests.Treat) and not self._sight.state.board.cubes_in(errand.city):
            return True
        turns = 0
        for moment in self._sight.history[since:]:
            assert isinstance(moment.state, PandemicState)
            there = moment.state.board.players[bot].city == errand.city
            for event in moment.events:
                ended = isinstance(event, events.ActionsEnded) and event.seat == bot
                treated = isinstance(event, events.CityTreated) and event.seat == bot
                turns += ended
                if there and (treated if isinstance(errand, requests.Treat) else ended):
                    return True
        return turns >= 2


def _is_done(aim: Intent, board: Tabletop) -> bool:
    if isinstance(aim, CureDisease | HeadForStation):
        return aim.colour in board.cured
    return isinstance(aim, TreatCity) and not board.cubes_in(aim.city)
