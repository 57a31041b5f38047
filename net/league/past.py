"""A finished game as a laptop keeps it: its summary, its people and its file."""

from typing import Final

from core.flow import Seat
from net import keys
from net.league.introductions import Introduction, Introductions, Person
from net.league.summary import Summary
from net.storage import RECORD_SUFFIX
from net.wire import Packed

DIGEST_BYTES: Final = 8


class PastGame(Packed, frozen=True, gc=False):
    summary: Summary
    people: tuple[tuple[Person, ...], ...]
    """For each entrant: no one on a 1.0.0 laptop, and several only on a modified one."""
    travels: bool
    """Whether it may be passed on."""
    digest: bytes
    """Of who was introduced, to tell whether another laptop knows of more."""
    file: str
    own: bool
    """Whether this laptop played or watched it, rather than fetched it."""
    you: int | None
    """This laptop's place among the entrants."""
    date: int
    """When it ended, in seconds since 1970, by the word of some laptop's clock."""
    size: int

    @property
    def seat(self) -> Seat | None:
        return None if self.you is None else self.summary.entrants[self.you].seat

    @property
    def won(self) -> bool:
        """Whether this laptop's person was there to win it. A bot's win for them is not theirs."""
        if self.you is None:
            return False
        entrant = self.summary.entrants[self.you]
        return entrant.stayed and entrant.seat in self.summary.winners

    @property
    def score(self) -> int | None:
        """This laptop's person's, if they were there at the end."""
        if self.you is None or not self.summary.scores:
            return None
        entrant = self.summary.entrants[self.you]
        return self.summary.scores[entrant.seat] if entrant.stayed else None

    def has(self, person: Person | None) -> bool:
        return any(person in claims for claims in self.people)


def past_game(
    summary: Summary, introductions: Introductions, file: str, *, own: bool, date: int, size: int
) -> PastGame:
    """The introductions must be known to hold. Those of another game are passed over."""
    fitting = [each for each in introductions if fits(each, summary)]
    claims = sorted({(each.key, each.person) for each in fitting})
    people = tuple(
        tuple(person for key, person in claims if key == entrant.key)
        for entrant in summary.entrants
    )
    travels = (
        not summary.terms.private
        and all(each.shares for each in fitting)
        and len({claims[0] for claims in people if claims}) > 1
    )
    digest = keys.digest("introduced", *(key + person for key, person in claims))[:DIGEST_BYTES]
    # Table keys are forgotten at the end, but a record is named for the one that made it.
    endings = (f"-{keys.fingerprint(entrant.key)}{RECORD_SUFFIX}" for entrant in summary.entrants)
    you = next((place for place, end in enumerate(endings) if own and file.endswith(end)), None)
    return PastGame(summary, people, travels, digest, file, own, you, date, size)


def fits(introduction: Introduction, summary: Summary) -> bool:
    return introduction.table == summary.id and any(
        (entrant.key, entrant.name) == (introduction.key, introduction.name)
        for entrant in summary.entrants
    )
