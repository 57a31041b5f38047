"""What holds in every state of a whole game."""

from collections import Counter

from core.pandemic.components import OPENING_HAND, PLAYER_CARDS, Role, Rules
from core.pandemic.tabletop import SET_UP, Phase
from core.pandemic.world import CITIES, COLOURS


def check(state):
    board = state.board
    _cubes_are_conserved(board)
    _player_cards_are_conserved(board)
    _infection_cards_are_conserved(board)
    assert 1 <= len(set(board.stations)) == len(board.stations) <= 6
    assert 0 <= board.actions_left <= 4
    assert board.rules is Rules.GUIDE or board.outbreaks < 8 or board.ending


def _cubes_are_conserved(board):
    for colour in COLOURS:
        counts = board.cubes[colour].values()
        assert all(1 <= count <= 3 for count in counts)
        assert sum(counts) <= 24
    for player in board.players:
        if player.role is Role.MEDIC:
            assert not board.cubes_in(player.city).keys() & set(board.cured)


def _player_cards_are_conserved(board):
    cards = Counter([*board.pool, *board.player_discard, *board.player_removed])
    for player in board.players:
        cards.update([*player.hand, *filter(None, [player.stored])])
        assert len(player.hand) <= (7 if board.phase is Phase.INFECTION else 9)
    assert cards == Counter(PLAYER_CARDS[board.rules])

    undealt = 0
    if board.phase in SET_UP:
        undealt = sum(OPENING_HAND[len(board.players)] - len(p.hand) for p in board.players)
    assert sum(pile.cards for pile in board.player_deck) + undealt == len(board.pool)
    in_deck = sum(pile.epidemic for pile in board.player_deck)
    assert 4 <= board.epidemics + board.epidemics_pending + in_deck <= 6


def _infection_cards_are_conserved(board):
    cards = [city for layer in board.infection_deck for city in layer]
    cards += board.infection_discard + board.infection_removed
    cards += board.forecast.cards if board.forecast else ()
    assert tuple(sorted(cards)) == CITIES
