"""Who is who at one table: the introductions that a laptop has heard, and whom it tells."""

from collections.abc import Collection, Container, Iterator

from net.keys import Key, TableId
from net.league.introductions import Introduction, Introductions, Person, merged


class WhoIsWho:
    """Give it what happens, and then call `review` and send what `news` yields."""

    def __init__(self, table: TableId, key: Key, kept: Introductions = ()) -> None:
        self._table, self._key = table, key
        self.own: Introduction | None = None
        self.known = kept
        """Of the players alone."""
        self.players: frozenset[Key] = frozenset()
        self._has_sat = False
        self._claimed: dict[Key, Introductions] = {}
        """What each link said last, which is verified only once it matters."""
        self._callers: dict[Key, Introduction] = {}
        """Each link's own introduction, whether or not it has a seat."""
        self._told: dict[Key, Introductions] = {}

    @property
    def links(self) -> Collection[Key]:
        return self._told.keys()

    def link(self, key: Key) -> None:
        self._told[key] = ()

    def unlink(self, key: Key) -> None:
        for by_link in (self._told, self._claimed, self._callers):
            by_link.pop(key, None)

    def repeat(self) -> None:
        """Tell everyone again, in case a message went down with one of two crossed links."""
        self._told = dict.fromkeys(self._told, ())

    def hear(self, key: Key, introductions: Introductions) -> None:
        if key not in self._told:
            return
        self._claimed[key] = tuple(each for each in introductions if each.table == self._table)
        own = next((each for each in self._claimed[key] if each.key == key), None)
        if own and own != self._callers.get(key) and own.holds():
            self._callers[key] = own

    def review(self, players: Collection[Key], counted: Container[Person], *, begun: bool) -> None:
        self.players = frozenset(players)
        self._has_sat |= self._key in self.players
        heard = [each for each in (self.own, *self._callers.values()) if each]
        for sender in self.players & self._claimed.keys():
            claims = self._claimed.pop(sender)
            due = [each for each in claims if each.key in self.players]
            heard += (each for each in due if each not in self.known and each.holds())
            # The news of a seat may come after the introduction of whoever takes it.
            self._claimed[sender] = tuple(each for each in claims if each not in due)
        kept = tuple(each for each in self.known if begun or each.key in self.players)
        self.known = merged(kept, (each for each in heard if each.key in self.players), counted)

    def news(self) -> Iterator[tuple[Key, Introductions]]:
        """A player tells the players everything. Whoever knocks tells only who they are."""
        for key, told in self._told.items():
            if not self._has_sat:
                due: Introductions = (self.own,) if self.own else ()
            else:
                due = self.known if {key, self._key} <= self.players else ()
            if due and due != told:
                self._told[key] = due
                yield key, due

    def people(self) -> dict[Key, Person]:
        """Who is behind each key, for the players and for whoever knocks."""
        return {each.key: each.person for each in (*self._callers.values(), *self.known)}

    def sharers(self) -> list[Key]:
        """The linked players who share results, if this laptop is itself a player who does."""
        declined = {each.key for each in self.known if not each.shares}
        willing = ({each.key for each in self.known} - declined) & self.players
        return sorted(willing & self._told.keys()) if self._key in willing else []
