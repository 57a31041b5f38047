"""Pandemic's board: a cursor on the map, and the keys and clicks that lead from it to a move."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Final

from textual import events

from core.pandemic import moves, notation
from core.pandemic.bots import requests
from core.pandemic.components import EVENT_CARDS
from core.pandemic.state import PandemicState
from core.pandemic.world import WORLD, City
from net.notices import Manner
from tui.app.board import Host, Sight
from tui.app.keys import Command, Key
from tui.app.widgets.page import heeds_input
from tui.pandemic.choosing import actions, travel
from tui.pandemic.choosing.journey import Mover
from tui.pandemic.choosing.options import MenuAction, at_home, options, pressing
from tui.pandemic.choosing.question_menu import QuestionMenu
from tui.pandemic.choosing.questions import (
    Answer,
    Ask,
    AskBot,
    Deny,
    Do,
    Explain,
    Ping,
    Question,
    do,
)
from tui.pandemic.display import Display
from tui.pandemic.drawing import glossary, marks
from tui.pandemic.drawing.briefing import Briefing, briefing, holdings
from tui.pandemic.drawing.tracks import BRIEFING
from tui.pandemic.map import geometry
from tui.pandemic.team.asking import ask_a_bot
from tui.pandemic.words.names import card_name
from tui.pandemic.words.proposals import propose
from tui.text import _

_PANEL_KEYS: Final = ("g", "i", "k", "w", "x", "z", "/", "tab", *geometry.DIRECTIONS)


class PandemicBoard(Display):
    def __init__(self, host: Host, sight: Sight[PandemicState]) -> None:
        super().__init__(host, sight)
        self._mover = Mover(host)

    def changed(self, before: Sight[PandemicState]) -> None:
        super().changed(before)
        if self.sight.hint and self.sight.hint != before.hint and not self.offer.imagined:
            self._mover.stop()
            hinted = notation.parse(self.sight.hint.move)
            if self.discarding and isinstance(hinted, moves.Discard):
                self.discarding.pick(hinted.card)
            self.point(getattr(hinted, "city", self.home))
        if self.sight.prompt:
            self.call_next(lambda: self._mover.go_on(self.sight))

    def panel_keys(self) -> Iterable[str]:
        return _PANEL_KEYS

    def commands(self) -> Iterable[Command]:
        offer = self.offer
        yield from self.planning.first_commands()
        yield from self._moves()
        if not offer.acting:
            yield Command("g", _("Find"), self._search, _("Find a city by its name."))
        yield from self.planning.later_commands()
        if self._seated and self.bots.seats and not offer.imagined:
            help = _("Ask a bot to meet you, keep a colour, treat a city, play its event or wait.")
            yield Command("k", _("Ask a bot"), self._ask_a_bot, help)
        if self.map.whole_world:
            yield Command("z", _("Zoom in"), self.zoom, _("Go back to the large map."))
        elif not self.map.shows_everything:
            help = _("See every cube, pawn and station at once.")
            yield Command("z", _("World"), self.zoom, help)
        yield Command("i", _("Outlook"), self._brief, _("See cures, threats, odds and discards."))
        yield Command("x", _("Explain"), self._index, _("Look up a city, a card or a role."))
        if self._seated:
            ping = partial(self.follow, Ping(self.cursor))
            yield Command("p", _("Ping"), ping, _("Mark this city on everyone's map."))

    def _moves(self) -> Iterator[Command]:
        offer, urgent = self.offer, pressing(self.offer)
        if self.discarding:
            label = _("Discard {card}").format(card=card_name(self.discarding.card))
            discard = partial(self.follow, do(self.discarding.move))
            yield Command("enter", label, discard, _("Get down to 7 cards."))
        elif urgent:
            yield Command("enter", urgent.label, self._start(urgent), urgent.help)
        else:
            here = self.cursor == offer.player.city and self._seated
            label = _("Actions") if here else _("Go there") if offer.acting else _("City")
            help = _("See what can be done about this city.")
            yield Command("enter", label, partial(self.open, self.cursor), help)
        for option in self._options():
            if option.legal:
                listed = option.key != (urgent and urgent.key)
                yield Command(option.key, option.label, self._start(option), option.help, listed)
        for key, move in travel.drives(offer).items():
            drive = partial(self.follow, do(move))
            yield Command(key, propose(move, offer.names), drive, footer=False)

    def press(self, key: Key) -> bool:
        if self.discarding and self.discarding.press(key):
            self.show_discard()
        elif key.name in geometry.DIRECTIONS:
            self.point(geometry.beside(self.cursor, key.name))
        elif key.name == "escape" and self.map.whole_world:
            self.zoom()
        elif key.name == "escape" and self.cursor != self.home:
            self.point(self.home)
        elif key.name == "/":
            self._search()
        elif option := next((each for each in self._options() if each.key == key.name), None):
            self._start(option)()
        else:
            return False
        return True

    def on_click(self, event: events.Click) -> None:
        subject = event.style.meta.get("subject")
        if not subject or not heeds_input(self):
            return
        cities = {marks.letter(seat): p.city for seat, p in enumerate(self.offer.board.players)}
        subject = cities.get(subject, subject)
        own = subject in (*self.offer.player.hand, self.offer.player.stored)
        if subject == BRIEFING:
            self._brief()
        elif self.discarding and subject == self.discarding.card:
            self.follow(do(self.discarding.move))
        elif self.discarding and subject in self.discarding.cards:
            self.discarding.pick(subject)
            self.show_discard()
        elif own and (urgent := pressing(self.offer)):
            self._start(urgent)()
        elif subject in WORLD:
            self.open(subject)
        elif subject in EVENT_CARDS and own and actions.playable_events(self.offer):
            self.follow(actions.event(self.offer))
        else:
            self.follow(Explain(subject))

    def open(self, city: City) -> None:
        self.point(city)
        if not self._seated:
            self.follow(Explain(city))
        elif city == self.offer.player.city:
            self.follow(at_home(self.offer, city))
        else:
            self.follow(travel.visit(self.offer, True, city, self.offer.seat))

    def follow(self, answer: Answer) -> None:
        match answer:
            case Ask(then):
                self.follow(then())
            case Question():
                self.host.ask(QuestionMenu(answer, self.follow, self.point))
            case Do(()):
                pass
            case Do(chosen) if self.offer.imagined:
                self.planning.play(chosen)
            case Do(chosen):
                self._mover.play(self.sight, self.offer.player_of(chosen[0]), chosen)
            case Ping(city):
                self.host.ping(city)
            case AskBot(seat, request):
                self.host.say(f"{seat}: {requests.spell(request)}", Manner.ASK)
            case Explain(subject):
                self.host.explain(*glossary.entry(subject, self.offer.board, self.sight.names))
            case Deny(why, section):
                self.host.refuse(why, section)

    @property
    def _seated(self) -> bool:
        over = self.sight.finished or self.sight.state.board.ending
        return self.sight.you is not None and not over

    def _options(self) -> Iterable[MenuAction]:
        return options(self.offer) if self._seated else ()

    def _start(self, option: MenuAction) -> partial[None]:
        return partial(self.follow, Ask(lambda: option.answer(self.offer)))

    def _search(self) -> None:
        self.follow(travel.search(self.offer, self._seated, self.offer.seat))

    def _ask_a_bot(self) -> None:
        self.follow(ask_a_bot(self.offer, self.bots.seats, self.bots.aims(self.offer.board)))

    def _index(self) -> None:
        self.follow(glossary.index(self.offer.board, self.cursor))

    def _brief(self) -> None:
        board, names = self.offer.board, self.sight.names
        self.host.ask(Briefing(lambda: (*briefing(board, names), *holdings(board, names))))
