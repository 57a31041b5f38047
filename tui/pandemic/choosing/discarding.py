"""Getting down to the hand limit, with the cards laid out under the map."""

from textual.content import Content

from core.pandemic import moves
from core.pandemic.components import PlayerCard
from core.pandemic.world import WORLD
from tui.app.keys import Key, sideways
from tui.app.look import colours
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.drawing import marks
from tui.pandemic.drawing.hands import fan
from tui.pandemic.prospects import progress
from tui.text import _


class Discarding:
    """A digit or an arrow only picks a card, since it may have been meant for the map."""

    def __init__(self, offer: Offer) -> None:
        self._offer = offer
        self.cards = marks.in_order(offer.player.hand)
        self.index = self.cards.index(min(self.cards, key=self._worth))

    @property
    def card(self) -> PlayerCard:
        return self.cards[self.index]

    @property
    def move(self) -> moves.Discard:
        return moves.Discard(self.card)

    def pick(self, card: PlayerCard) -> None:
        self.index = self.cards.index(card)

    def press(self, key: Key) -> bool:
        if key.name in sideways():
            self.index += 1 if key.name == sideways()[1] else -1
            self.index %= len(self.cards)
        elif key.name in map(str, range(1, len(self.cards) + 1)):
            self.index = int(key.name) - 1
        else:
            return False
        return True

    def lines(self, width: int) -> list[Content]:
        question = _("You may keep 7 cards. Discard which?")
        title = marks.line_of([" ", Content.styled(question, f"bold {colours().warning}")], width)
        return [title, *fan(self.cards, self.index, list(map(self._note, self.cards)), width)]

    def _worth(self, card: PlayerCard) -> int:
        """The card that is picked at first is one of a colour that this hand has least use for."""
        if card not in WORLD:
            return len(self.cards)
        board, colour = self._offer.board, WORLD[card].colour
        return 0 if colour in board.cured else progress(board, self._offer.seat, colour).held

    def _note(self, card: PlayerCard) -> str:
        if card not in WORLD:
            return ""
        if WORLD[card].colour in self._offer.board.cured:
            return _("cured")
        _seat, held, needed = progress(self._offer.board, self._offer.seat, WORLD[card].colour)
        return f"{held}/{needed}"
