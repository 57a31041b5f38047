"""Reading a position, written by hand or printed by `position`."""

from collections import Counter
from typing import Any, Final

from core.documents import Fields, as_integer, as_list, as_name, as_text
from core.flow import Card, Handle
from core.payday import components as box
from core.payday.components import DEALS, EVENT_NUMBERS, EVENTS, MAIL, DealKind, Face, MailType
from core.payday.position import EVENT_COPIES
from core.payday.reasons import Reason
from core.payday.rules.turn import BeginTurn
from core.payday.scenarios.agenda import read_agenda
from core.payday.tabletop import Deck, Offer, Player, Tabletop
from core.payday.versions import VERSIONS
from core.refusal import BadScenario
from core.script import rules_version

POSITION: Final = (
    *("months", "minimum_repayment", "players", "turn", "pips", "face", "jackpot", "pot"),
    *("deal_deck", "deal_discard", "event_deck", "event_discard", "mail_discard", "post"),
    *("yard_sale", "offer", "agenda", "rules_version", "paid"),
)


def load(
    fields: Fields, version: int, months: int, minimum_repayment: bool
) -> tuple[Tabletop, dict[Handle, Card]]:
    """The table, and the faces of the hidden cards that the position names."""
    return _Loader(fields, version, months, minimum_repayment).load()


def hidden_handles(table: Tabletop, deck: int) -> list[Handle]:
    """The face-down cards that have left the top of a deck."""
    if deck == box.EVENT_DECK:
        return [*table.events.under, *(card for player in table.players for card in player.hand)]
    offered = table.offer.cards if table.offer else ()
    return [*table.deals.under, *filter(None, [table.yard_sale]), *offered]


def _letters(*types: MailType) -> list[str]:
    return [card.id for card in MAIL.values() if card.type in types]


def _require(sound: object, field: str) -> None:
    if not sound:
        raise BadScenario(Reason.IMPOSSIBLE_VALUE, field=field)


class _Loader:
    def __init__(self, fields: Fields, version: int, months: int, minimum_repayment: bool) -> None:
        self._fields = fields
        self._rules = VERSIONS[rules_version(fields, VERSIONS, version)]
        self._months = fields.integer("months", months, low=box.MONTHS[0], high=box.MONTHS[-1])
        self._minimum_repayment = fields.flag("minimum_repayment", minimum_repayment)
        self._faces: dict[Handle, Card] = {}
        self._placed: dict[int, set[Card]] = {deck: set() for deck in box.ALL_CARDS}

    def load(self) -> tuple[Tabletop, dict[Handle, Card]]:
        fields = self._fields
        people = fields.objects("players", Player.__struct_fields__)
        if len(people) not in box.PLAYERS:
            raise BadScenario(Reason.PLAYER_COUNT, least=box.PLAYERS[0], most=box.PLAYERS[-1])
        players = tuple(map(self._player, people))
        table = Tabletop(self._rules, self._months, self._minimum_repayment, players)
        table.turn = fields.integer("turn", 0, high=len(people) - 1)
        table.pips = fields.integer("pips", low=1, high=box.DIE_SIDES) if "pips" in fields else None
        table.face = Face(fields.name("face", list(Face))) if "face" in fields else None
        table.jackpot = fields.integer("jackpot", box.FIRST_JACKPOT)
        table.pot = fields.integer("pot", 0)
        table.bank = -(sum(player.cash for player in table.players) + table.jackpot + table.pot)
        self._mail(table)
        table.deals = self._deck(box.DEAL_DECK, "deal")
        table.events = self._deck(box.EVENT_DECK, "event")
        for player, person in zip(table.players, people, strict=True):
            player.hand = tuple(self._hidden(table.events, *one) for one in person.items("hand"))
            held = (player.items, player.bills, player.insurance, player.boosts, player.event_cards)
            _require(not (player.finished and any(held)), person.path("finished"))
        self._deals_in_play(table)
        self._prices_paid(table)
        self._count(table, table.deals, "deal_deck")
        self._count(table, table.events, "event_deck")

        table.agenda = read_agenda(fields, table)
        if not table.agenda and table.in_order(0):
            _require(not table.players[table.turn].finished, fields.path("turn"))
            table.do(BeginTurn(table.turn))
        return table, self._faces

    def _player(self, person: Fields) -> Player:
        player = Player(
            cash=person.integer("cash", box.START_CASH),
            debt=person.integer("debt", 0, high=10**6),
            month=person.integer("month", 1, low=1, high=self._months),
            day=person.integer("day", box.START, high=box.PAY_DAY),
            finished=person.flag("finished"),
            items=person.names("items", DEALS),
            bills=person.names("bills", _letters(MailType.BILL)),
            insurance=person.names("insurance", _letters(MailType.INSURANCE)),
            boosts=person.names("boosts", _letters(MailType.BOOST)),
            shown=tuple(self._place(box.EVENT_DECK, *one) for one in person.items("shown")),
        )
        for one in person.items("items"):
            self._place(box.DEAL_DECK, *one)
        _require(player.debt % self._rules.repayment_step == 0, person.path("debt"))
        _require(len(set(player.insurance)) == len(player.insurance), person.path("insurance"))
        return player

    def _mail(self, table: Tabletop) -> None:
        table.mail_discards = self._fields.names("mail_discard", MAIL)
        table.post = self._fields.names("post", _letters(MailType.INSURANCE, MailType.BOOST))
        left = Counter(box.ALL_MAIL)
        left.subtract(table.mail_discards + table.post)
        for player in table.players:
            left.subtract(player.bills + player.insurance + player.boosts)
        for letter, count in left.items():
            if count < 0:
                raise BadScenario(Reason.TOO_MANY_COPIES, name=letter)
        table.mail = tuple(left.elements())

    def _deck(self, number: int, name: str) -> Deck:
        """By default, a fresh shuffle of every card that is not face up."""
        discards = tuple(self._place(number, *one) for one in self._fields.items(f"{name}_discard"))
        fields = self._fields.inner(f"{name}_deck", ("round", "size", "drawn", "under"))
        total = len(box.ALL_CARDS[number])
        size = fields.integer("size", total - len(self._placed[number]), high=total)
        drawn = fields.integer("drawn", 0, high=size)
        deck = Deck(number, fields.integer("round", 0), size, drawn, (), discards)
        deck.under = tuple(self._hidden(deck, *one) for one in fields.items("under"))
        return deck

    def _deals_in_play(self, table: Tabletop) -> None:
        fields = self._fields
        if "offer" in fields:
            offer = fields.inner("offer", Offer.__struct_fields__)
            table.offer = Offer(
                offer.integer("drawer", high=len(table.players) - 1),
                offer.integer("wanted", 1, low=1, high=2),
                tuple(self._hidden(table.deals, *one) for one in offer.items("cards")),
                DealKind(offer.name("kind", list(DealKind))) if "kind" in offer else None,
                offer.integer("floor") if "floor" in offer else None,
                offer.integer("opening") if "opening" in offer else None,
            )
        if "yard_sale" not in fields:
            table.yard_sale = next(iter(table.deals.draw()), None)
        elif (card := fields.value("yard_sale")) is not False:
            table.yard_sale = self._hidden(table.deals, card, fields.path("yard_sale"))

    def _prices_paid(self, table: Tabletop) -> None:
        for item, price, path in self._fields.by_name("paid", DEALS):
            _require(self._rules.buyout_covers_cost and table.owner(item) is not None, path)
            table.paid = {**table.paid, item: as_integer(price, path)}

    def _place(self, deck: int, value: object, path: str) -> Card:
        """The named card: `not_today#2` is that copy, and `not_today` any that is not placed."""
        if deck == box.DEAL_DECK:
            name = as_name(value, path, DEALS)
            copies: tuple[Card, ...] = (box.DEAL_NUMBERS[name],)
        elif "#" in as_text(value, path):
            name = as_name(value, path, list(EVENT_COPIES.values()))
            copies = tuple(card for card, copy in EVENT_COPIES.items() if copy == name)
        else:
            name = as_name(value, path, EVENTS)
            copies = EVENT_NUMBERS[name]
        for card in copies:
            if card not in self._placed[deck]:
                self._placed[deck].add(card)
                return card
        raise BadScenario(Reason.TOO_MANY_COPIES, name=name)

    def _hidden(self, deck: Deck, value: Any, path: str) -> Handle:
        """A handle, or else the name of a card, which is then taken from the top of the deck."""
        if isinstance(value, list | tuple):
            _require(len(value) == len(Handle._fields), path)
            return Handle(*(as_integer(*part) for part in as_list(value, path)))
        card = self._place(deck.number, value, path)
        _require(deck.left, path)
        (handle,) = deck.draw()
        self._faces[handle] = card
        return handle

    def _count(self, table: Tabletop, deck: Deck, field: str) -> None:
        handles = hidden_handles(table, deck.number)
        cards = len(handles) + deck.left + len(table.face_up(deck.number))
        _require(
            cards == len(box.ALL_CARDS[deck.number])
            and len(set(handles)) == len(handles)
            and all(handle.deck == deck.number and handle.position for handle in handles)
            and all(handle[1:] <= (deck.round, deck.drawn) for handle in handles),
            self._fields.path(field),
        )
