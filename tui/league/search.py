"""Finding games by anything that their rows say."""

from collections.abc import Sequence
from functools import cache, cached_property

from net.league.past import PastGame
from tui.league import words
from tui.text import fold


class Search:
    def __init__(self, games: Sequence[PastGame]) -> None:
        self.games = games

    def find(self, typed: str) -> Sequence[PastGame]:
        """Those that hold every word."""
        wanted = [fold(word) for word in typed.split()]
        if not wanted:
            return self.games
        texts = zip(self.games, self._texts, strict=True)
        return [game for game, text in texts if all(word in text for word in wanted)]

    @cached_property
    def _texts(self) -> list[str]:
        """An office's games are much alike, so each part is worded once."""
        folded = cache(fold)
        kinds: dict[object, str] = {}
        texts = []
        for game in self.games:
            summary, terms = game.summary, game.summary.terms
            winners = () if summary.cooperative else [summary.names[s] for s in summary.winners]
            same_seats = summary.intact or summary.head
            kind = terms.game, terms.options, summary.result, game.won, same_seats, *winners
            if kind not in kinds:
                said = terms.game, words.title(game), words.setup(game), words.outcome(game)
                kinds[kind] = " ".join(map(folded, said))
            names = " ".join([folded(entrant.name) for entrant in summary.entrants])
            day = words.day(game).replace("-", "")
            texts.append(f"{kinds[kind]} {names} {folded(terms.title)} {day}")
        return texts
