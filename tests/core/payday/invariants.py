"""What holds in every state of Pay Day."""

from core.flow import Decision, Over, Window
from core.payday.components import ALL_CARDS, ALL_MAIL, DEAL_DECK, EVENT_DECK
from core.payday.rules.lottery import RollLottery, Stake


def check(state):
    table = state.table
    check_money(table)
    check_cards(table)
    active = table.in_order(0)
    for player in table.players:
        assert 1 <= player.month <= table.months
        assert 0 <= player.day < len(table.rules.board)
        assert len(set(player.insurance)) == len(player.insurance)
        if player.finished:
            assert not (player.items or player.bills or player.insurance or player.boosts)
            assert not player.event_cards
    match state.awaiting():
        case Decision(seat, interrupters):
            assert seat in active
            assert set(interrupters) == {s for s in active if table.players[s].event_cards} - {seat}
        case Window(seats):
            assert seats
            assert all(table.players[seat].event_cards for seat in seats)
        case Over():
            assert not active


def check_money(table):
    cash = sum(player.cash for player in table.players)
    assert cash + table.jackpot + table.pot + table.bank == 0
    assert min(table.jackpot, table.pot, *(player.cash for player in table.players)) >= 0
    step = table.rules.repayment_step
    assert all(player.debt >= 0 and player.debt % step == 0 for player in table.players)
    assert all(table.owner(item) is not None for item in table.paid)
    assert bool(table.pot) == any(isinstance(step, Stake | RollLottery) for step in table.agenda)


def check_cards(table):
    held = [card for p in table.players for card in p.bills + p.insurance + p.boosts]
    assert sorted([*held, *table.mail, *table.mail_discards, *table.post]) == list(ALL_MAIL)
    out = {
        DEAL_DECK: [*filter(None, [table.yard_sale]), *(table.offer.cards if table.offer else ())],
        EVENT_DECK: [handle for player in table.players for handle in player.hand],
    }
    for number, cards in ALL_CARDS.items():
        deck, face_up = table.deck(number), table.face_up(number)
        hidden = [*out[number], *deck.under, *deck.top(deck.left)]
        assert len(set(hidden)) == len(hidden)
        assert len(set(face_up)) == len(face_up)
        assert set(face_up) <= set(cards)
        assert len(hidden) + len(face_up) == len(cards)
