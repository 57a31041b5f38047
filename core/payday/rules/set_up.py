"""Setting the game up, and setting the hidden cards up again after the players change."""

from core.flow import Awaited, Card, Chance, Seat, TurnUp
from core.payday.components import DEAL_CARDS, FIRST_JACKPOT, START_CASH
from core.payday.events import CardsRegathered, FirstItemDealt, FirstPlayerChosen
from core.payday.options import PayDayOptions
from core.payday.rules.deals import DealStep, DrawDeal
from core.payday.rules.decks import Dealing, Shuffling, StockYardSale, shuffle_all
from core.payday.rules.steps import Reveal, Roll
from core.payday.rules.turn import BeginTurn
from core.payday.tabletop import AgendaStep, Player, Tabletop
from core.payday.versions import RulesVersion

FIRST_PLAYER = "first-player"


def set_up(rules: RulesVersion, players: int, choices: PayDayOptions) -> Tabletop:
    table = Tabletop(
        rules, choices.months, choices.minimum_repayment, tuple(Player() for _ in range(players))
    )
    table.bank = -(players * START_CASH + FIRST_JACKPOT)
    table.do(shuffle_all(table), StockYardSale(), FirstItems(), FirstPlayer(choices.youngest))
    return table


class FirstItems(Reveal, frozen=True, tag="first-items"):
    """Each player draws one deal and lays it face up, for free."""

    def awaits(self, table: Tabletop) -> Awaited | None:
        return TurnUp(table.deals.top(len(table.players))) if table.deals.left else None

    def see(self, table: Tabletop, cards: tuple[Card, ...]) -> None:
        table.deals.draw(len(cards))
        for seat, card in enumerate(cards):
            table.players[seat].items += (DEAL_CARDS[card].id,)
            table.note(FirstItemDealt(seat, DEAL_CARDS[card].id))


class FirstPlayer(Roll, frozen=True, tag="first-player"):
    """The youngest starts. If no one is named, a fair draw decides."""

    youngest: Seat | None

    def awaits(self, table: Tabletop) -> Awaited | None:
        return Chance(len(table.players), FIRST_PLAYER) if self.youngest is None else None

    def run(self, table: Tabletop) -> None:
        self.fall(table, self.youngest or 0)

    def fall(self, table: Tabletop, index: int) -> None:
        table.note(FirstPlayerChosen(index, drawn=self.youngest is None))
        table.do(BeginTurn(index))


def regather(table: Tabletop) -> None:
    """Every handle is void: shuffle all that is not face up, and deal the hands again."""
    table.note(CardsRegathered())
    agenda: list[AgendaStep] = []
    for step in table.agenda:
        if isinstance(step, DealStep) and table.offer:
            agenda.append(DrawDeal(table.offer.drawer, table.offer.wanted))
            table.offer = None
        elif not isinstance(step, DealStep | Shuffling | Dealing):
            agenda.append(step)
    table.agenda = tuple(agenda)

    shuffling = shuffle_all(table)
    for player in table.players:
        player.hand = table.events.draw(len(player.hand))
    if table.yard_sale:
        (table.yard_sale,) = table.deals.draw()
    hands = tuple((card, seat) for seat, one in enumerate(table.players) for card in one.hand)
    table.do(shuffling, Dealing(hands))
