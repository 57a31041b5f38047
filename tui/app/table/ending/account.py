"""What there is to say of a game that has stopped, on the screen and in the office chat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Final

from core.flow import Result, Seat
from net.notices import ENDED_EARLY, Moment, Plan
from tui.games import GAMES
from tui.text import _, clean, listed, ngettext
from tui.words import ballots, table
from tui.words.game import GameWords, Story, words_for

_FACTS_FOR_THE_CHAT: Final = 3


class Verdict(StrEnum):
    """Each has a picture of this name."""

    VICTORY = auto()
    DEFEAT = auto()
    STOPPED = auto()


@dataclass(frozen=True, slots=True)
class Sitting:
    """How long this laptop was at the table. A record has no clock."""

    seconds: float
    from_the_start: bool


@dataclass(frozen=True, slots=True)
class Account:
    game: str
    history: Sequence[Moment]
    result: Result
    yours: tuple[Seat, ...] = ()
    plan: Plan | None = None
    sitting: Sitting | None = None

    @property
    def words(self) -> GameWords[Any]:
        return words_for(self.game)

    @property
    def names(self) -> tuple[str, ...]:
        return self.words.names(self.history[-1].players)

    @property
    def verdict(self) -> Verdict:
        if self.result == ENDED_EARLY:
            return Verdict.STOPPED
        return Verdict.VICTORY if self.result.winners else Verdict.DEFEAT

    def title(self) -> str:
        winners = self.result.winners
        if self.verdict is Verdict.DEFEAT:
            return _("Defeat")
        if winners and (GAMES[self.game].cooperative or set(winners) & set(self.yours)):
            return _("Victory")
        return _("Game over")

    def titles(self) -> Iterator[str]:
        """For large type, the best first: a trophy beside "Game over" does not say whose it is."""
        if len(winners := self.result.winners) == 1 and self.title() == _("Game over"):
            yield _("{name} wins").format(name=table.short(self.names[winners[0]]))
        yield self.title()

    def sentence(self) -> str:
        return table.result(self.game, self.result, self.names)

    def circumstances(self) -> str:
        """The game, how it was set up, and how long it took."""
        setup = self.words.setup(self.plan.players, self.plan.options) if self.plan else ""
        return " · ".join(filter(None, [self.words.title(), setup, self._duration()]))

    def story(self) -> Story:
        return self.words.story(self.history, table.short_names(self.names))

    def ballots(self) -> Iterator[str]:
        for before, moment in zip(self.history, self.history[1:], strict=False):
            if moment.ballot:
                yield ballots.passed(moment.ballot, self.words.names(before.players))

    def for_the_chat(self) -> str:
        story, names = self.story(), self.names
        places = [f"{names[each.seat]} {each.text}" for each in story.placings]
        facts = (f"{fact.label}: {fact.text}" for fact in story.facts[:_FACTS_FOR_THE_CHAT])
        lines = self.circumstances(), self.sentence(), " · ".join(places) or listed(names), *facts
        return "\n".join(map(clean, lines))

    def _duration(self) -> str:
        if self.sitting is None:
            return ""
        count = max(1, round(self.sitting.seconds / 60))
        time = ngettext("{count} minute", "{count} minutes", count).format(count=count)
        return time if self.sitting.from_the_start else _("{time} this sitting").format(time=time)
